from tests.support.stories import ADA, enter, table, why_not, write, written
from yahtzee import Score, Undo
from yahtzee.moves import Correct, Erase


def test_a_second_yahtzee_scores_100_after_a_first():
    game = enter(enter(table(), "yahtzee", "44444"), "second_yahtzee", "22222")
    assert game.totals == [150]
    assert game.seats[ADA].card.yahtzees == 2


def test_it_scores_nothing_while_yahtzee_is_empty_or_scratched():
    for game in (table(), write(table(), yahtzee=0)):
        assert written(enter(game, "second_yahtzee", "22222"), "second_yahtzee") == 0
        assert why_not(game, Score(ADA, "second_yahtzee", points=100)) == "needs_box"


def test_five_equal_dice_are_no_joker_here():
    game = enter(write(table(), yahtzee=50), "large_straight", "22222")
    assert game.totals == [50]


def test_taking_away_the_50_takes_the_100_and_undo_returns_both():
    game = write(table(), yahtzee=50, second_yahtzee=100)
    assert game.seats[ADA].card.depending_on(game.rules.place("yahtzee")) == 100
    for move in (Correct(ADA, "yahtzee", 0), Erase(ADA, "yahtzee")):
        assert game.play(move).totals == [0]
        assert game.play(move).play(Undo(ADA)).totals == [150]
