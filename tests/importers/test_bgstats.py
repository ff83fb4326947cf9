"""The export of the BG Stats app."""

import json

import pytest

from tests.importers.support import reading_of, totals
from yahtzee.errors import Refused
from yahtzee.game.names import is_placeholder

PLAYERS = [{"name": "Ada"}, {"name": "Ben"}, {"name": "Anonymous", "isAnonymous": True}]
GAMES = [
    {"name": "Kniffel"},
    {"name": "Kości", "bggId": 2243},
    {"name": "Jambo"},
    {"name": "Monopoly: Amsterdam"},
]


def export(*plays):
    def numbered(items):
        return [{"id": at, **each} for at, each in enumerate(items)]

    def play(game, *scores):
        listed = [{"playerRefId": at, "score": score} for at, score in enumerate(scores)]
        return {"gameRefId": game, "playDate": "2019-03-14 20:00:00", "playerScores": listed}

    listed = [play(*each) for each in plays]
    return json.dumps({"players": numbered(PLAYERS), "games": numbered(GAMES), "plays": listed})


def test_only_yahtzee_counts_and_other_plays_are_counted_in_one_line():
    data = export((0, "200+41", "176"), (2, 60, 58), (1, 198, 205), (3, 210, 190), (0, ""))
    assert [scores for _, scores in totals(data)] == [
        {"Ada": 241, "Ben": 176},
        {"Ada": 198, "Ben": 205},
    ]
    assert list(map(str, reading_of(data).plan.notes)) == ["2 plays of other games are left out."]


def test_an_anonymous_player_has_no_name():
    ((_, scores),) = totals(export((0, 241, 176, 222)))
    assert [is_placeholder(name) for name in scores] == [False, False, True]


def test_an_export_with_no_yahtzee_says_so():
    with pytest.raises(Refused) as error:
        reading_of(export((2, 60, 58)))
    assert error.value.code == "no_yahtzee"
