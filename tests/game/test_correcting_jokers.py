"""What a correction does to a joker."""

import pytest

from tests.support.stories import ADA, enter, table, why_not, write
from yahtzee import dumps, loads
from yahtzee.moves import Correct

WITH_50 = write(table("official"), yahtzee=50, fives=15)
JOKER_IN_CHANCE = enter(WITH_50, "chance", "55555")


@pytest.mark.parametrize(
    ("points", "joker", "total"),
    [(30, True, 195), (30, False, 95), (25, False, 90), (30, None, 95), (25, None, 190)],
)
def test_a_correction_says_whether_the_box_holds_a_joker(points, joker, total):
    game = JOKER_IN_CHANCE.play(Correct(ADA, "chance", points, joker=joker))
    assert game.totals == loads(dumps(game)).totals == [total]


def test_a_correction_adds_a_joker_that_was_forgotten():
    assert WITH_50.play(Correct(ADA, "fives", 25, joker=True)).totals == [175]


def test_a_correction_makes_no_joker_that_no_dice_could():
    assert why_not(WITH_50, Correct(ADA, "fives", 20, joker=True)) == "not_a_joker"
    assert why_not(WITH_50, Correct(ADA, "yahtzee", 50, joker=True)) == "not_a_joker"
    no_yahtzee = write(table("official"), fives=15)
    assert why_not(no_yahtzee, Correct(ADA, "fives", 25, joker=True)) == "not_a_joker"
