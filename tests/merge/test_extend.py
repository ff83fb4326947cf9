"""Two phones wrote apart. Merging keeps all that it can."""

from dataclasses import replace

import pytest

from tests.support.scorebook import after, dated
from yahtzee import Adjust, Game, Roll, Score, Total, Undo
from yahtzee.game.players import Player
from yahtzee.merge import extend
from yahtzee.moves import Abandon, Clear, Correct, Erase, Join, Leave, Return

ADA, BEN = 0, 1


def table(rules="classic"):
    return dated(Game.new(rules, ["Ada", "Ben"]))


def score(box, points, column=None, seat=BEN):
    return Score(seat, box, column, points)


def card(game, seat=BEN):
    written = game.seats[seat].card
    return {p.box.id: written[p] for p in game.rules.places if written[p] is not None}


def merged(stored, incoming):
    """Also checks that a repeat, as after a lost answer, changes nothing."""
    first = extend(stored, incoming)
    again = extend(first.game, incoming)
    assert (again.game, again.refused) == (first.game, first.refused)
    return first.game, [clash.reason.code for clash in first.clashes]


def test_the_same_score_from_two_phones_is_one_and_what_follows_is_kept():
    start, full_house = table(), score("full_house", 25)
    more = {"ones": 3, "twos": 4, "threes": 9, "chance": 20}
    bens = after(start, full_house, *(score(*each) for each in more.items()))
    game, refused = merged(after(start, full_house), bens)
    assert (card(game), refused) == ({"full_house": 25, **more}, [])


def test_a_clash_holds_back_its_box_and_not_the_rest_of_the_card():
    start = table()
    bens = after(start, score("sixes", 18), score("ones", 3))
    game, refused = merged(after(start, score("sixes", 12)), bens)
    assert (card(game), refused) == ({"sixes": 12, "ones": 3}, ["box_filled"])


def test_a_clash_holds_back_the_box_that_depends_on_it():
    start = table()
    bens = after(start, score("yahtzee", 50), score("second_yahtzee", 100), score("ones", 3))
    game, refused = merged(after(start, score("yahtzee", 0)), bens)
    assert (card(game), refused) == ({"yahtzee": 0, "ones": 3}, ["box_filled", "needs_box"])


def test_a_joker_is_not_taken_for_the_same_points_without_its_hundred():
    start = after(table("official"), score("yahtzee", 50))
    bens = after(start, Score(BEN, "sixes", dice=[6] * 5))
    assert merged(after(start, score("sixes", 30)), bens)[1] == ["box_filled"]


def test_rolls_fall_with_their_score_and_the_next_turn_stands():
    start = table()
    first, second = Roll(BEN, [6, 6, 6, 1, 2]), Roll(BEN, [1, 1, 3, 4, 5])
    host = after(start, score("sixes", 12))
    game, refused = merged(
        host, after(start, first, Score(BEN, "sixes"), second, Score(BEN, "ones"))
    )
    assert (card(game), refused) == ({"sixes": 12, "ones": 2}, ["box_filled"])
    assert game.seats[BEN].turn.dice is None


def test_one_roll_is_not_scored_in_two_boxes():
    start = after(table(), Roll(BEN, [6, 6, 6, 1, 2]))
    game, refused = merged(after(start, Score(BEN, "sixes")), after(start, Score(BEN, "chance")))
    assert (card(game), refused) == ({"sixes": 18}, ["stale"])


def test_a_refused_score_that_was_undone_gives_its_dice_to_the_next():
    start = table()
    turn = Roll(BEN, [6, 6, 6, 1, 2]), Score(BEN, "sixes"), Undo(BEN), Score(BEN, "chance")
    game, refused = merged(after(start, score("sixes", 12)), after(start, *turn))
    assert (card(game), refused) == ({"sixes": 12, "chance": 21}, [])


def test_two_phones_that_undo_one_move_undo_it_once():
    start = after(table(), score("ones", 3), score("twos", 4))
    game, refused = merged(after(start, Undo(BEN)), after(start, Undo(BEN)))
    assert (card(game), refused) == ({"ones": 3}, [])
    rewritten = after(start, Undo(BEN), score("twos", 4))
    assert card(merged(rewritten, after(start, Undo(BEN)))[0]) == {"ones": 3, "twos": 4}


def test_an_undo_takes_back_its_own_move_and_not_a_later_one_from_another_phone():
    start = after(table(), score("ones", 3))
    game, refused = merged(after(start, score("twos", 4)), after(start, Undo(BEN)))
    assert (card(game), refused) == ({"twos": 4}, [])


@pytest.mark.parametrize(
    ("then", "refused"),
    [
        (Correct(BEN, "sixes", 12), []),
        (Erase(BEN, "sixes"), []),
        (Correct(BEN, "sixes", 24), ["stale"]),
    ],
)
def test_only_the_last_word_on_a_box_can_clash(then, refused):
    start = table()
    host = after(start, score("sixes", 12))
    assert merged(host, after(start, score("sixes", 18), then)) == (host, refused)


def test_erasing_a_score_that_both_phones_wrote_erases_it_for_good():
    start, sixes = table(), score("sixes", 18)
    assert card(merged(after(start, sixes), after(start, sixes, Erase(BEN, "sixes")))[0]) == {}


