import json

import pytest

from tests.support.stories import refusal
from yahtzee import Illegal, Malformed, TooLarge, dumps, limits, loads
from yahtzee.record import MOVE_TYPES

SMALLEST = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}]}
ONES = {"type": "score", "player": 0, "box": "ones", "points": 3}
EVENING = {
    "format": 1,
    "id": "an-evening-in-the-cabin",
    "date": "2030-01-31T19:30:00+01:00",
    "rules": "advanced",
    "players": [{"name": "Ada", "colour": "blue", "face": "🦊"}, {"name": "Dritë"}],
    "first": 1,
    "virtual_dice": True,
    "moves": [
        {"type": "roll", "player": 0, "dice": [2, 2, 2, 3, 6], "held": [], "id": "first"},
        {"type": "announce", "player": 0, "box": "four_of_a_kind"},
        {"type": "roll", "player": 0, "dice": [2, 2, 2, 2, 5], "held": [0, 1, 2]},
        {"type": "score", "player": 0, "column": "announced", "box": "four_of_a_kind"},
        {"type": "score", "player": 1, "column": "free", "box": "full_house", "points": 51},
        {"type": "undo", "player": 1, "by": 1, "time": "2030-01-31T19:35:00+01:00"},
        {"type": "score", "player": 1, "column": "up", "box": "yahtzee", "dice": [1, 1, 1, 1, 1]},
        {"type": "correct", "player": 1, "column": "up", "box": "yahtzee", "points": 60},
        {"type": "join", "player": 2, "name": "Li"},
        {"type": "rename", "player": 2, "name": "李"},
        {"type": "dress", "player": 2, "colour": "teal", "face": "🐙"},
        {"type": "score", "player": 2, "column": "down", "box": "ones", "points": 2},
        {"type": "erase", "player": 2, "column": "down", "box": "ones"},
        {"type": "leave", "player": 2},
        {"type": "return", "player": 2},
        {"type": "remove", "player": 2},
        {"type": "return", "player": 2},
        {"type": "total", "player": 2, "points": 900},
        {"type": "undo", "player": 2},
        {"type": "adjust", "player": 0, "points": -10, "note": "Die off the table"},
        {"type": "undo", "player": 0},
        {"type": "roll", "player": 0, "dice": [1, 2, 2, 3, 6], "held": []},
        {"type": "clear", "player": 0},
        {"type": "reorder", "order": [0, 2, 1]},
        {"type": "configure", "virtual_dice": True},
        {"type": "plan", "games": 3, "counts": "wins"},
        {"type": "describe", "date": "2029-12-24T18:00:00+01:00", "note": "At Grandma’s"},
        {"type": "abandon"},
        {"type": "resume"},
    ],
}


def load(**fields):
    return loads(json.dumps(SMALLEST | fields))


def test_an_evening_with_every_kind_of_move_is_written_as_it_was_read():
    assert {move["type"] for move in EVENING["moves"]} == MOVE_TYPES.keys()
    game = loads(json.dumps(EVENING))
    assert game.summary() == {"totals": [84, 60, 0], "turn": 2, "finished": False, "winners": []}
    assert json.loads(dumps(game)) == EVENING


def test_what_is_left_out_takes_its_default():
    assert json.loads(dumps(load())) == SMALLEST | {"first": 0, "virtual_dice": False, "moves": []}
    assert load(rules="basic").setup.virtual_dice


def test_the_only_column_may_be_named():
    assert load(moves=[ONES | {"column": "main"}]).totals == [3]


def test_a_time_without_an_offset_is_utc():
    assert load(date="2030-01-31 19:30").start.date == "2030-01-31T19:30:00+00:00"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"format": 2}, "newer_format"),
        ({"format": 0}, "not_a_record"),
        ({"format": None}, "missing_field"),
        ({"rules": "poker"}, "unknown_rules"),
        ({"rules": 1}, "not_a_string"),
        ({"players": "Ada"}, "not_a_list"),
        ({"players": ["Ada"]}, "not_an_object"),
        ({"virtual_dice": "yes"}, "not_a_flag"),
        ({"id": "short"}, "bad_game_id"),
        ({"date": "31/01/2030"}, "not_a_time"),
        ({"moevs": []}, "unknown_field"),
    ],
)
def test_a_fault_outside_the_moves_blames_no_move(fields, code):
    error = refusal(load, **fields)
    assert (type(error), error.code, error.move) == (Malformed, code, None)


@pytest.mark.parametrize(
    ("fields", "kind", "code"),
    [
        ({"type": "cheat"}, Malformed, "unknown_move"),
        ({"points": 1e2}, Malformed, "not_a_number"),
        ({"points": ""}, Malformed, "not_a_number"),
        ({"points": True}, Malformed, "not_a_number"),
        ({"points": "3"}, Malformed, "quoted_number"),
        ({"player": None}, Malformed, "missing_field"),
        ({"id": "x" * 65}, Malformed, "bad_move_id"),
        ({"held": []}, Malformed, "unknown_field"),
        ({"box": "twos", "points": -3}, Illegal, "impossible_points"),
        ({}, Illegal, "box_filled"),
    ],
)
def test_a_faulty_move_is_named_by_its_index(fields, kind, code):
    error = refusal(load, moves=[ONES, ONES | fields, "never reached"])
    assert (type(error), error.code, error.move) == (kind, code, 1)


def test_too_many_moves_are_refused_before_any_is_played():
    error = refusal(load, moves=[0] * (limits.MOVES + 1))
    assert (type(error), error.code) == (TooLarge, "too_many_moves")


def test_a_backup_is_told_from_a_record():
    with pytest.raises(Malformed, match="This is a backup"):
        loads('{"format": 1, "settings": {}, "games": []}')


def test_a_game_whose_settings_were_changed_is_read_back_equal():
    switch = {"type": "configure", "virtual_dice": True, "coach": True}
    game = loads(json.dumps({**SMALLEST, "moves": [switch]}))
    assert loads(dumps(game)) == game
