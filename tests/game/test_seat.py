import pytest

from tests.support.stories import (
    ADA,
    BLEDAR,
    dice,
    finish,
    play,
    refusal,
    roll,
    table,
    why_not,
    write,
)
from yahtzee import Score, Undo
from yahtzee.moves import Correct

ROLLED = table().play(roll("55512"))


def test_a_turn_has_three_rolls_and_a_held_die_may_be_rolled_later():
    game = play(ROLLED, roll("55534", held=(0, 1, 2)), roll("51234", held=(0, 3, 4)))
    assert why_not(game, roll("66666")) == "no_rolls_left"

    game = game.play(Score(ADA, "large_straight"))
    assert game.totals == [40]
    assert game.seats[ADA].rolls_left == 3


def test_a_player_may_stop_after_one_roll_or_scratch_dice_that_fit():
    assert ROLLED.play(Score(ADA, "fives")).totals == [15]
    assert ROLLED.play(Score(ADA, "fives", points=0)).totals == [0]


def test_nothing_is_held_before_the_first_roll():
    assert why_not(table(), roll("55512", held=(0,))) == "held_too_early"


def test_at_least_one_die_is_rolled():
    assert why_not(ROLLED, roll("55512", held=range(5))) == "all_held"


def test_a_held_die_keeps_its_face():
    assert why_not(ROLLED, roll("65512", held=(0,))) == "held_changed"


@pytest.mark.parametrize("held", [(5,), (-1,), (0, 0)])
def test_held_dice_are_different_positions(held):
    assert refusal(roll, "55512", held).code == "bad_held"


def test_after_a_roll_on_screen_the_score_comes_from_those_dice():
    assert why_not(ROLLED, Score(ADA, "fives", points=15)) == "already_rolled"
    assert why_not(ROLLED, Score(ADA, "yahtzee", dice=dice("55555"))) == "already_rolled"


def test_without_a_roll_a_score_has_points_or_dice():
    assert why_not(table(), Score(ADA, "chance")) == "roll_first"
    assert refusal(Score, ADA, "chance", points=5, dice=dice("11111")).code == "points_and_dice"


def test_a_full_card_cannot_roll():
    assert why_not(finish(table(players=2), ADA), roll("12345")) == "card_full"


def test_undo_goes_back_again_and_again():
    game = write(table(), ones=3, twos=6, threes=9)
    assert play(game, Undo(ADA), Undo(ADA)).totals == [3]
    assert why_not(play(game, *[Undo(ADA)] * 3), Undo(ADA)) == "nothing_to_undo"


def test_undo_restores_the_dice_and_buys_no_new_ones():
    before = play(ROLLED, roll("55534", held=(0, 1, 2)), roll("55566", held=(0, 1, 2)))
    game = play(before, Score(ADA, "chance"), Undo(ADA))
    assert game.seats[ADA].turn.dice == dice("55566")
    assert why_not(game, roll("66666")) == "no_rolls_left"
    assert why_not(game, Undo(ADA)) == "nothing_to_undo"


def test_undo_never_reaches_past_a_roll():
    assert why_not(write(table(), ones=3).play(roll("12346")), Undo(ADA)) == "nothing_to_undo"


def test_another_players_roll_does_not_stop_an_undo():
    game = play(write(table(players=2), ones=3), roll("12346", player=BLEDAR), Undo(ADA))
    assert game.totals == [0, 0]
    assert game.seats[BLEDAR].turn.dice == dice("12346")


def test_a_correction_in_mid_turn_leaves_the_dice_lying():
    game = play(write(table(), ones=3), roll("12345"), Correct(ADA, "ones", 4))
    assert game.play(Score(ADA, "large_straight")).totals == [44]
