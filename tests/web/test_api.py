"""The game API."""

import json
import sqlite3
from contextlib import closing

import pytest

from yahtzee import ids, limits
from yahtzee.store import devices

RECORD = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}, {"name": "Dritë"}]}
CHANCE = {"type": "score", "player": 0, "box": "chance", "points": 20}
NESTED = json.loads("[" * 13 + "]" * 13)


@pytest.fixture
def game(client):
    return client.post("/api/games", json={**RECORD, "moves": [CHANCE]}).json


@pytest.fixture
def refusal(app, client):
    """Post a body, check that nothing was stored, and give the status, code and move."""

    def dump():
        with closing(sqlite3.connect(app.extensions["store"].database.name)) as connection:
            return list(connection.iterdump())

    def refusal(path, body):
        before = dump()
        response = client.post(path, data=body if isinstance(body, bytes) else json.dumps(body))
        assert dump() == before
        error = response.json["error"]
        assert error.keys() == {"code", "message", "move"}
        assert error["message"]
        return response.status_code, error["code"], error["move"]

    return refusal


def moves_of(game):
    return f"/api/games/{game['id']}/moves"


def test_a_created_game_reads_back_with_its_summary_and_record(client):
    created = client.post("/api/games", json={**RECORD, "moves": [CHANCE]})
    game = created.json
    assert created.status_code == 201
    summary = {"totals": [20, 0], "turn": 1, "finished": False, "winners": []}
    assert {key: game[key] for key in summary} == summary
    assert game["url"] == f"/games/{game['id']}"
    assert game["record"]["players"] == RECORD["players"]
    assert {"id", "time"} <= game["record"]["moves"][0].keys()
    assert client.get(created.location).json == game


def test_a_stored_record_can_be_posted_again(client, game):
    assert client.post("/api/games", json=game["record"]).json == game


def test_addresses_follow_a_path_prefix(client):
    created = client.post("/api/games", json=RECORD, base_url="http://localhost/dice/")
    assert created.json["url"].startswith("/dice/games/")


def test_a_move_answers_as_the_game_then_reads(client, game):
    answer = client.post(moves_of(game), json={**CHANCE, "player": 1, "points": 9})
    assert (answer.status_code, answer.json["totals"]) == (200, [20, 9])
    assert client.get(f"/api/games/{game['id']}").json == answer.json


def test_a_roll_without_dice_is_rolled_once_and_keeps_the_held_ones(client, game):
    client.post(moves_of(game), json={"type": "roll", "player": 1, "dice": [6, 1, 5, 1, 1]})
    roll = {"type": "roll", "player": 1, "held": [0, 2], "id": "second"}
    first, again = (client.post(moves_of(game), json=roll) for _ in range(2))
    dice = first.json["record"]["moves"][-1]["dice"]
    assert (dice[0], dice[2], len(dice)) == (6, 5, 5)
    assert (again.status_code, again.json) == (200, first.json)


