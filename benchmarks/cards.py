"""What a tap costs on house rules, against the presets. Medians, measured in turn."""

import random

from benchmarks.support import report, sample_games
from benchmarks.support.phone import Cost, Phone, fresh_app, wall
from yahtzee import definition_of, limits
from yahtzee.rules import RulesLike
from yahtzee.rules.model import Definition

TAPS = 480  # a whole game of two on the largest card


def house_rules(preset: str) -> Definition:
    card = definition_of(preset)
    card["bonus"]["at"] -= 1
    return {**card, "name": "Ours", "based_on": preset}


def largest_card() -> Definition:
    """With a joker, so that late in the game the pickers offer it in every open box."""
    card = definition_of("maxi_yatzy")
    for at in range(limits.BOXES - len(card["boxes"])):
        way = {"run": 2 + at % 5, "sum": "all", "points": at}
        card["boxes"].append({"id": f"more{at}", "ways": [way]})
    columns = [{"id": f"c{at}", "multiplier": at + 1} for at in range(limits.COLUMNS)]
    return {**card, "columns": columns, "joker": {"box": "chance", "extra": 100, "kind": "free"}}


def compare(phone: Phone, what: str, ours: RulesLike, theirs: RulesLike, limit: float) -> None:
    chance, costs = random.Random(1), (list[Cost](), list[Cost]())
    games = [phone.store(sample_games.new(rules, 2)) for rules in (ours, theirs)]
    for _ in range(TAPS):
        for at, game in enumerate(games):
            game = phone.store(sample_games.new(game.rules, 2)) if game.finished else game
            games[at], cost = phone.tap(game, sample_games.next_score(game, chance))
            costs[at].append(cost)
    report.ratio(what, wall(costs[0]), wall(costs[1]), limit)


def run() -> None:
    with fresh_app() as (app, _):
        phone = Phone(app)
        for preset in ("classic", "advanced"):
            compare(
                phone, f"a tap on house rules, against {preset}", house_rules(preset), preset, 1.2
            )
        compare(phone, "a tap on the largest card, against advanced", largest_card(), "advanced", 3)
