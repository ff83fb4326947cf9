"""How a game went: its moments and its race."""

from tests.support.stories import ADA, BLEDAR, CHIARA, THREE_OF_EACH, enter, play, table, write
from yahtzee.game import replay
from yahtzee.moves import Correct, Erase, Join, Undo


def test_each_moment_has_the_game_before_and_after_its_move():
    game = write(table(), chance=20, sixes=18).play(Undo(ADA))
    played_moves = list(replay.played_moves(game))
    assert [moment.move for moment in played_moves] == list(game.moves)
    totals = [(moment.before.totals, moment.after.totals) for moment in played_moves]
    assert totals == [([0], [20]), ([20], [38]), ([38], [20])]


def test_the_race_follows_each_seat_in_the_order_of_its_turns():
    game = write(write(table(players=2), chance=20, ones=0, twos=4), BLEDAR, yahtzee=50)
    assert (replay.race(game, ADA), replay.race(game, BLEDAR)) == ([0, 20, 20, 24], [0, 50])


def test_the_bonus_comes_in_the_turn_that_earns_it():
    assert replay.race(write(table(), **THREE_OF_EACH), ADA) == [0, 3, 9, 18, 30, 45, 98]


def test_a_correction_changes_the_turn_in_which_the_box_was_written():
    game = write(table(), chance=20, ones=3, twos=4).play(Correct(ADA, "chance", 10))
    assert replay.race(game, ADA) == [0, 10, 13, 17]


def test_what_was_undone_or_erased_leaves_the_race_until_it_is_written_again():
    game = play(write(table(), chance=20, ones=3, twos=4), Undo(ADA), Erase(ADA, "chance"))
    assert replay.race(game, ADA) == [0, 3]
    assert replay.race(write(game, chance=9), ADA) == [0, 3, 12]


def test_a_joker_brings_its_100():
    game = enter(write(table("official"), yahtzee=50), "fours", "44444")
    assert replay.race(game, ADA) == [0, 50, 170]


def test_columns_count_with_their_multipliers():
    game = write(write(table("advanced"), ADA, "free", sixes=18), ADA, "announced", sixes=12)
    assert replay.race(game, ADA) == [0, 18, 54]


def test_a_latecomer_starts_from_nothing():
    game = write(table(players=2), chance=20).play(Join(CHIARA, "Chiara"))
    assert replay.race(game, CHIARA) == [0]
