"""Points that no dice scored."""

import pytest

from tests.support.stories import ADA, BLEDAR, finish, play, refusal, roll, table, why_not, write
from yahtzee import Adjust, Score, Total, Undo
from yahtzee.game import replay
from yahtzee.moves import Correct, Erase, Remove


def test_an_adjustment_takes_no_turn_and_leaves_the_dice():
    rolled = table(players=2).play(roll("12345"))
    game = rolled.play(Adjust(ADA, -10, "Die off the table"))
    assert (game.totals, game.turn, game.seats[ADA].turn) == ([-10, 0], ADA, rolled.seats[ADA].turn)
    assert game.play(Undo(ADA)).totals == [0, 0]


def test_an_adjustment_after_the_end_can_change_the_winner():
    assert finish(table(players=2)).play(Adjust(BLEDAR, 1)).winners == [BLEDAR]


@pytest.mark.parametrize("points", [0, 1000, -1000])
def test_an_adjustment_is_up_to_999_either_way(points):
    assert refusal(Adjust, ADA, points).code == "bad_adjustment"


def test_the_standing_adjustments_leave_out_the_undone_ones():
    game = play(table(), Adjust(ADA, 5, "a"), Adjust(ADA, 7, "b"), Undo(ADA), Adjust(ADA, 9))
    assert [move.points for move in replay.adjustments(game) if move.player == ADA] == [5, 9]


def test_a_player_with_extra_points_can_leave_but_not_be_removed():
    assert why_not(table(players=2).play(Adjust(ADA, 5)), Remove(ADA)) == "has_written"


def test_a_boxs_adjustment_stands_and_falls_with_the_box():
    game = table().play(Score(ADA, "full_house", points=25, adjust=3))
    assert game.totals == [28]
    for move, total in ((Undo(ADA), 0), (Erase(ADA, "full_house"), 0)):
        assert game.play(move).totals == [total]
    assert game.play(Correct(ADA, "full_house", 25)).totals == [25]
    assert game.play(Correct(ADA, "full_house", 25, adjust=-5)).totals == [20]


def test_a_boxs_adjustment_counts_for_the_bonus_and_the_multiplier():
    game = write(table("triple"), column="double", fives=25, sixes=30)
    assert game.play(Score(ADA, "twos", "double", 6, adjust=2)).totals == [2 * (63 + 35)]


def test_a_total_closes_an_empty_card():
    game = play(table(players=2), Total(ADA, 218), Total(BLEDAR, 220), Adjust(ADA, 5))
    assert (game.totals, game.winners) == ([223, 220], [ADA])
    assert game.play(Total(BLEDAR, 230)).winners == [BLEDAR]
    assert game.play(Undo(BLEDAR)).turn == BLEDAR
    assert why_not(game, Score(ADA, "ones", points=3)) == "card_closed"


def test_a_card_that_was_played_on_takes_no_total():
    for game in (write(table(), ones=3), table().play(roll("12345"))):
        assert why_not(game, Total(ADA, 200)) == "card_begun"
