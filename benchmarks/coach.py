"""Building the tables against a native solver, and what the coach's pages cost."""

import gc
import random
import re
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from statistics import median

import psutil

from benchmarks.support import report, sample_games
from benchmarks.support.phone import TAP, Cost, Phone, cpu, fresh_app, wall
from benchmarks.support.processes import server
from benchmarks.support.remote_phone import RemotePhone
from benchmarks.waits import taps_during
from yahtzee import Game, record
from yahtzee.coach import advice, computer
from yahtzee.coach.values import network
from yahtzee.moves import Configure, Plan

ONWARD = re.compile(r'id="judge-on"[^>]*href="([^"]+)"')
UNPACKED = {"Accept-Encoding": "identity"}
OURS = """
from yahtzee.coach.training.build import table
from yahtzee.rules import RULES
for rules in ("official", "yatzy"):
    table(RULES[rules])
"""
NATIVE = """
from yatzy_solver import Solver, Variant
for rules in ("american", "yatzy-scandinavian"):
    Solver.build(Variant(rules))
"""


def time_and_memory(program: str) -> tuple[float, float]:
    """Its seconds and its peak in MB. Its own `ru_maxrss` would start from this process's."""
    started, peak = time.perf_counter(), 0
    with subprocess.Popen([sys.executable, "-c", program]) as child:
        process = psutil.Process(child.pid)
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    if child.returncode:
        raise RuntimeError("a solver failed")
    return time.perf_counter() - started, peak / 1e6


def building() -> None:
    (ours, peak), (native, native_peak) = time_and_memory(OURS), time_and_memory(NATIVE)
    report.ratio("building Official and Yatzy, against yatzy-solver", ours, native, 2)
    report.amount("its peak memory", peak, 1000, "MB", f"yatzy-solver takes {native_peak:.0f} MB")


def self_play(seed: int, rules: str = "official") -> Game:
    game, moves = sample_games.new(rules, 2), count()
    while (seat := game.turn) is not None:
        game = game.play(computer.move(game, seat, "good", f"{seed} {next(moves)}"))
    return game


def pages(phone: Phone) -> None:
    """Every hint and review is of a position that the server has not seen."""
    chance = random.Random(1)
    taps, hints, reviews = (list[Cost]() for _ in range(3))
    for seed in range(10):
        game = phone.store(sample_games.new("official", 2))
        with_coach = phone.store(sample_games.new("official", 2).play(Configure(coach=True)))
        while not game.finished:
            game, cost = phone.tap(game, sample_games.next_score(game, chance))
            taps.append(cost)
            dice = "".join(map(str, sample_games.hand(game, chance)))
            hints.append(phone.ask(f"/games/{with_coach.id}/hint?dice={dice}&rolls=1", TAP))
            with_coach, _ = phone.tap(with_coach, sample_games.next_score(with_coach, chance))
        reviews.append(phone.ask(f"/games/{phone.store(self_play(seed)).id}/review", TAP))
    report.ratio("a hint, against a scoring tap", wall(hints), wall(taps), 10)
    report.ratio("a two-player review, against a hint", wall(reviews), wall(hints), 30)


def first_hint(phone: Phone) -> float:
    """On Advanced, with nothing kept but the network's weights."""
    chance, taps, hints = random.Random(1), list[Cost](), list[Cost]()
    for _ in range(15):
        game = phone.store(sample_games.new("advanced", 2))
        taps.append(phone.tap(game, sample_games.next_score(game, chance))[1])
        game = phone.store(sample_games.new("advanced", 2).play(Configure(coach=True)))
        dice = "".join(map(str, sample_games.hand(game, chance)))
        advice._advice.cache_clear()
        network._shipped.cache_clear()
        network.to_come(game.seats[0].card)
        hints.append(phone.ask(f"/games/{game.id}/hint?dice={dice}&rolls=1", TAP))
    report.ratio("a hint on Advanced's first turn, against a tap", wall(hints), wall(taps), 30)
    return wall(hints)


def scores_with_chances(phone: Phone, rules: str, players: int) -> None:
    """Up to the last two turns, on two like games, of which one has the coach on."""
    chance, new = random.Random(players), sample_games.new(rules, players)
    games = [phone.store(new), phone.store(new.play(Configure(coach=True)))]
    plain, coached = list[Cost](), list[Cost]()
    while games[0].round <= len(new.rules.places) - 2:
        score = sample_games.next_score(games[0], chance)
        for at, costs in enumerate((plain, coached)):
            games[at], cost = phone.tap(games[at], score)
            costs.append(cost)
    what = f"a score with the chances of {players} players on {new.rules.name}, against none"
    report.ratio(what, cpu(coached), cpu(plain), 2)


def hints_to_win(phone: Phone, rules: str, games: int) -> None:
    """Each turn's first hint. An evening that counts totals has the same ones, for points."""
    chance, costs = random.Random(1), (list[Cost](), list[Cost]())
    for _ in range(games):
        new = sample_games.new(rules, 2).play(Configure(coach=True))
        pair = [phone.store(new), phone.store(new.play(Plan(3, "total")))]
        while not pair[0].finished:
            dice = "".join(map(str, sample_games.hand(new, chance)))
            score = sample_games.next_score(pair[0], chance)
            for at, game in enumerate(pair):
                advice._advice.cache_clear()
                network._shipped.cache_clear()
                advice.expected(game.seats[score.player])
                costs[at].append(phone.ask(f"/games/{game.id}/hint?dice={dice}&rolls=1", TAP))
                pair[at] = phone.tap(game, score)[0]
    what = f"a hint to win on {new.rules.name}, against one for points"
    report.ratio(what, cpu(costs[0]), cpu(costs[1]), 3)
    times = [to_win.cpu / usual.cpu for to_win, usual in zip(*costs, strict=True)]
    report.note("its worst turn", f"{max(times):.1f}x")


def playing_to_win(phone: Phone) -> None:
    for rules, players in (("official", 4), ("advanced", 4), ("classic", 100)):
        scores_with_chances(phone, rules, players)
    for rules, games in (("official", 3), ("yatzy", 3), ("advanced", 1)):
        hints_to_win(phone, rules, games)


def long_review(a_hint: float) -> None:
    played, pages = record.dumps(self_play(1, "advanced")), list[str]()
    with server() as started:
        owner, table = RemotePhone(started.url), RemotePhone(started.url)
        warm_up = owner.store(record.dumps(self_play(1)))  # the server compiles its templates
        owner.ask(f"/games/{warm_up.id}/review")
        pages.append(f"/games/{owner.store(played).id}/review")

        def review() -> None:
            while onward := ONWARD.search(owner.ask(pages[-1], headers=UNPACKED).decode()):
                pages.append(onward[1])

        usual = median(taps_during(lambda: time.sleep(2), table))
        began = time.perf_counter()
        gc.disable()  # a collection in this process would be counted as a wait
        longest = taps_during(review, table)[-1] - usual
        gc.enable()
        took = f"{time.perf_counter() - began:.1f} s in {len(pages)} requests"
    report.note("a two-player Advanced review, with another table tapping", took)
    report.ratio("that table's longest wait, against a hint", longest, a_hint, 1)


def run() -> None:
    building()
    with fresh_app() as (app, _):
        pages(Phone(app))
        playing_to_win(Phone(app))
        a_hint = first_hint(Phone(app))
    long_review(a_hint)
