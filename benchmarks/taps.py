"""What a scoring tap costs the server. Medians, measured in turn with the baseline."""

import random
import sqlite3
from collections.abc import Callable
from pathlib import Path

from flask import Flask, request

from benchmarks.support import report, sample_games
from benchmarks.support.phone import Cost, Phone, cpu, fresh_app, wall
from yahtzee import Game, Score

Send = Callable[[Game, Score], tuple[Game, Cost]]


def bare_app(folder: Path) -> Flask:
    """One view that commits one row, on an open connection as durable as the app's."""
    app = Flask("bare")
    database = sqlite3.connect(folder / "bare.sqlite3")
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (points TEXT)"
    )

    @app.post("/")
    def commit() -> str:
        with database:
            database.execute("INSERT INTO moves VALUES (?)", [request.form["points"]])
        return "ok"

    return app


def against_bare(phone: Phone, bare: Phone, rules: str, chance: random.Random) -> None:
    ours, theirs = list[Cost](), list[Cost]()
    while len(ours) < 400:
        game = phone.store(sample_games.new(rules, 4))
        while not game.finished:
            game, cost = phone.tap(game, sample_games.next_score(game, chance))
            ours.append(cost)
            theirs.append(bare.ask("/", data={"points": "9"}))
    report.ratio(f"{rules} tap, against a bare commit", wall(ours), wall(theirs), 15)
    report.note("of which CPU", f"{cpu(ours) * 1e3:.2f} ms against {cpu(theirs) * 1e3:.2f} ms")


def first_and_last(phone: Phone, chance: random.Random) -> None:
    first, last = list[Cost](), list[Cost]()
    nearly_over = sample_games.played(sample_games.new("advanced", 4), 238, chance, rolls=3)
    for _ in range(20):
        game = phone.store(sample_games.new("advanced", 4))
        first.append(phone.tap(game, sample_games.next_score(game, chance))[1])
        game = phone.store(nearly_over)
        game, _ = phone.tap(game, sample_games.next_score(game, chance))
        last.append(phone.tap(game, sample_games.next_score(game, chance))[1])
    report.ratio("CPU of Advanced's last tap against its first", cpu(last), cpu(first), 1.5)


def many_and_few(phone: Phone, send: Send, way: str, chance: random.Random) -> None:
    costs: dict[int, list[Cost]] = {100: [], 4: []}
    games = {
        n: phone.store(sample_games.played(sample_games.new("advanced", n), 30 * n, chance))
        for n in costs
    }
    for _ in range(60):
        for players, game in games.items():
            games[players], cost = send(game, sample_games.next_score(game, chance))
            costs[players].append(cost)
    report.ratio(
        f"CPU of a move with 100 players against 4, {way}", cpu(costs[100]), cpu(costs[4]), 5
    )


def run() -> None:
    chance = random.Random(1)
    with fresh_app() as (app, folder):
        phone, bare = Phone(app), Phone(bare_app(folder))
        for rules in ("classic", "advanced"):
            against_bare(phone, bare, rules, chance)
        first_and_last(phone, chance)
        for way, send in (("page", phone.tap), ("API", phone.post)):
            many_and_few(phone, send, way, chance)
