"""Two phones each tapped Rematch, and so have one id."""

from dataclasses import replace

import pytest

from tests.support.scorebook import after, dated
from tests.support.stories import ADA, BLEDAR, table
from yahtzee import Game, Score, Total
from yahtzee.merge.identity import compare
from yahtzee.moves import Abandon

START = dated(table(players=2))
ONE, TWO, PERHAPS_ONE, PERHAPS_TWO = (True, True), (False, True), (True, False), (False, False)
BOXES = ("ones", "twos", "threes", "fours")


def again(date="2020-01-01T19:31:00+01:00"):
    return Game.begin(replace(START.start, date=date))


def counted(game, *dice, seat=ADA, time="2020-01-01T20:00:00+01:00"):
    """So many dice of each face, from Ones on."""
    boxes = enumerate(zip(BOXES, dice, strict=False), 1)
    return after(game, *(Score(seat, box, points=n * face) for face, (box, n) in boxes), time=time)


LATER = "2020-01-01T23:00:00+01:00"


@pytest.mark.parametrize(
    ("one", "other", "verdict"),
    [
        (counted(START, 1, 2), again(), ONE),
        (counted(START, 1, 2), counted(again(), 3, 3, seat=BLEDAR), ONE),
        (counted(START, 1, 2, 3), counted(again(), 2), ONE),
        (counted(START, 1, 2, 3), counted(again(), 1, 2, 4), ONE),
        (counted(START, 1, 2, 3), counted(again(), 1, 3, 4), TWO),
        (counted(START, 1, 2, 3), counted(START, 2, 3, 4), ONE),
        (counted(START, 1, 2), counted(again(), 2, 3), PERHAPS_ONE),
        (counted(START, 1), counted(again(LATER), 1, seat=BLEDAR, time=LATER), PERHAPS_ONE),
        (after(START, Total(ADA, 9), Total(BLEDAR, 9)), again(LATER), TWO),
        (after(counted(START, 1), Abandon()), counted(again(LATER), 1, time=LATER), TWO),
        (
            after(counted(START, 1, 2, 3), Abandon()),
            counted(again(LATER), 1, 2, 3, time=LATER),
            PERHAPS_TWO,
        ),
        (START, dated(table("yatzy", 2)), TWO),
    ],
    ids=[
        "one has not begun",
        "each wrote its own card",
        "one box differs",
        "most boxes agree",
        "most boxes differ",
        "one tap on Start",
        "two boxes, which differ",
        "hours apart",
        "finished before",
        "abandoned before",
        "over before, but alike",
        "another card",
    ],
)
def test_one_id_is_one_game_unless_there_is_evidence_of_two(one, other, verdict):
    assert compare(one, other) == compare(other, one) == verdict
