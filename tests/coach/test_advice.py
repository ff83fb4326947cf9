from statistics import mean

import pytest

from tests.coach.plays import ending, self_play
from tests.support.stories import ADA, dice, play, roll, table, write
from yahtzee import Announce, Game, Score, rules
from yahtzee.coach.advice import Fill, Hold, advice
from yahtzee.coach.odds import odds
from yahtzee.coach.review import reviews


def options(game, faces, rolls_left):
    return advice(game.seats[ADA].card).options(dice(faces), rolls_left)


def chances(game, faces="", rolls=0):
    found = odds(game.seats[ADA], dice(faces) or None, rolls)
    return {(place.column.id, place.box.id): chance for place, chance in found.items()}


def test_for_chance_alone_keep_fives_and_sixes_and_on_the_last_roll_fours_too():
    game = ending("basic", "chance")
    assert options(game, "14562", 2)[0] == Hold(pytest.approx(11 + 3 * 4.25), (2, 3))
    assert options(game, "14562", 1)[0] == Hold(pytest.approx(15 + 2 * 3.5), (1, 2, 3))


def test_a_large_straight_is_written_at_once():
    best = options(table("official"), "23456", 2)[0]
    assert isinstance(best, Fill)
    assert (best.place.box.id, best.points) == ("large_straight", 40)


def test_a_joker_is_offered_only_where_it_may_go():
    (only,) = options(write(table("official"), yahtzee=50), "44444", 0)
    assert (only.place.box.id, only.points) == ("fours", 20)


def test_each_different_hold_is_offered_once():
    held = [option.held for option in options(table(), "33335", 2) if isinstance(option, Hold)]
    assert len(held) == 5 * 2 - 1  # of the threes 0 to 4, the five or not, but never all


def test_the_known_odds_of_a_whole_turn():
    found = chances(table())
    assert found["main", "yahtzee"] == pytest.approx(2_783_176 / 6**10)
    assert found["main", "large_straight"] == pytest.approx(0.2611, abs=1e-4)
    assert found["main", "chance"] == pytest.approx(1)
    assert found["main", "second_yahtzee"] == 0


def test_the_odds_follow_the_rolls_left():
    yahtzee = [chances(table(), "44441", rolls)["main", "yahtzee"] for rolls in (1, 2, 3)]
    assert yahtzee == pytest.approx([11 / 36, 1 / 6, 0])


def test_a_joker_can_make_a_straight():
    game = ending("official", "large_straight")
    assert chances(game, "44444", 3)["main", "large_straight"] == 1


def test_advanced_odds_know_each_columns_rule():
    game = table("advanced")
    assert chances(game)["first_roll", "yahtzee"] == pytest.approx(6 / 7776)
    assert ("down", "yahtzee") not in chances(game)
    first, second = chances(game, "44441", 1), chances(game, "44441", 2)
    assert (first["first_roll", "yahtzee"], second["announced", "yahtzee"]) == (0, 0)
    assert first["announced", "yahtzee"] == pytest.approx(11 / 36)
    announced = play(game, roll("44441"), Announce(ADA, "yahtzee"), roll("44442", (0, 1, 2, 3)))
    assert chances(announced, "44442", 2) == {("announced", "yahtzee"): pytest.approx(1 / 6)}


def test_a_maximum_must_beat_the_minimum():
    game = write(table("advanced"), ADA, "free", minimum=29)
    assert chances(game, "66661", 2)["free", "maximum"] == pytest.approx(1 / 6)


def test_each_strength_gives_less_away_than_the_one_below():
    def given_away(strength):
        games = (self_play("classic", seed, strength) for seed in range(12))
        return -mean(reviews(game, [ADA])[ADA].sum("skill") for game in games)

    easy, good, perfect = map(given_away, ("easy", "good", "perfect"))
    assert easy > good + 20 > 30
    assert perfect == pytest.approx(0, abs=1e-6)


def test_the_odds_follow_the_cards_dice_and_rolls():
    assert chances(table("maxi_yatzy"), "444441", 1)["main", "yahtzee"] == pytest.approx(11 / 36)
    assert chances(table("yamb_six"), "444412", 2)["free", "yahtzee"] == pytest.approx(11 / 36)
    one_roll = Game.new(rules.definition("basic") | {"rolls": 1}, ["Ada"])
    assert chances(one_roll)["main", "yahtzee"] == pytest.approx(6 / 7776)


def test_the_odds_count_saved_rolls_and_those_of_the_last_turn():
    saved = play(table("maxi_yatzy"), roll("123456"), Score(ADA, "full_straight"))
    assert chances(saved, "444441", 1)["main", "yahtzee"] == pytest.approx(1 - (5 / 6) ** 4)
    last = ending(rules.definition("basic") | {"last_rolls": 4}, "yahtzee")
    assert chances(last, "44441", 1)["main", "yahtzee"] == pytest.approx(1 - (5 / 6) ** 3)


def test_a_typed_box_has_no_odds():
    card = {"boxes": [{"id": "sixes", "face": 6}, {"id": "evens", "typed": True}]}
    assert list(chances(Game.new(card, ["Ada"]))) == [("main", "sixes")]
