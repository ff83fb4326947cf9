import pytest

from tests.support.stories import (
    ADA,
    THREE_OF_EACH,
    enter,
    play,
    roll,
    table,
    why_not,
    write,
    written,
)
from yahtzee import Announce, Score, Undo
from yahtzee.moves import Correct, Erase

NEW = table("advanced")
ROLLED_ONCE = NEW.play(roll("22236"))
SECOND_ROLL = roll("22225", held=(0, 1, 2))
ROLLED_TWICE = ROLLED_ONCE.play(SECOND_ROLL)


def open_in(game, column):
    return [place.box.id for place in game.seats[ADA].open() if place.column.id == column]


def test_down_is_filled_from_the_top_scratches_too():
    assert why_not(NEW, Score(ADA, "twos", "down", 0)) == "out_of_order"
    assert open_in(write(NEW, column="down", ones=0, twos=4), "down") == ["threes"]


def test_up_is_filled_from_the_bottom_scratches_too():
    assert why_not(NEW, Score(ADA, "ones", "up", 0)) == "out_of_order"
    assert open_in(write(NEW, column="up", yahtzee=0, maximum=22), "up") == ["minimum"]


def test_an_erased_box_is_the_next_in_its_column():
    game = write(NEW, column="down", ones=1, twos=4, threes=9)
    game = write(game, column="up", yahtzee=0, maximum=22)
    game = play(game, Erase(ADA, "twos", "down"), Erase(ADA, "yahtzee", "up"))
    assert (open_in(game, "down"), open_in(game, "up")) == (["twos"], ["yahtzee"])
    assert open_in(write(game, column="down", twos=6), "down") == ["fours"]


def test_a_score_names_its_column():
    assert why_not(NEW, Score(ADA, "ones", points=3)) == "column_needed"
    assert why_not(NEW, Score(ADA, "ones", "main", 3)) == "unknown_column"


def test_typed_points_include_the_addition():
    assert write(NEW, column="free", full_house=51).totals == [51]
    assert why_not(NEW, Score(ADA, "full_house", "free", 21)) == "impossible_points"


def test_60_in_an_upper_section_doubles_it():
    assert write(NEW, column="free", **THREE_OF_EACH | {"ones": 0}).totals == [120]
    assert write(NEW, column="free", **THREE_OF_EACH | {"fours": 8}).totals == [59]


def test_columns_do_not_pool_their_upper_sections():
    game = write(write(NEW, column="free", fives=25, sixes=30), column="down", ones=5)
    assert game.totals == [60]


@pytest.mark.parametrize(("column", "times"), [("free", 1), ("first_roll", 2), ("announced", 3)])
def test_a_column_is_multiplied_after_its_bonus(column, times):
    game = write(NEW, column=column, **THREE_OF_EACH, minimum=14, maximum=21)
    assert game.totals == [(63 * 2 + 14 + 21) * times]


def test_minimum_stays_strictly_below_maximum():
    high, low = write(NEW, column="free", maximum=21), write(NEW, column="free", minimum=14)
    assert why_not(high, Score(ADA, "minimum", "free", 21)) == "not_below"
    assert why_not(low, Score(ADA, "maximum", "free", 14)) == "not_above"
    assert write(high, column="free", minimum=20).totals == [41]
    assert write(low, column="free", maximum=15).totals == [29]


def test_dice_that_break_the_limit_score_0():
    game = enter(write(NEW, column="free", maximum=21), "minimum", "45462", "free")
    assert written(game, "minimum", "free") == 0


def test_a_scratched_partner_or_another_column_sets_no_limit():
    game = write(write(NEW, column="first_roll", maximum=6), column="free", maximum=0, minimum=30)
    assert written(game, "minimum", "free") == 30


def test_a_correction_keeps_minimum_below_maximum():
    game = write(NEW, column="free", minimum=14, maximum=21)
    assert why_not(game, Correct(ADA, "minimum", 22, "free")) == "not_below"
    assert why_not(game, Correct(ADA, "maximum", 13, "free")) == "not_above"


@pytest.mark.parametrize(("column", "total"), [("first_roll", 12), ("announced", 18)])
def test_the_last_two_columns_take_the_first_roll(column, total):
    assert ROLLED_ONCE.play(Score(ADA, "twos", column)).totals == [total]


@pytest.mark.parametrize("column", ["first_roll", "announced"])
def test_after_a_second_roll_they_take_only_a_deliberate_scratch(column):
    assert why_not(ROLLED_TWICE, Score(ADA, "twos", column)) == "first_roll_only"
    assert why_not(ROLLED_TWICE, Score(ADA, "sixes", column)) == "first_roll_only"
    assert written(ROLLED_TWICE.play(Score(ADA, "twos", column, 0)), "twos", column) == 0


def test_ada_announces_poker_and_makes_it():
    game = play(ROLLED_ONCE, Announce(ADA, "four_of_a_kind"), SECOND_ROLL)
    assert game.play(Score(ADA, "four_of_a_kind", "announced")).totals == [(8 + 20) * 3]


def test_an_announcement_binds_even_when_the_dice_miss():
    game = play(ROLLED_ONCE, Announce(ADA, "yahtzee"), SECOND_ROLL)
    assert why_not(game, Score(ADA, "twos", "announced")) == "announced_other"
    assert why_not(game, Score(ADA, "yahtzee", "free", 0)) == "announced_other"
    assert written(game.play(Score(ADA, "yahtzee", "announced")), "yahtzee", "announced") == 0


def test_an_announcement_is_made_once_before_the_second_roll_for_an_empty_box():
    twos = Announce(ADA, "twos")
    assert why_not(ROLLED_ONCE.play(twos), Announce(ADA, "sixes")) == "announced_twice"
    assert why_not(ROLLED_TWICE, twos) == "announced_late"
    assert why_not(write(NEW, column="announced", twos=6), twos) == "box_filled"


def test_an_announcement_can_be_undone_until_the_next_roll():
    game = ROLLED_ONCE.play(Announce(ADA, "twos"))
    assert game.play(Undo(ADA)).seats == ROLLED_ONCE.seats
    assert why_not(game.play(SECOND_ROLL), Undo(ADA)) == "nothing_to_undo"


def test_announcing_with_real_dice_binds_and_rules_out_virtual_ones():
    game = NEW.play(Announce(ADA, "twos"))
    assert why_not(game, roll("22222")) == "announced_real"
    assert why_not(game, Score(ADA, "twos", "free", 6)) == "announced_other"
    assert write(game, column="announced", twos=6).seats[ADA].rolls_left == 3


def test_other_rules_have_no_announcements():
    assert why_not(table(), Announce(ADA, "twos")) == "no_announcing"
