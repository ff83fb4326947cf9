"""Removing a player, and changing who played once the game is over."""

import pytest

from tests.support.scorebook import dated, over, under_way
from tests.support.stories import finish
from tests.web.owner import Owner
from yahtzee import Game
from yahtzee.moves import Join, Leave, Remove


@pytest.fixture
def owner(client):
    return Owner(client)


def players_page(owner, game):
    owner.keep(game)
    return owner.open(f"/games/{game.id}/players")


def stored(owner, game):
    return owner.client.get(f"/api/games/{game.id}").json


def names_listed(page):
    return [each["value"] for each in page.elements if (each["id"] or "").startswith("name-")]


def test_a_player_with_an_empty_card_can_be_removed_and_added_again(owner):
    game = dated(under_way({"Ada": 20, "Ben": 10}).play(Join(2, "Oops")))
    assert not players_page(owner, game).all("Remove Ada")
    assert names_listed(owner.press("Remove Oops")) == ["Ada", "Ben"]
    assert names_listed(owner.press("Move Ben up")) == ["Ben", "Ada"]
    owner.press("Add", typed={"name": "Cy"})
    assert names_listed(owner.press("Add", typed={"name": "oops"})) == ["Ben", "Ada", "Oops", "Cy"]
    assert stored(owner, game)["totals"] == [20, 10, 0, 0]


def test_a_removed_player_makes_room_at_a_full_table(owner):
    players_page(owner, dated(Game.new("basic", ["Ada", "Oops", "Cy", "Di"])))
    owner.press("Remove Oops")
    assert names_listed(owner.press("Add", typed={"name": "Ben"})) == ["Ada", "Ben", "Cy", "Di"]


def test_a_removed_player_shows_nowhere_and_is_not_seated_again(owner):
    game = dated(finish(under_way({"Ada": 20}).play(Join(1, "Oops")).play(Remove(1))))
    owner.keep(game)
    pages = ("", "?seat=1", "/share", "/print", "/overview", "/join")
    for address in ("/", "/history", "/records", *(f"/games/{game.id}{page}" for page in pages)):
        assert "Oops" not in owner.open(address).html, address
    assert owner.open(f"/games/{game.id}/rematch", "POST").totals == [0]


def test_leaving_after_the_end_asks_and_names_the_new_winner(owner):
    game = over({"Ada": 20, "Ben": 18})
    players_page(owner, game)
    assert "Afterwards: Ben wins with 18." in owner.press("Leave: Ada").text
    assert stored(owner, game)["winners"] == [0]
    owner.press(data_action="confirm")
    assert "Afterwards: Ada wins with 20." in owner.press("Come back: Ada").text
    assert stored(owner, game)["winners"] == [1]


def test_adding_after_the_end_asks(owner):
    game = over({"Ada": 20, "Ben": 18})
    players_page(owner, game)
    assert "This reopens the game, until Cy" in owner.press("Add", typed={"name": "Cy"}).text
    assert stored(owner, game)["finished"]
    assert names_listed(owner.press(data_action="confirm")) == ["Ada", "Ben", "Cy"]


def test_a_join_page_from_before_the_end_asks_too(owner):
    game = dated(under_way({"Ada": 20}))
    owner.keep(game)
    stale = owner.open(f"/games/{game.id}/join")
    owner.keep(finish(game))
    owner.press("Join", typed={"name": "Cy"}, on=stale)
    assert stored(owner, game)["finished"]
    assert owner.press(data_action="confirm").totals == [20, 0]


def test_whoever_left_is_marked_in_the_history_and_the_shared_result(owner):
    game = under_way({"Ada": 20, "Ben": 18, "Cy": 10}).play(Leave(0))
    ended = dated(finish(game), day=2)
    owner.keep(dated(game), ended)
    finished, in_play = owner.history()
    assert finished.endswith("★ Ben 18 Cy 10 Ada 20 (has left)")
    assert "Ada 20 (has left)" in in_play
    shared = owner.open(f"/games/{ended.id}/share")
    assert shared.one(id="result-text")["value"].endswith("Ben 18 · Cy 10 · Ada 20 (has left)")
    assert "has left" in shared.one(id="picture").text
