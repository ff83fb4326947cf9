import pytest

from tests.coach.claims import check_reasons
from tests.coach.plays import ending
from tests.support.cards import serbian
from tests.support.stories import ADA, enter, play, roll, table
from yahtzee import Score
from yahtzee.coach.review import reviews
from yahtzee.rules import RULES, find


@pytest.mark.parametrize("rules", [*RULES.values(), find(serbian())], ids=[*RULES, "house"])
def test_each_reason_is_true_and_accounts_for_most_of_the_cost(rules):
    kinds = check_reasons(rules, 40)
    assert kinds[None] < kinds.total() / 2


def reason_in(game):
    return reviews(game, [ADA])[ADA].decisions[0].reason


def test_the_odds_of_a_box():
    reason = reason_in(play(ending("basic", "yahtzee"), roll("44441"), roll("44412", (0, 1, 2))))
    assert (reason.kind, reason.place.box.id) == ("odds", "yahtzee")
    assert reason.better == pytest.approx(11 / 36)


def test_a_small_straight_that_is_kept_is_certain():
    game = ending("basic", "small_straight", "large_straight")
    reason = reason_in(play(game, roll("23455"), roll("66666")))
    assert (reason.kind, reason.place.box.id) == ("odds", "large_straight")
    assert reason.better == pytest.approx(5 / 9)


def test_the_100_for_another_yahtzee():
    game = play(ending("official", "chance", yahtzee=50), roll("11135"), roll("66665", (4,)))
    assert reason_in(game).kind == "joker"


def test_the_bonus():
    game = ending("official", "sixes", "chance", ones=3, twos=6, threes=9, fours=12, fives=15)
    assert reason_in(enter(game, "chance", "66655"))[:3] == ("bonus", 1, 0)


def test_a_bonus_that_is_earned_is_no_reason_though_it_doubles():
    upper = {"free_threes": 15, "free_fours": 20, "free_fives": 25}
    game = ending("advanced", "free.sixes", "free.minimum", **upper)
    game = game.play(Score(ADA, "minimum", "free", dice=(6, 6, 6, 6, 1)))
    assert reason_in(game)[:3] == ("points", 48, 25)


def test_staying_on_course_for_the_bonus():
    assert reason_in(enter(table("yatzy"), "sixes", "12266"))[:3] == ("par", 0, -6)


def test_a_box_worth_saving():
    reason = reason_in(enter(ending("basic", "ones", "chance"), "chance", "11223"))
    assert (reason.kind, reason.place.box.id) == ("saves_box", "chance")