def test_a_whole_game_ends_in_a_tie(client, game):
    boxes = "ones twos threes fours fives sixes small_straight large_straight"
    for box in f"{boxes} three_of_a_kind four_of_a_kind full_house yahtzee second_yahtzee".split():
        for player in (0, 1):
            client.post(moves_of(game), json={**CHANCE, "player": player, "box": box, "points": 0})
    ended = client.post(moves_of(game), json={**CHANCE, "player": 1}).json
    assert (ended["finished"], ended["turn"], ended["winners"]) == (True, None, [0, 1])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", (400, "empty", None)),
        (b'{"format": 1', (400, "not_json", None)),
        (b'{"rules": "\xff"}', (400, "not_text", None)),
        (b"[" * 100_000, (400, "too_deep", None)),
        (b" " * (limits.RECORD_BYTES + 1), (413, "too_large", None)),
        ([], (400, "not_a_record", None)),
        ({**RECORD, "moves": NESTED}, (400, "too_deep", None)),
        ({**RECORD, "format": 2}, (400, "newer_format", None)),
        ({**RECORD, "rules": "poker"}, (400, "unknown_rules", None)),
        ({**RECORD, "id": "guessable"}, (400, "bad_game_id", None)),
        ({**RECORD, "players": []}, (400, "player_count", None)),
        ({**RECORD, "players": [{"name": "A"}] * 101}, (400, "player_count", None)),
        ({**RECORD, "players": [{"name": "A" * 61}]}, (400, "long_name", None)),
        ({**RECORD, "players": [{"name": "\0"}]}, (400, "bad_name", None)),
        ({**RECORD, "players": [{"name": "\ud800"}]}, (400, "bad_name", None)),
        ({**RECORD, "moves": [{}] * (limits.MOVES + 1)}, (413, "too_many_moves", None)),
        ({**RECORD, "moves": [CHANCE, 7]}, (400, "not_an_object", 1)),
        ({**RECORD, "moves": [CHANCE, CHANCE]}, (422, "box_filled", 1)),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_a_refused_record_stores_nothing(refusal, body, expected):
    assert refusal("/api/games", body) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"points=7", (400, "not_json", None)),
        (b" " * (limits.MOVE_BYTES + 1), (413, "too_large", None)),
        ([], (400, "not_an_object", 1)),
        ({**CHANCE, "dice": NESTED}, (400, "too_deep", None)),
        ({"type": "cheat"}, (400, "unknown_move", 1)),
        ({**CHANCE, "points": True}, (400, "not_a_number", 1)),
        ({**CHANCE, "id": "x" * 65}, (400, "bad_move_id", 1)),
        ({**CHANCE, "id": 7}, (400, "not_a_string", 1)),
        ({**CHANCE, "dice": [4] * 5}, (400, "points_and_dice", 1)),
        ({"type": "roll", "player": 1, "dice": [7] * 5}, (400, "bad_dice", 1)),
        ({"type": "roll", "player": 1, "held": [5]}, (400, "bad_held", 1)),
        ({"type": "rename", "player": 1, "name": "A" * 61}, (400, "long_name", 1)),
        ({"type": "roll", "player": 1, "held": [0]}, (422, "held_too_early", 1)),
        ({"type": "roll", "player": 2}, (422, "unknown_seat", 1)),
        ({**CHANCE, "box": "twos", "points": 7}, (422, "impossible_points", 1)),
        (CHANCE, (422, "box_filled", 1)),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_a_refused_move_stores_nothing(refusal, game, body, expected):
    assert refusal(moves_of(game), body) == expected


def test_a_game_takes_no_move_past_the_limit(refusal, game, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 1)
    assert refusal(moves_of(game), {**CHANCE, "player": 1}) == (413, "too_many_moves", 1)


@pytest.mark.parametrize("game_id", [ids.derived("absent"), "7", "%00"])
def test_an_unknown_game_is_404(client, refusal, game_id):
    assert client.get(f"/api/games/{game_id}").status_code == 404
    assert refusal(f"/api/games/{game_id}/moves", CHANCE) == (404, "unknown_game", None)


def test_a_deleted_game_is_410_and_cannot_be_uploaded_again(app, refusal, game):
    devices.delete_game(app.extensions["yahtzee"].games, game["id"], "phone")
    assert refusal(moves_of(game), CHANCE) == (410, "deleted_game", None)
    assert refusal("/api/games", game["record"]) == (410, "deleted_game", None)


def test_a_wrong_address_or_method_gets_an_error_body_too(refusal, game):
    assert refusal("/api/cards", {}) == (404, "not_found", None)
    assert refusal(f"/api/games/{game['id']}", {}) == (405, "wrong_method", None)


def test_an_answers_record_has_the_current_settings(client, game):
    switch = {"type": "configure", "virtual_dice": True, "coach": True}
    answered = client.post(f"/api/games/{game['id']}/moves", json=switch).json["record"]
    assert (answered["virtual_dice"], answered["coach"]) == (True, True)
