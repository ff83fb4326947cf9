"""What Kniffel, Triple, Forced Yatzy, Maxi Yatzy, Yamb and Generala add to the rules."""

import pytest

from tests.support.cards import grandmas, house
from tests.support.stories import (
    ADA,
    BLEDAR,
    dice,
    enter,
    finish,
    play,
    roll,
    table,
    why_not,
    write,
    written,
)
from yahtzee import Announce, Score, Undo
from yahtzee.moves import Correct, Erase, Leave


def test_kniffels_joker_pays_a_box_in_full_only_when_it_earns_its_50():
    assert enter(write(table("kniffel"), yahtzee=50), "sixes", "22222").totals == [130]
    assert enter(write(table("kniffel"), yahtzee=0), "full_house", "22222").totals == [0]


def triple_with_yahtzees(*points):
    game = table("triple")
    for column, each in zip(("single", "double", "triple"), points, strict=False):
        game = write(game, column=column, yahtzee=each)
    return game


def test_triples_joker_waits_for_every_column_and_earns_the_multiplier_of_its_own():
    assert enter(triple_with_yahtzees(50, 50), "chance", "22222", "triple").totals == [180]
    assert enter(triple_with_yahtzees(50, 50, 50), "chance", "22222", "triple").totals == [630]
    assert enter(triple_with_yahtzees(50, 0, 50), "chance", "22222", "triple").totals == [230]


def test_a_free_joker_pays_a_fixed_score_once_no_box_of_its_face_is_open():
    game = triple_with_yahtzees(0, 0, 0)
    for column in ("single", "double", "triple"):
        assert enter(game, "full_house", "11111", "single").totals == game.totals
        game = write(game, column=column, ones=0)
    assert enter(game, "full_house", "11111", "single").totals == [25]


def test_a_plain_joker_scores_as_the_dice_lie():
    card = house(joker={"box": "yahtzee", "extra": 100, "kind": "plain"})
    assert enter(write(table(card), yahtzee=50, twos=0), "full_house", "22222").totals == [150]


def test_forced_yatzy_is_filled_from_the_top():
    game = write(table("forced_yatzy"), ones=2)
    assert why_not(game, Score(ADA, "threes", points=9)) == "card_in_order"


def test_maxi_saves_the_rolls_that_a_turn_leaves():
    game = play(table("maxi_yatzy"), roll("111234"), Score(ADA, "ones"))
    assert game.seats[ADA].rolls_left == 5
    unsaid = write(game, twos=4)
    assert unsaid.seats[ADA].rolls_left == 5
    used = unsaid.play(Score(ADA, "threes", points=9, rolls=5))
    assert why_not(used, Score(ADA, "fours", points=8, rolls=4)) == "bad_rolls"
    assert used.play(Undo(ADA)).seats[ADA].rolls_left == 5
    assert used.play(Erase(ADA, "threes")).seats[ADA].rolls_left == 3


def test_a_hand_has_as_many_dice_as_its_card():
    assert why_not(table("maxi_yatzy"), roll("12345")) == "bad_dice"
    assert why_not(table("classic"), Score(ADA, "chance", dice=dice("123456"))) == "bad_dice"


@pytest.mark.parametrize(
    ("points", "total"),
    [
        ({"ones": 3, "maximum": 26, "minimum": 8}, 57),
        ({"ones": 3, "maximum": 26}, 3),
        ({"ones": 3, "maximum": 26, "minimum": 0}, 3),
        ({"ones": 3, "maximum": 8, "minimum": 26}, 3),
        ({"maximum": 26, "minimum": 8}, 0),
    ],
)
def test_yamb_counts_max_minus_min_times_ones(points, total):
    assert write(table("yamb"), column="free", **points).totals == [total]


def test_six_dice_yamb_has_five_rolls_in_its_last_turn():
    full = finish(table("yamb_six"))
    assert full.play(Undo(ADA)).seats[ADA].rolls_left == 5
    assert play(full, Undo(ADA), Undo(ADA)).seats[ADA].rolls_left == 3


def test_real_dice_that_were_rolled_again_miss_the_announced_column():
    late = Score(ADA, "ones", "announced", 3, rolls=2)
    assert why_not(table("yamb"), late) == "first_roll_only"
    assert play(table("yamb"), Announce(ADA, "ones"), late).totals == [3]


def test_an_announced_box_of_an_ordered_column_stays_open():
    card = house("basic", columns=[{"id": "a", "order": "down", "takes": "announced"}])
    game = write(table(card), ones=1)
    assert why_not(game, Announce(ADA, "sixes")) == "card_in_order"
    game = play(game, Announce(ADA, "twos"), Erase(ADA, "ones"))
    assert write(game, twos=4).totals == [4]


def test_generala_pays_5_more_for_a_first_roll():
    game = table("generala")
    assert play(game, roll("33355"), Score(ADA, "full_house")).totals == [35]
    assert play(game, roll("12345"), roll("33355"), Score(ADA, "full_house")).totals == [30]
    assert enter(game, "full_house", "33355").totals == [30]
    assert game.play(Score(ADA, "full_house", dice=dice("33355"), rolls=1)).totals == [35]
    assert game.play(Score(ADA, "full_house", points=35, rolls=3)).totals == [35]


def test_a_generala_from_the_first_roll_wins_whatever_the_totals():
    game = write(table("generala", players=2), BLEDAR, sixes=30, fives=25)
    assert not write(game, yahtzee=50).finished
    won = game.play(Score(ADA, "yahtzee", points=50, rolls=1))
    assert won.summary() == {"totals": [50, 55], "turn": None, "finished": True, "winners": [ADA]}
    assert won.ranks == {ADA: 1, BLEDAR: 2}
    for taken_back in (Undo(ADA), Correct(ADA, "yahtzee", 0), Leave(ADA)):
        assert not won.play(taken_back).finished
    assert won.play(Score(BLEDAR, "yahtzee", points=50, rolls=1)).winners == [ADA, BLEDAR]


def test_a_typed_box_takes_points_also_after_a_roll_and_never_dice():
    rolled = table(grandmas()).play(roll("22446"))
    assert written(write(rolled, evens=999), "evens") == 999
    assert why_not(rolled, Score(ADA, "evens")) == "points_needed"
    assert why_not(rolled, Score(ADA, "evens", points=1000)) == "impossible_points"
