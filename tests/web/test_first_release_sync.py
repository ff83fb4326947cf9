"""Moves that a phone with version 1.0.0 cannot read. Its scripts send no Yahtzee-Sync header."""

import json

import pytest

from tests.support.cards import house
from tests.support.scorebook import dated
from tests.support.stories import ADA, BLEDAR, enter, play, table, write
from yahtzee import Adjust, Score, Undo, record
from yahtzee.moves import Abandon, Correct, Describe, Plan, Remove
from yahtzee.web.api.sync import PROTOCOL

TODAY = {"Yahtzee-Sync": PROTOCOL}


@pytest.fixture
def game(client):
    game = enter(write(table("official", players=2), yahtzee=50, fives=15), "chance", "55555")
    game = dated(play(game, Correct(ADA, "chance", 30, joker=True), Remove(BLEDAR)))
    client.put("/sync/games", json=record.write(game))
    return game


def copy_of(client, game, headers=None):
    copy = client.get(f"/sync/games?id={game.id}", headers=headers).json[game.id]
    return {**copy, "moves": [json.loads(move) for move in copy["moves"]]}


def test_it_gets_the_nearest_moves_that_it_knows_and_no_result(client, game):
    copy = copy_of(client, game)
    correction, removal = copy["moves"][-2:]
    assert ("joker" in correction, removal["type"], copy["result"]) == (False, "leave", None)
    answer = client.get(f"/games/{game.id}", headers={"Yahtzee-Copies": "1"})
    assert json.loads(answer.headers["Yahtzee-Game"])["move"] == removal


def test_todays_phone_gets_them_whole(client, game):
    copy = copy_of(client, game, TODAY)
    assert copy["moves"] == record.write(game)["moves"]
    assert copy["result"]


def test_they_survive_when_it_sends_the_game_back_with_more(client, game):
    more = [
        {"type": "score", "player": 0, "box": "ones", "points": 3},
        {"type": "reorder", "order": [1, 0]},
    ]
    sent = {**record.write(game), "moves": copy_of(client, game)["moves"] + more}
    assert client.put("/sync/games", json=sent).json["refused"] == []
    stored = client.get(f"/api/games/{game.id}").json
    assert stored["totals"] == [198, 0]
    assert record.read(stored["record"]).setup.order == (ADA,)


def test_extra_points_and_their_undo_reach_it_as_moves_that_change_nothing(client):
    moves = Score(ADA, "full_house", points=25, rolls=2, adjust=3), Adjust(ADA, 5), Undo(ADA)
    game = dated(play(table(), *moves))
    client.put("/sync/games", json=record.write(game))
    sent = copy_of(client, game)["moves"]
    assert [move["type"] for move in sent] == ["score", "configure", "configure"]
    assert sent[0].keys() == {"type", "player", "box", "points", "id", "time"}
    more = {"type": "score", "player": 0, "box": "ones", "points": 3}
    pushed = client.put("/sync/games", json={**record.write(game), "moves": [*sent, more]})
    assert (pushed.json["refused"], client.get(f"/api/games/{game.id}").json["totals"]) == (
        [],
        [31],
    )


def test_no_move_reaches_it_after_the_game_is_abandoned(client):
    game = dated(play(table(), Abandon(), Describe(note="Bedtime"), Plan(1)))
    client.put("/sync/games", json=record.write(game))
    sent = copy_of(client, game)["moves"]
    assert [move["type"] for move in sent] == ["configure", "configure", "abandon"]
    assert [move["id"] for move in sent] == [move.id for move in game.moves]
    answer = client.get(f"/games/{game.id}", headers={"Yahtzee-Copies": "1"})
    assert "Yahtzee-Game" not in answer.headers


@pytest.mark.parametrize("rules", ["yamb", house(name="Official by another name")])
def test_it_gets_no_game_on_a_card_that_it_does_not_know(client, rules):
    game = dated(table(rules))
    client.put("/sync/games", json=record.write(game), headers=TODAY)
    assert client.get(f"/sync/games?id={game.id}").json == {game.id: None}
    assert (
        "Yahtzee-Game"
        not in client.get(f"/games/{game.id}", headers={"Yahtzee-Copies": "1"}).headers
    )
    assert copy_of(client, game, TODAY)["start"]


def test_it_gets_no_advanced_game_with_a_computer(client):
    game = dated(table("advanced"))
    written = record.write(game) | {"players": [{"name": "Robot", "computer": "perfect"}]}
    client.put("/sync/games", json=written, headers=TODAY)
    assert client.get(f"/sync/games?id={game.id}").json == {game.id: None}
    assert copy_of(client, game, TODAY)["start"]
