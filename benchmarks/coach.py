"""Building the tables against a native solver, and what the coach's pages cost."""

import random
import subprocess
import sys
import time
from itertools import count
from statistics import median

from benchmarks import report, tables
from benchmarks.phone import TAP, Cost, Phone, fresh_app, wall
from yahtzee import Game
from yahtzee.coach import computer
from yahtzee.moves import Configure

OURS = """
from yahtzee.coach.build import build
from yahtzee.rules import RULES
for rules in ("official", "yatzy"):
    build(RULES[rules])
"""
NATIVE = """
from yatzy_solver import Solver, Variant
for rules in ("american", "yatzy-scandinavian"):
    Solver.build(Variant(rules))
"""
PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
START_UP = """
import sys, time
from unittest.mock import MagicMock
if sys.argv[1:]:
    for name in ("", ".advice", ".computer", ".odds", ".review", ".table"):
        sys.modules[f"yahtzee.coach{name}"] = MagicMock()
started = time.perf_counter()
from yahtzee.engine.app import create_engine_app, MemoryStore, Settings
create_engine_app(MemoryStore(), Settings())
print(time.perf_counter() - started)
"""


def python(*arguments: str) -> tuple[float, float]:
    """The seconds that a program takes, and the number that it prints."""
    started = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", *arguments], text=True)
    return time.perf_counter() - started, float(printed)


def building() -> None:
    (ours, peak), (native, native_peak) = python(OURS + PEAK), python(NATIVE + PEAK)
    report.ratio("building Official and Yatzy, against yatzy-solver", ours, native, 2)
    unit = 1e6 if sys.platform == "darwin" else 1e3
    report.amount(
        "its peak memory",
        peak / unit,
        1000,
        "MB",
        f"yatzy-solver takes {native_peak / unit:.0f} MB",
    )


def self_play(seed: int) -> Game:
    game, moves = tables.new("official", 2), count()
    while (seat := game.turn) is not None:
        game = game.play(computer.move(game, seat, "good", f"{seed} {next(moves)}"))
    return game


def pages(phone: Phone) -> None:
    """Every hint and review is of a position that the server has not seen."""
    chance = random.Random(1)
    taps, coached, hints, reviews = (list[Cost]() for _ in range(4))
    for seed in range(20):
        game = phone.store(tables.new("official", 2))
        with_coach = phone.store(tables.new("official", 2).play(Configure(coach=True)))
        while not game.finished:
            game, cost = phone.tap(game, tables.next_score(game, chance))
            taps.append(cost)
            dice = "".join(map(str, tables.hand(chance)))
            hints.append(phone.ask(f"/games/{with_coach.id}/hint?dice={dice}&roll=1", TAP))
            with_coach, cost = phone.tap(with_coach, tables.next_score(with_coach, chance))
            coached.append(cost)
        reviews.append(phone.ask(f"/games/{phone.store(self_play(seed)).id}/review", TAP))
    report.ratio("a hint, against a scoring tap", wall(hints), wall(taps), 10)
    report.ratio("a two-player review, against a hint", wall(reviews), wall(hints), 30)
    report.note(
        "a tap with the coach on", f"{wall(coached) * 1e3:.2f} ms against {wall(taps) * 1e3:.2f} ms"
    )


def start_up() -> None:
    pairs = [(python(START_UP)[1], python(START_UP, "without")[1]) for _ in range(9)]
    ours, without = (median(each) for each in zip(*pairs, strict=True))
    report.ratio("start-up, against one with the coach's modules left out", ours, without, 1.1)


def run() -> None:
    building()
    with fresh_app() as (app, _):
        pages(Phone(app))
    start_up()
