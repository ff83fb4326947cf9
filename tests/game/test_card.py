import pytest

from tests.support.stories import ADA, THREE_OF_EACH, enter, play, table, why_not, write, written
from yahtzee import Score, Undo
from yahtzee.moves import Correct, Erase


@pytest.mark.parametrize(
    ("rules", "total"), [("basic", 63), ("classic", 98), ("official", 98), ("yatzy", 113)]
)
def test_63_in_the_upper_section_earns_the_bonus_and_62_does_not(rules, total):
    assert write(table(rules), **THREE_OF_EACH).totals == [total]
    assert write(table(rules), **THREE_OF_EACH | {"ones": 2}).totals == [62]


def test_the_bonus_counts_as_soon_as_it_is_reached():
    assert write(table(), fours=8, fives=25, sixes=30).totals == [98]


def test_lower_boxes_do_not_count_towards_the_bonus():
    assert write(table(), yahtzee=50, sixes=30).totals == [80]


def test_dice_that_do_not_fit_score_0():
    assert written(enter(table(), "full_house", "12346"), "full_house") == 0


def test_a_box_is_filled_once_even_by_a_scratch():
    assert why_not(write(table(), chance=0), Score(ADA, "chance", points=20)) == "box_filled"


@pytest.mark.parametrize(
    ("rules", "box", "points"),
    [
        ("classic", "twos", 7),
        ("classic", "twos", 12),
        ("classic", "chance", 4),
        ("classic", "chance", 31),
        ("classic", "ones", -3),
        ("classic", "full_house", 21),
        ("yatzy", "full_house", 10),
        ("yatzy", "two_pairs", 24),
    ],
)
def test_points_that_no_dice_score_are_refused(rules, box, points):
    assert why_not(table(rules), Score(ADA, box, points=points)) == "impossible_points"


def test_a_correction_five_turns_later_moves_the_bonus_and_the_total():
    game = write(table(), **THREE_OF_EACH)
    assert why_not(game, Correct(ADA, "ones", 6)) == "impossible_points"
    assert game.play(Correct(ADA, "ones", 2)).totals == [62]
    assert play(game, Correct(ADA, "ones", 2), Undo(ADA)).totals == [98]


def test_an_erased_box_can_be_filled_again():
    game = write(table(), chance=20).play(Erase(ADA, "chance"))
    assert written(game, "chance") is None
    assert write(game, chance=9).totals == [9]
    assert game.play(Undo(ADA)).totals == [20]


def test_an_empty_box_has_nothing_to_correct():
    assert why_not(table(), Correct(ADA, "ones", 3)) == "box_empty"
    assert why_not(table(), Erase(ADA, "ones")) == "box_empty"