def test_undoing_a_score_that_both_phones_wrote_undoes_it():
    start, fives = table(), score("fives", 15)
    bens = after(start, fives, Undo(BEN), score("chance", 15))
    game, refused = merged(after(start, fives), bens)
    assert (card(game), refused) == ({"chance": 15}, [])


def test_a_roll_that_nobody_scored_holds_back_no_turn():
    start = table()
    turns = Roll(BEN, [6, 6, 6, 1, 2]), Score(BEN, "sixes"), score("ones", 3)
    game, refused = merged(after(start, Roll(BEN, [1, 2, 3, 4, 4])), after(start, *turns))
    assert (card(game), refused) == ({"sixes": 18, "ones": 3}, [])


def test_two_latecomers_in_one_seat_each_get_their_own():
    start = table()
    host = after(start, Join(2, "Cleo"), score("ones", 1, seat=2))
    game, refused = merged(host, after(start, Join(2, "Dee"), score("ones", 4, seat=2)))
    assert (game.setup.names[2:], game.totals[2:], refused) == (("Cleo", "Dee"), [1, 4], [])
    same, _ = merged(host, after(start, Join(2, "cleo"), score("twos", 4, seat=2)))
    assert same.totals[2:] == [5]


def test_what_both_phones_did_to_the_table_is_done_once():
    start = table()
    for move in (Leave(BEN), Abandon()):
        host = after(start, move)
        assert merged(host, after(start, move)) == (host, [])
    assert not merged(after(start, Leave(BEN)), after(start, Leave(BEN), Return(BEN)))[0].setup.left


def test_a_computer_does_not_get_its_turn_twice():
    people = table()
    with_robot = replace(people.start.setup, players=(Player("Ada"), Player("Robot", "easy")))
    start = Game.begin(replace(people.start, setup=with_robot))
    host = after(start, score("ones", 3))
    assert merged(host, after(start, score("twos", 4))) == (host, [])


def test_extra_points_from_two_phones_both_count():
    start = table()
    ours = after(start, score("ones", 3), Adjust(BEN, 5))
    game, refused = merged(ours, after(start, Adjust(BEN, -20), score("twos", 4)))
    assert (game.totals, refused) == ([0, -8], [])


def test_undoing_extra_points_leaves_what_another_phone_wrote_since():
    start = after(table(), Adjust(BEN, 50))
    game, refused = merged(after(start, score("ones", 3)), after(start, Undo(BEN)))
    assert (game.totals, refused) == ([0, 3], [])


def test_two_different_totals_for_one_card_clash_and_two_equal_ones_are_one():
    start = table()
    ours = after(start, Total(BEN, 200))
    assert merged(ours, after(start, Total(BEN, 200))) == (ours, [])
    assert merged(ours, after(start, Total(BEN, 210))) == (ours, ["stale"])


def test_another_number_is_not_taken_for_the_plain_score_beside_it():
    start = table()
    other = after(start, Score(BEN, "full_house", points=25, adjust=3))
    assert merged(after(start, score("full_house", 25)), other)[1] == ["box_filled"]


def test_a_score_is_kept_although_another_phone_used_its_saved_rolls():
    start = after(table("maxi_yatzy"), Score(BEN, "ones", points=3, rolls=1))
    ours = after(start, Score(BEN, "twos", points=4, rolls=5))
    game, refused = merged(ours, after(start, Score(BEN, "threes", points=9, rolls=5)))
    assert (game.totals, refused) == ([0, 16], [])


def test_what_others_wrote_while_a_first_roll_won_is_kept():
    start = table("generala")
    won = after(start, Score(ADA, "yahtzee", points=50, rolls=1))
    game, refused = merged(won, after(start, score("sixes", 30), score("fives", 25)))
    assert (game.totals, game.winners, refused) == ([50, 55], [ADA], [])


def test_dice_that_nobody_scored_are_cleared_without_a_score_being_made_up():
    start = table()
    game, _ = merged(after(start, Roll(BEN, [1, 2, 3, 4, 4])), after(start, score("ones", 0)))
    assert [type(move) for move in game.moves] == [Roll, Clear, Score]


def test_extra_points_that_two_phones_undid_are_taken_back_once():
    start = after(table(), Adjust(BEN, 50))
    one, other = after(start, Undo(BEN)), after(start, Undo(BEN))
    with_a_stand_in, _ = merged(after(start, score("ones", 3)), one)
    assert merged(with_a_stand_in, other)[0].totals == [0, 3]
    assert merged(other, with_a_stand_in)[0].totals == [0, 3]


def test_a_total_does_not_set_aside_boxes_that_its_phone_never_saw():
    start = after(table(), score("ones", 3))
    whole = after(start, score("twos", 4))
    assert merged(whole, after(start, Total(BEN, 200, aside=True))) == (whole, ["stale"])


def test_extra_points_that_two_phones_corrected_are_corrected_once():
    start = after(table(), Adjust(BEN, 100, id="typo"))
    one, other = (after(start, Adjust(BEN, -90, amends="typo")) for _ in range(2))
    assert merged(one, other) == (one, ["stale"])
    assert merged(start, other)[0].totals == [0, 10]
