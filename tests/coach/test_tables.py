import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations, product
from statistics import mean, stdev

import pytest

from tests.coach.plays import SOLVED, ending, self_play
from tests.support.cards import house, serbian
from tests.support.stories import play
from yahtzee import Announce, Refused, Roll, Score, downloads
from yahtzee.coach.advice import advice, expected, source
from yahtzee.coach.training import build, solver
from yahtzee.coach.values import exact, files
from yahtzee.coach.values.positions import layout
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat, Turn
from yahtzee.rules import RULES, definition_of, find


def opening(rules):
    return expected(Seat(Card.blank(RULES[rules])))


def test_the_published_averages():
    assert round(opening("official"), 4) == 254.5877
    assert round(opening("yatzy"), 2) == 248.44


@pytest.mark.slow
def test_the_published_average_with_no_joker_and_no_yahtzee_bonus():
    plain = find({key: part for key, part in definition_of("official").items() if key != "joker"})
    assert round(solver.solve(layout(plain))[0, layout(plain).slot(0, 0)], 2) == 245.87


def test_the_tables_take_at_most_6_mb_and_a_network_200_kb():
    assert sum(files.path(RULES[rules]).stat().st_size for rules in files.EXACT) <= 6_000_000
    assert max(files.path(RULES[rules]).stat().st_size for rules in files.NETWORKS) <= 200_000


@pytest.mark.slow
@pytest.mark.parametrize("rules", files.EXACT)
def test_a_shipped_table_is_what_the_rules_give_today(rules):
    """After a change of the rules, `make tables` mends this."""
    card, chance = RULES[rules], random.Random(1)
    solved = solver.solve(layout(card))
    for share in (0.2, 0.5, 0.8) * 100:
        points = (chance.choice(b.values) if chance.random() < share else None for b in card.boxes)
        some = Card(card, tuple(points))
        assert exact.to_come(some) == pytest.approx(solved[layout(card).position(some)], abs=1e-4)


def test_a_table_that_is_built_can_be_read(tmp_path, monkeypatch):
    chance = {"id": "chance", "ways": [{"sum": "all"}], "by_roll": [4, 2]}
    card = find({"boxes": [{"id": "sixes", "face": 6}, chance]})
    monkeypatch.setattr(downloads, "FOLDER", tmp_path)
    files.write(card, build.table(card))
    searched = expected(Seat(Card.blank(card)))
    assert exact.to_come(Card.blank(card)) == pytest.approx(searched, abs=1e-4)


def test_a_table_for_other_rule_values_is_not_used(tmp_path, monkeypatch):
    changed = find(definition_of("classic") | {"bonus": {"at": 60, "points": 35}})
    table = files.path(RULES["classic"]).read_bytes()
    monkeypatch.setattr(downloads, "FOLDER", tmp_path)
    files.path(changed).write_bytes(table)
    with pytest.raises(RuntimeError, match="make tables"):
        exact.to_come(Card.blank(changed))


@cache
def throws(count):
    seen = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return {dice: times / 6**count for dice, times in seen.items()}


def brute_force(game, known):
    """The expected final total, from nothing but `game.play`."""
    seat, size = game.seats[0], game.rules.dice
    key = seat.card, seat.turn.saved
    if seat.card.full or key in known:
        return known.get(key, seat.card.total)

    def legal(position, moves):
        for move in moves:
            with suppress(Refused):
                yield position.play(move)

    @cache
    def holding(held, rolls, announced):
        thrown = throws(size - len(held)).items()
        return sum(p * best(tuple(sorted(held + dice)), rolls + 1, announced) for dice, p in thrown)

    @cache
    def best(hand, rolls, announced):
        rolled = play(game, Roll(0, hand), *announced, *[Roll(0, hand)] * (rolls - 1))
        places = rolled.seats[0].open()
        scores = (Score(0, p.box.id, p.column.id, points) for p in places for points in (None, 0))
        worth = [brute_force(after, known) for after in legal(rolled, scores)]
        if rolled.seats[0].rolls_left:
            holds = {held for count in range(size) for held in combinations(hand, count)}
            worth += [holding(held, rolls, announced) for held in holds]
            calls = (Announce(0, place.box.id) for place in rolled.seats[0].announceable())
            worth += [best(hand, rolls, (call,)) for call in calls]
        return max(worth)

    known[key] = holding((), 0, ())
    return known[key]


NEAR_THE_BONUS = {"ones": 2, "twos": 6, "threes": 9, "fours": 12, "fives": 15}
BY_ROLL = {"sixes": {"by_roll": [0, 6]}, "chance": {"by_roll": [9, 4, 2]}}
THREE_YAHTZEES = {"single_yahtzee": 50, "double_yahtzee": 50, "triple_yahtzee": 50}


@pytest.mark.parametrize(
    "game",
    [
        ending("basic", "full_house", "large_straight"),
        ending("classic", "yahtzee", "second_yahtzee", "sixes", **NEAR_THE_BONUS),
        ending("classic", "second_yahtzee", "small_straight", yahtzee=50),
        ending("official", "sixes", "large_straight", yahtzee=50, **NEAR_THE_BONUS),
        ending("official", "twos", "full_house"),
        ending("official", "yahtzee", "ones"),
        ending("yatzy", "two_pairs", "sixes", **NEAR_THE_BONUS),
        ending("kniffel", "ones", "chance", yahtzee=50),
        ending("kniffel", "full_house", "twos"),
        ending("generala", "straight", "four_of_a_kind"),
        ending("forced_yatzy", "chance", "yahtzee"),
        ending("triple", "single.fours", "triple.full_house", **THREE_YAHTZEES),
        ending("advanced", "announced.full_house", "first_roll.straight"),
        ending("advanced", "free.minimum", "announced.yahtzee", free_maximum=20),
        ending("yamb", "free.ones", "up.ones", free_maximum=28, free_minimum=8),
        ending("yamb_six", "announced.straight"),
        ending(house("generala", saves_rolls=True, rolls=2), "straight", "full_house"),
        ending(serbian(), "free.straight", "announced.straight"),
        ending(house("yatzy", BY_ROLL, rolls=4, last_rolls=2), "sixes", "chance", **NEAR_THE_BONUS),
    ],
    ids=repr,
)
def test_endgames_agree_with_a_search_through_the_game_itself(game):
    assert source(game.seats[0].card).is_exact
    assert expected(game.seats[0]) == pytest.approx(brute_force(game, {}), abs=1e-4)


@pytest.mark.parametrize("rules", SOLVED)
def test_the_plain_python_turn_agrees_with_the_table_that_numpy_built(rules):
    game = self_play(rules, 1, "easy")
    for place in game.rules.places:
        card = game.seats[0].card
        card = Card(
            card.rules, (*card.points[: place.index], *[None] * len(card.points[place.index :]))
        )
        assert advice(Seat(card)).average(Turn()) == pytest.approx(expected(Seat(card)), abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["official", "yatzy"])
def test_self_play_averages_what_the_table_says(rules):
    totals = [self_play(rules, seed, "perfect").totals[0] for seed in range(120)]
    assert abs(mean(totals) - opening(rules)) < 3 * stdev(totals) / len(totals) ** 0.5


def test_advice_needs_no_numpy():
    program = (
        "import sys, yahtzee; from yahtzee.coach.advice import expected;"
        "game = yahtzee.Game.new('advanced', ['Ada']); expected(game.play(game.roll(0)).seats[0]);"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
