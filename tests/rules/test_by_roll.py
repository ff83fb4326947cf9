"""A box that pays by the roll that made it."""

import pytest

from tests.support.cards import house, serbian
from tests.support.stories import ADA, dice, play, roll, table, why_not
from yahtzee import Score
from yahtzee.rules import find

NEW = table(serbian())


@pytest.mark.parametrize(("rolls", "points"), [(1, 66), (2, 56), (3, 46)])
def test_a_straight_pays_by_the_roll_on_screen_and_with_real_dice(rolls, points):
    rolled = play(NEW, *[roll("23456")] * rolls, Score(ADA, "straight", "free"))
    entered = NEW.play(Score(ADA, "straight", "free", dice=dice("12345"), rolls=rolls))
    assert rolled.totals == entered.totals == [points]


def test_entered_dice_earn_nothing_more_unless_the_table_names_the_roll():
    assert NEW.play(Score(ADA, "straight", "free", dice=dice("12345"))).totals == [46]


def test_a_miss_earns_nothing_on_any_roll():
    assert play(NEW, roll("23455"), Score(ADA, "straight", "free")).totals == [0]


def test_typed_points_are_written_as_given():
    assert NEW.play(Score(ADA, "straight", "free", 66, rolls=3)).totals == [66]
    assert why_not(NEW, Score(ADA, "straight", "free", 76)) == "impossible_points"


def test_a_list_of_one_is_the_same_card_as_first_roll():
    changed = {"straight": {"first_roll": None, "by_roll": [5, 0]}}
    assert find(house("generala", changed)).id == "generala"
    assert find(serbian()).id != find(house("yamb", {"straight": {"by_roll": [20, 11]}})).id
