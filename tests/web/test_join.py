"""Invitations, seats and the watch link, without JavaScript."""

import time

import pytest

from tests.web.visitor import Visitor
from yahtzee import ids
from yahtzee.store import codes

LIVE_BOARD = {"HX-Request-Type": "partial", "HX-Target": "#board"}


@pytest.fixture
def host(app):
    host = Visitor(app.test_client())
    host.start()
    return host


@pytest.fixture
def game(host):
    """The card's path."""
    return host.page.path


@pytest.fixture
def watch(game):
    return f"/watch/{ids.watch(game.rpartition('/')[2])}"


@pytest.fixture
def guest(app, game):
    """Gives a new phone that has opened the invitation, and taken this seat if one is given."""

    def guest(seat=None):
        visitor = Visitor(app.test_client())
        visitor.open(f"{game}/join")
        if seat is not None:
            visitor.press(**{"class": "choice", "value": seat})
        return visitor

    return guest


def shown(visitor, game):
    return visitor.open(game).one(id="score")["data-name"]


def code_of(host, game):
    host.open(game)
    return host.press("Invite").one(id="short-code").text


def enter(visitor, code):
    visitor.open("/join")
    return visitor.press("Continue", typed={"code": code})


def test_the_invitation_gives_the_home_networks_address_in_place_of_localhost(app, host, watch):
    card = host.page
    assert "--lan" in host.press("Invite").text
    app.config["LAN_URL"] = "http://192.168.1.9:8000"
    page = host.press("Invite", on=card)
    assert page.one(id="link")["value"] == f"http://192.168.1.9:8000{card.path}/join"
    assert page.one(id="watch-link")["value"] == f"http://192.168.1.9:8000{watch}"
    assert "--lan" not in page.text


def test_a_code_serves_every_guest_until_it_expires(host, game, guest, monkeypatch):
    code, issued = code_of(host, game), time.time()
    for typed in (code, code.lower().replace(" ", "-")):
        assert enter(guest(), typed).path == f"{game}/join"

    monkeypatch.setattr(time, "time", lambda: issued + codes.GAME.seconds + 1)
    refused = enter(guest(), code)
    assert refused.status == 404
    assert "wrong or has expired" in refused.text
    assert enter(guest(), code_of(host, game)).path == f"{game}/join"


def test_a_guest_opens_on_their_own_card_and_is_told_of_their_turn(host, game, guest):
    ben = guest(1)
    assert shown(ben, game) == "Ben"
    assert not ben.page.all(id="your-turn")
    host.write("sixes", 18)
    assert ben.open(game).one(id="your-turn").text == "Your turn"
    assert ben.write("ones", 3).one(id="score")["data-name"] == "Ben"
    assert shown(host, game) == "Ada"


def test_only_a_guest_who_sits_down_has_the_game_on_their_list(game, guest):
    assert game in guest(1).open("/").html
    assert game not in guest().open("/").html


def test_the_phone_whose_seat_was_taken_over_follows_the_turn(game, guest):
    old, new = guest(1), guest(1)
    assert (shown(old, game), shown(new, game)) == ("Ada", "Ben")
    assert game in old.open("/").html


def test_guests_who_add_themselves_together_get_a_seat_each_and_only_one(game, guest):
    cy, di = guest(), guest()
    form = cy.page
    cy.press("Join", typed={"name": "Cy"})
    di.press("Join", typed={"name": "Di"})
    assert cy.press("Join", typed={"name": "Cy"}, on=form).totals == [0, 0, 0, 0]
    assert (shown(cy, game), shown(di, game)) == ("Cy", "Di")


@pytest.mark.parametrize(("seat", "status"), [("2", 422), ("-1", 422), ("Ben", 400)])
def test_a_seat_that_does_not_exist_is_refused(client, game, seat, status):
    assert client.post(f"{game}/join", data={"seat": seat}).status_code == status


def test_a_guest_keeps_a_game_that_the_host_deletes(host, game, guest):
    ben = guest(1)
    host.open(f"{game}/delete", "POST")
    assert shown(ben, game) == "Ben"


def test_no_answer_to_the_watch_link_holds_the_games_id(app, host, game, watch):
    def answers():
        for client in (app.test_client(), host.client):
            yield client.get(watch)
            yield client.get(f"{watch}?live&seat=9", headers=LIVE_BOARD)
            yield client.get(watch, headers={**LIVE_BOARD, "HX-Target": "#game"})
            yield client.post(watch)
            yield client.get(f"{watch}/log")

    host.write("sixes", 18)
    seen = list(answers())
    host.open(f"{game}/delete", "POST")
    seen += answers()
    assert {answer.status_code for answer in seen} == {200, 404, 405, 410}
    game_id = game.rpartition("/")[2]
    assert [each for each in seen if game_id in f"{each.headers}{each.text}"] == []


def test_the_watch_id_opens_no_route_of_the_game(app, client, game, watch):
    watch_id, before = watch.rpartition("/")[2], client.get(f"/api{game}").json
    rules = [rule for rule in app.url_map.iter_rules() if rule.arguments == {"game_id"}]
    assert len(rules) > 20
    for rule in rules:
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            path = rule.rule.replace("<game_id>", watch_id)
            answer = client.open(path, method=method, data={"seat": 0, "name": "Cy"})
            assert before["id"] not in f"{answer.headers}{answer.text}"
    assert client.get(f"/api{game}").json == before
    assert client.get(f"/games/{watch_id}").status_code == 404
