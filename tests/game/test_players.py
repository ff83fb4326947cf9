import pytest

from tests.support.stories import ADA, BLEDAR, CHIARA, finish, refusal, roll, table, why_not, write
from yahtzee import Game, Score
from yahtzee.moves import Abandon, Configure, Join, Leave, Rename, Reorder, Resume, Return
from yahtzee.rules import RULES


@pytest.mark.parametrize("rules", RULES)
def test_basic_seats_four_and_the_others_a_hundred(rules):
    most = 4 if rules == "basic" else 100
    full = Game.new(rules, [""] * most)
    assert why_not(full, Join(most, "Late")) == "player_count"
    assert refusal(Game.new, rules, [""] * (most + 1)).code == "player_count"
    assert refusal(Game.new, rules, []).code == "player_count"


def test_only_basic_opens_with_virtual_dice():
    assert [rules for rules in RULES if table(rules).setup.virtual_dice] == ["basic"]


def test_switching_virtual_dice_makes_no_move_illegal():
    game = table("basic").play(Configure(virtual_dice=False))
    assert not game.setup.virtual_dice
    assert game.play(roll("12345")).play(Score(ADA, "chance")).totals == [15]


def test_the_starting_player_has_a_seat():
    assert refusal(table, players=2, first=2).code == "unknown_seat"


def test_a_latecomer_gets_the_next_seat_and_catches_up():
    game = write(write(table(players=2), ones=3), BLEDAR, ones=2)
    assert why_not(game, Join(BLEDAR, "Chiara")) == "seat_taken"

    game = game.play(Join(CHIARA, "Chiara"))
    assert (game.totals, game.turn) == ([3, 2, 0], CHIARA)
    assert write(game, CHIARA, ones=1).turn == ADA


def test_a_new_order_of_play_changes_no_seat_number():
    game = write(table(players=3), ones=3).play(Reorder((CHIARA, ADA, BLEDAR)))
    assert (game.totals, game.turn) == ([3, 0, 0], CHIARA)


@pytest.mark.parametrize("order", [(0,), (0, 0), (0, 2), (0, 1, 2)])
def test_an_order_names_each_seat_once(order):
    assert why_not(table(players=2), Reorder(order)) == "bad_order"


def test_someone_who_leaves_keeps_the_seat_is_skipped_and_cannot_win():
    game = write(table(players=2), yahtzee=50).play(Leave(ADA))
    assert write(game, BLEDAR, ones=1, twos=2).turn == BLEDAR
    assert why_not(game, Score(ADA, "ones", points=3)) == "has_left"
    assert (finish(game).totals, finish(game).winners) == ([50, 0], [BLEDAR])


def test_someone_who_left_can_come_back():
    game = table(players=2)
    assert why_not(game, Return(ADA)) == "has_not_left"
    assert game.play(Leave(ADA)).play(Return(ADA)).turn == ADA


def test_the_last_player_cannot_leave():
    assert why_not(table(players=2).play(Leave(ADA)), Leave(BLEDAR)) == "last_player"


def test_an_abandoned_game_takes_no_move_until_it_is_resumed():
    game = table().play(Abandon())
    assert why_not(game, Score(ADA, "ones", points=3)) == "abandoned"
    assert write(game.play(Resume()), ones=3).totals == [3]
    assert why_not(table(), Resume()) == "not_abandoned"


def test_a_finished_game_cannot_be_abandoned():
    assert why_not(finish(table()), Abandon()) == "finished"


def test_a_renamed_player_keeps_the_card():
    game = write(table(), ones=3).play(Rename(ADA, " Dritë "))
    assert (game.setup.names, game.totals) == (("Dritë",), [3])
