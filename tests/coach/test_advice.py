from statistics import mean

import pytest

from tests.coach.plays import TYPED, ending, self_play
from tests.support.cards import house, serbian
from tests.support.stories import ADA, dice, play, roll, table, write
from yahtzee import Announce, Game, Score, rules
from yahtzee.coach.advice import advice, expected, is_solved
from yahtzee.coach.odds import odds
from yahtzee.coach.review import reviews
from yahtzee.coach.turn import Fill, Hold, Position


def options(game, faces, rolls_left):
    seat = game.seats[ADA]
    return advice(seat).options(Position.of(seat, dice(faces), seat.rolls_allowed - rolls_left))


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


def test_a_straight_is_worth_what_its_roll_pays():
    game = ending(serbian(), "free.straight")
    assert [options(game, "23456", left)[0].points for left in (2, 1, 0)] == [66, 56, 46]
    assert options(game, "23455", 2)[0].expected == pytest.approx(56 / 3 + 2 / 3 * 46 / 3)


def test_the_odds_count_a_rolls_points_towards_a_limit():
    high = {"id": "high", "ways": [{"groups": [5], "points": 20}], "by_roll": [0, 20]}
    card = {"boxes": [{"id": "low", "ways": [{"sum": "all"}]}, high | {"above": "low"}]}
    assert chances(write(table(card), low=30), "44441", 1)["main", "high"] == pytest.approx(1 / 6)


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
    one_roll = Game.new(rules.definition_of("basic") | {"rolls": 1}, ["Ada"])
    assert chances(one_roll)["main", "yahtzee"] == pytest.approx(6 / 7776)


def test_the_odds_count_saved_rolls_and_those_of_the_last_turn():
    saved = play(table("maxi_yatzy"), roll("123456"), Score(ADA, "full_straight"))
    assert chances(saved, "444441", 1)["main", "yahtzee"] == pytest.approx(1 - (5 / 6) ** 4)
    last = ending(rules.definition_of("basic") | {"last_rolls": 4}, "yahtzee")
    assert chances(last, "44441", 1)["main", "yahtzee"] == pytest.approx(1 - (5 / 6) ** 3)


def test_a_typed_box_has_no_odds():
    assert list(chances(Game.new(TYPED, ["Ada"]))) == [("main", "sixes")]


def test_four_alike_on_the_first_roll_go_to_a_column_that_multiplies_them():
    best = options(table("advanced"), "66663", 2)[0]
    place = best.announce if isinstance(best, Hold) else best.place
    assert place.column.multiplier > 1


def test_after_an_announcement_only_its_box_is_offered():
    game = play(table("advanced"), roll("66663"), Announce(ADA, "yahtzee"))
    found = options(game, "66663", 2)
    assert found[0].held == (0, 1, 2, 3)
    assert [each.place.box.id for each in found if isinstance(each, Fill)] == ["yahtzee"]


def test_a_scratch_is_advised_where_points_would_block_a_better_box():
    game = ending("advanced", "free.minimum", "free.maximum")
    by_box = [(f.place.box.id, f.points) for f in options(game, "11112", 0)]
    assert by_box.index(("maximum", 0)) < by_box.index(("maximum", 6))


def test_a_saved_roll_is_worth_points():
    def after(*rolls):
        return expected(play(table("maxi_yatzy"), *rolls, Score(ADA, "full_straight")).seats[ADA])

    assert after(roll("123456")) > after(roll("111111"), roll("123456")) + 1


def test_a_first_roll_that_wins_generala_is_always_written():
    best = options(table("generala"), "66666", 2)[0]
    assert (best.place.box.id, best.wins) == ("yahtzee", True)


def test_a_renamed_card_is_advised_in_its_own_boxes():
    for card in ("official", rules.definition_of("official"), house("official", name="Ours")):
        game = table(card)
        assert options(game, "23456", 2)[0].place is game.rules.place("large_straight")


def test_a_house_card_is_not_valued_as_its_preset():
    richer = table(house("official", bonus={"at": 63, "points": 135}))
    assert not is_solved(richer.rules)
    assert expected(richer.seats[ADA]) > 254.6 + 50


def test_a_house_card_in_fixed_order_is_solved():
    game = table(house("basic", columns=[{"id": "main", "order": "up"}]))
    alone = (expected(ending("basic", box.id).seats[ADA]) for box in game.rules.boxes)
    assert is_solved(game.rules)
    assert expected(game.seats[ADA]) == pytest.approx(sum(alone), abs=1e-3)


def test_extra_points_in_an_upper_box_bring_the_bonus_nearer():
    def with_sixes(adjust):
        game = table("official").play(Score(ADA, "sixes", points=18, adjust=adjust))
        return expected(game.seats[ADA])

    assert with_sixes(1) == pytest.approx(with_sixes(None) + 1)
    assert with_sixes(5) > with_sixes(None) + 5 + 3


@pytest.mark.parametrize("rules", ["official", "advanced", "maxi_yatzy"])
def test_a_holds_endings_are_worth_what_the_hold_is(rules):
    seat = table(rules).seats[ADA]
    position = Position.of(seat, dice("662314")[: seat.card.rules.dice], 2)
    hold, last = advice(seat).hold(position, (0, 1)), position._replace(left=0)
    endings = advice(seat).endings(position, hold)
    worth = sum(e.chance * advice(seat).fill(last, e.place, e.points).expected for e in endings)
    assert worth == pytest.approx(hold.expected)
