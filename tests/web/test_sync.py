"""The server's side of syncing."""

import json

import pytest

from tests.scorebook import dated, under_way
from yahtzee import Score, record


@pytest.fixture
def game(client):
    game = dated(under_way({"Ada": 20, "Ben": 10}))
    push(client, game, new=1)
    return game


def push(client, game, **query):
    return client.put("/sync/games", json=record.write(game), query_string=query).json


def plus(game, *scores):
    for seat, box, points in scores:
        game = game.play(Score(seat, box, "main", points, id=f"{seat} {box} {points}"))
    return game


def totals(client, game):
    return client.get(f"/api/games/{game.id}").json["totals"]


def test_pending_moves_are_stored_once_and_in_order(client, game):
    longer = plus(game, (0, "ones", 3), (1, "twos", 4), (0, "sixes", 18))
    first, again = push(client, longer, unsent=3), push(client, longer, unsent=3)
    assert first == again
    assert first["refused"] == []
    assert [json.loads(move)["id"] for move in first["copy"]["moves"]] == [
        move.id for move in longer.moves
    ]
    assert client.get("/sync").json["games"][game.id][:4] == [5, "0 sixes 18", None, True]


def test_a_refused_move_holds_back_only_its_own_seat(client, game):
    push(client, plus(game, (0, "sixes", 12)))
    refused = push(client, plus(game, (0, "sixes", 18), (1, "twos", 4), (0, "ones", 3)))["refused"]
    assert [(each["id"], each["reason"]) for each in refused] == [
        ("0 sixes 18", "Sixes is already filled."),
        ("0 ones 3", "An earlier move of this player was refused."),
    ]
    assert totals(client, game) == [32, 14]
    assert 'data-points="3"' in client.get(refused[1]["again"]).text


def test_a_legal_move_on_a_card_that_changed_is_refused(client, game):
    push(client, plus(game, (0, "sixes", 12)))
    (refusal,) = push(client, plus(game, (0, "ones", 3)))["refused"]
    assert "had changed in the meantime" in refusal["reason"]


def test_a_deleted_game_refuses_pending_moves_unless_it_is_brought_back(client, game):
    client.delete(f"/sync/games/{game.id}")
    longer = plus(game, (0, "ones", 3))
    answer = push(client, longer, unsent=1)
    assert answer["copy"]["start"] is None
    assert [(each["id"], each["again"]) for each in answer["refused"]] == [("0 ones 3", False)]
    assert push(client, longer, new=1)["copy"]["listed"]
    assert totals(client, game) == [23, 10]


def test_pulling_a_game_does_not_put_it_on_the_list(app, game):
    other = app.test_client()
    copies = other.get("/sync/games", query_string={"id": [game.id, "x" * 22, "no id"]}).json
    assert copies.keys() == {game.id, "x" * 22}
    assert (copies[game.id]["listed"], copies["x" * 22]) == (False, None)
    assert other.get("/sync").json["games"] == {}


def test_a_card_names_its_last_move_only_to_a_phone_that_keeps_copies(client, game):
    assert "Yahtzee-Game" not in client.get(f"/games/{game.id}").headers
    answer = client.get(f"/games/{game.id}", headers={"Yahtzee-Copies": "1"})
    mark = json.loads(answer.headers["Yahtzee-Game"])
    assert [mark["previous"], mark["move"]["id"]] == [move.id for move in game.moves]


def test_settings_are_kept(client):
    client.put("/sync/profile", json={"theme": "dark"})
    assert json.loads(client.get("/sync").json["profile"])["theme"] == "dark"


@pytest.mark.parametrize("path", ["/sync/games", "/sync/profile"])
@pytest.mark.parametrize("body", ["", "[]", '{"theme": 1}'])
def test_malformed_input_gets_an_error_body(client, path, body):
    answer = client.put(path, data=body)
    assert answer.status_code == 400
    assert answer.json["error"]["message"]


def test_a_game_that_is_offered_back_brings_its_seat_but_takes_none_from_another(client):
    game = dated(under_way({"Ada": 20, "Ben": 10}))
    assert push(client, game, seat=1)["copy"]["seat"] == 1
    client.application.test_client().post(f"/games/{game.id}/join", data={"seat": 1})
    assert push(client, game, seat=1)["copy"]["seat"] is None
