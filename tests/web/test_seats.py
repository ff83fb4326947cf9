"""A seat never moves in silence, and every phone hears of a rematch."""

import pytest

from tests.support.scorebook import dated, under_way
from tests.support.stories import finish
from tests.web.visitor import Visitor
from yahtzee import Game, record
from yahtzee.store import rematches

TAKEN = "Ben’s seat is now on another phone."
NEWS = b"event: news\ndata:\n\n"


@pytest.fixture
def game(client):
    game = dated(under_way({"Ada": 20, "Ben": 10}))
    client.post("/api/games", json=record.write(game))
    return game


@pytest.fixture
def guest(app):
    def guest(game_id, seat=None):
        visitor = Visitor(app.test_client())
        visitor.open(f"/games/{game_id}/join")
        if seat is not None:
            visitor.press(**{"class": "choice", "value": seat})
        return visitor

    return guest


@pytest.fixture
def end(client, game):
    return lambda: client.post("/api/games", json=record.write(finish(game)))


def seat_of(visitor, game_id):
    return visitor.client.get("/sync").json["games"][game_id][2]


def rematch(visitor, game):
    return visitor.open(f"/games/{game.id}/rematch", "POST").path.rpartition("/")[2]


def test_a_phone_is_told_that_its_seat_was_taken_until_it_answers(game, guest):
    old, new = guest(game.id, 1), guest(game.id, 1)
    assert TAKEN not in new.page.text
    assert TAKEN in old.open(f"/games/{game.id}").text
    assert TAKEN not in old.press("OK").text
    assert (seat_of(old, game.id), seat_of(new, game.id)) == (None, 1)


def test_the_second_guest_to_tap_a_free_seat_is_asked(game, guest):
    slow, quick = guest(game.id), guest(game.id, 1)
    question = slow.press(**{"class": "choice", "value": 1})
    assert "Another phone has just taken Ben’s seat." in question.text
    assert seat_of(quick, game.id) == 1
    slow.press(data_action="confirm")
    assert (seat_of(quick, game.id), seat_of(slow, game.id)) == (None, 1)


def test_a_rematch_takes_no_seat_from_another_phone(game, guest, end):
    ada, ben = guest(game.id, 0), guest(game.id, 1)
    end()
    new_id = rematch(ada, game)
    spare = guest(new_id, 1)
    assert rematch(ben, game) == new_id
    assert TAKEN in ben.page.text
    assert [seat_of(phone, new_id) for phone in (ada, ben, spare)] == [0, None, 1]


def test_going_to_a_rematch_again_keeps_the_seat_chosen_there(game, guest, end):
    ben = guest(game.id, 1)
    end()
    new_id = rematch(ben, game)
    ben.open(f"/games/{new_id}/join", "POST", data={"seat": 0})
    assert seat_of(ben, rematch(ben, game)) == 0


@pytest.mark.parametrize("way", ["page", "reloaded page", "sync"])
@pytest.mark.parametrize("is_taken", [False, True])
def test_bringing_a_game_back_gives_the_seat_back_or_says_why_not(game, guest, way, is_taken):
    guest(game.id, 0)
    ben = guest(game.id, 1)
    ben.open(f"/games/{game.id}/delete", "POST")
    if is_taken:
        guest(game.id, 1)
    if way == "sync":
        ben.client.put("/sync/games?new=1", json=record.write(game))
    else:
        ben.press("Bring it back", typed={} if way == "page" else {"seat": []})
    assert seat_of(ben, game.id) == (None if is_taken else 1)
    assert (TAKEN in ben.open(f"/games/{game.id}").text) == is_taken


def test_every_phone_is_offered_a_rematch_that_has_begun(game, guest, end):
    ada, ben = guest(game.id, 0), guest(game.id, 1)
    end()
    assert not ben.open(f"/games/{game.id}").all("Go to it")
    new_id = rematch(ada, game)
    assert "A rematch has begun." in ben.open(f"/games/{game.id}").text
    assert ben.press("Go to it").path == f"/games/{new_id}"
    assert seat_of(ben, new_id) == 1


@pytest.mark.parametrize("news", ["seat", "rematch", "rematch begun on a phone"])
def test_open_pages_hear_the_news(client, game, guest, end, news):
    ben = guest(game.id, 1)
    end()
    with client.get(f"/games/{game.id}/events?heartbeats") as response:
        chunks = response.iter_encoded()
        next(chunks)
        if news == "seat":
            guest(game.id, 1)
        elif news == "rematch":
            rematch(ben, game)
        else:
            begun = record.write(Game.new("classic", ["Ada", "Ben"], first=1))
            ben.client.put("/sync/games?new=1", json={**begun, "id": rematches.first_id(game)})
        assert next(chunks) == NEWS
