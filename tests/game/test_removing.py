"""A player who was added by mistake."""

from tests.support.stories import ADA, BLEDAR, CHIARA, finish, play, table, why_not, write
from yahtzee import Game, dumps, loads
from yahtzee.moves import Join, Remove, Reorder, Return


def test_a_removed_seat_keeps_its_number_and_is_in_no_list():
    game = finish(play(table(players=3), Remove(BLEDAR), Join(3, "Dritë")))
    assert game.setup.order == (ADA, CHIARA, 3)
    assert game.ranking == game.winners == [ADA, CHIARA, 3]
    assert loads(dumps(game)) == game


def test_only_a_player_with_an_empty_card_can_be_removed_and_never_the_last():
    assert why_not(write(table(players=2), ones=0), Remove(ADA)) == "has_written"
    assert why_not(table(), Remove(ADA)) == "last_player"


def test_a_removed_player_can_return_to_their_place_in_the_order():
    game = play(table(players=3), Remove(BLEDAR), Reorder((2, 1, 0)), Return(BLEDAR))
    assert game.setup.order == (CHIARA, BLEDAR, ADA)


def test_nobody_is_numbered_after_a_removed_twin():
    assert Game.new("classic", ["Dee", "Dee"]).play(Remove(0)).setup.names[1] == "Dee"
