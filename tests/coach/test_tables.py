import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from statistics import mean, stdev

import pytest

from tests.coach.plays import SOLVED, ending, self_play
from yahtzee import Refused, Roll, Score
from yahtzee.coach.advice import advice, expected
from yahtzee.coach.training import build
from yahtzee.coach.values import exact, files
from yahtzee.game.card import Card
from yahtzee.rules import RULES, definition, find


def opening(rules):
    return exact.to_come(Card.blank(RULES[rules]))


def test_the_published_averages():
    assert round(opening("official"), 4) == 254.5877
    assert round(opening("yatzy"), 2) == 248.44


@pytest.mark.slow
def test_the_published_average_with_no_joker_and_no_yahtzee_bonus():
    _, average = build.build(replace(RULES["official"], joker=None))
    assert round(average, 2) == 245.87


def test_the_tables_take_at_most_6_mb():
    assert sum(files.path(RULES[rules]).stat().st_size for rules in SOLVED) <= 6_000_000


@pytest.mark.slow
@pytest.mark.parametrize("rules", SOLVED)
def test_a_shipped_table_is_what_the_rules_give_today(rules, tmp_path, monkeypatch):
    """After a change of the rules, `make tables` mends this."""
    shipped, rebuilt, chance = RULES[rules], replace(RULES[rules]), random.Random(1)
    cards = [
        tuple(
            chance.choice(box.values) if chance.random() < share else None for box in shipped.boxes
        )
        for share in (0.2, 0.5, 0.8)
        for _ in range(100)
    ]
    before = [exact.to_come(Card(shipped, points)) for points in cards]
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    files.path(rebuilt).write_bytes(build.build(rebuilt)[0])
    assert [exact.to_come(Card(rebuilt, points)) for points in cards] == pytest.approx(
        before, abs=1e-4
    )


def test_a_table_for_other_rule_values_is_not_used(tmp_path, monkeypatch):
    changed = find(definition("classic") | {"bonus": {"at": 60, "points": 35}})
    table = files.read(RULES["classic"])
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    files.path(changed).write_bytes(table)
    with pytest.raises(RuntimeError, match="make tables"):
        exact.to_come(Card.blank(changed))


@cache
def throws(count):
    seen = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return {dice: times / 6**count for dice, times in seen.items()}


def brute_force(game, known):
    """The expected final total, from nothing but `game.play`."""
    card = game.seats[0].card
    if game.finished or card in known:
        return known.get(card, card.total)

    def scored(rolled):
        for box in game.rules.boxes:
            for points in (None, 0):
                try:
                    after = rolled.play(Score(0, box.id, points=points))
                except Refused:
                    continue
                yield brute_force(after, known)

    @cache
    def holding(held, rolls):
        thrown = throws(5 - len(held)).items()
        return sum(chance * best(tuple(sorted(held + dice)), rolls - 1) for dice, chance in thrown)

    @cache
    def best(hand, rolls):
        if not rolls:
            return max(scored(game.play(Roll(0, hand))))
        holds = (held for size in range(5) for held in combinations(hand, size))
        return max(best(hand, 0), *(holding(held, rolls) for held in holds))

    known[card] = holding((), 3)
    return known[card]


NEAR_THE_BONUS = {"ones": 2, "twos": 6, "threes": 9, "fours": 12, "fives": 15}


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
    ],
    ids=repr,
)
def test_endgames_agree_with_a_search_through_the_game_itself(game):
    assert expected(game.seats[0]) == pytest.approx(brute_force(game, {}), abs=1e-4)


@pytest.mark.parametrize("rules", SOLVED)
def test_the_plain_python_turn_agrees_with_the_table_that_numpy_built(rules):
    game = self_play(rules, 1, "easy")
    for place in game.rules.places:
        card = game.seats[0].card
        card = Card(
            card.rules, (*card.points[: place.index], *[None] * len(card.points[place.index :]))
        )
        first_roll = sum(
            chance * advice(card).options(hand, 2)[0].expected for hand, chance in throws(5).items()
        )
        assert first_roll == pytest.approx(card.total + exact.to_come(card), abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("rules", SOLVED)
def test_self_play_averages_what_the_table_says(rules):
    totals = [self_play(rules, seed, "perfect").totals[0] for seed in range(120)]
    assert abs(mean(totals) - opening(rules)) < 3 * stdev(totals) / len(totals) ** 0.5


def test_advice_needs_no_numpy():
    program = (
        "import sys, yahtzee; from yahtzee.coach.advice import expected;"
        "game = yahtzee.Game.new('yatzy', ['Ada']); expected(game.play(game.roll(0)).seats[0]);"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
