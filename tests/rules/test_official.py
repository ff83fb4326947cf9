import pytest

from tests.support.stories import ADA, enter, play, roll, table, why_not, write, written
from yahtzee import Score, Undo
from yahtzee.moves import Correct, Erase

FOURS = (4, 4, 4, 4, 4)


def card(**points):
    return write(table("official"), **points)


def test_a_first_yahtzee_is_no_joker():
    assert enter(card(), "large_straight", "44444").totals == [0]


def test_a_joker_earns_100_when_yahtzee_holds_50():
    assert enter(card(yahtzee=50), "fours", "44444").totals == [50 + 20 + 100]


def test_a_joker_earns_nothing_extra_when_yahtzee_was_scratched():
    assert enter(card(yahtzee=0), "fours", "44444").totals == [20]
    assert enter(card(yahtzee=0, fours=8), "large_straight", "44444").totals == [8 + 40]


@pytest.mark.parametrize("yahtzee", [0, 50])
def test_a_joker_must_go_in_its_own_upper_box(yahtzee):
    assert why_not(card(yahtzee=yahtzee), Score(ADA, "chance", dice=FOURS)) == "joker_upper"


def test_scratching_is_no_way_round_a_rolled_joker():
    game = card(yahtzee=50).play(roll("44444"))
    assert why_not(game, Score(ADA, "ones", points=0)) == "joker_upper"
    assert game.play(Score(ADA, "fours")).totals == [170]


@pytest.mark.parametrize(
    ("box", "points"),
    [
        ("full_house", 25),
        ("small_straight", 30),
        ("large_straight", 40),
        ("three_of_a_kind", 20),
        ("four_of_a_kind", 20),
        ("chance", 20),
    ],
)
def test_otherwise_a_lower_box_pays_in_full(box, points):
    assert written(enter(card(yahtzee=50, fours=8), box, "44444"), box) == points


def test_another_upper_box_is_the_last_resort_and_scores_0():
    game = card(yahtzee=50, fours=8, three_of_a_kind=0, four_of_a_kind=0, full_house=0)
    game = write(game, small_straight=0, large_straight=0)
    assert why_not(game, Score(ADA, "ones", dice=FOURS)) == "joker_lower"

    game = enter(write(game, chance=0), "ones", "44444")
    assert written(game, "ones") == 0
    assert game.totals == [50 + 8 + 100]


def test_points_alone_cannot_show_a_joker():
    assert card(yahtzee=50, fours=20).totals == [70]


def test_thirteen_yahtzees_make_1575():
    game = enter(card(), "yahtzee", "66666")
    for face, box in zip("123456", game.rules.upper, strict=True):
        game = enter(game, box.id, face * 5)
    for place in game.seats[ADA].open():
        game = enter(game, place.box.id, "66666")
    assert game.summary() == {"totals": [1575], "turn": None, "finished": True, "winners": [ADA]}
    assert game.seats[ADA].card.yahtzees == 13


def test_undoing_or_erasing_a_joker_takes_its_100():
    game = enter(card(yahtzee=50), "fours", "44444")
    assert game.play(Undo(ADA)).totals == game.play(Erase(ADA, "fours")).totals == [50]


def test_taking_away_the_50_takes_every_100():
    game = enter(enter(card(yahtzee=50), "fours", "44444"), "twos", "22222")
    assert game.seats[ADA].card.depending_on(game.rules.place("yahtzee")) == 200
    assert game.play(Correct(ADA, "yahtzee", 0)).totals == [30]
    assert play(game, Erase(ADA, "yahtzee"), Score(ADA, "yahtzee", points=50)).totals == [80]
