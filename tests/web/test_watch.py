"""The scoreboard for a TV, without JavaScript."""

import pytest

from tests.web.visitor import Visitor
from yahtzee import ids
from yahtzee.rules import RULES

LIVE_BOARD = {"HX-Request-Type": "partial", "HX-Target": "#board"}


@pytest.fixture
def host(app):
    host = Visitor(app.test_client())
    host.start()
    return host


@pytest.fixture
def tv(app):
    return Visitor(app.test_client())


def game_id(page):
    return page.path.split("/")[2]


def watch(page):
    return f"/watch/{ids.watch(game_id(page))}"


def finish_and_rematch(host):
    for box in RULES["classic"].boxes:
        for seat in (0, 1):
            move = {"type": "score", "player": seat, "box": box.id, "points": 0}
            assert host.client.post(f"/api{host.page.path}/moves", json=move).status_code == 200
    host.open(host.page.path)
    return host.press(data_action="rematch")


@pytest.mark.parametrize(
    ("address", "code"), [("/tv", "tv-code"), ("/join", "tv-code"), ("/tv", "short-code")]
)
def test_a_short_code_leads_to_the_board_and_not_to_the_game(host, tv, address, code):
    card = host.page
    typed = host.press("Invite").one(id=code).text
    tv.open(address)
    board = tv.press("Continue", typed={"code": typed})
    assert board.path == watch(card)
    assert game_id(card) not in board.html
    assert "Continue ·" not in tv.open("/").text


def test_a_wrong_code_stays_on_the_tvs_page(tv):
    tv.open("/tv")
    page = tv.press("Continue", typed={"code": "AAA AAA"})
    assert page.status == 404
    assert page.all(**{"type": "hidden", "value": 1})


def test_the_board_shows_every_box_and_which_are_open(host, tv):
    board = tv.open(watch(host.write("sixes", 18)))
    assert board.totals == [18, 0]
    assert "Sixes 18" in [each.text for each in board.elements if each.tag == "tr"]
    assert len(board.all(aria_label="open")) == 27


def test_the_board_follows_one_rematch_after_another(host, tv):
    first = watch(host.page)
    for _ in range(2):
        rematch = finish_and_rematch(host)
        assert tv.open(first).path == watch(rematch)
        update = tv.client.get(f"{first}?live", headers=LIVE_BOARD).text
        assert f"{watch(rematch)}/events" in update
        assert game_id(rematch) not in update + tv.page.html


def test_the_table_decides_whether_totals_are_hidden_and_the_tv_does_not(host, tv):
    board = watch(host.write("sixes", 18))
    tv.open("/settings", "POST", data={"hide_totals": "on"})
    assert tv.open(board).totals == [18, 0]
    tv.open("/settings", "POST")
    host.open("/settings", "POST", data={"hide_totals": "on"})
    assert tv.open(board).totals == []


def test_five_alike_are_cheered_on_the_tv(host, tv):
    move = {"type": "roll", "player": 0, "dice": [4] * 5}
    host.client.post(f"/api{host.page.path}/moves", json=move)
    assert tv.open(watch(host.page)).one(id="cheer-1").text == "Ada Yahtzee!"
