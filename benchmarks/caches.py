"""Many long games in play, and a long history among other visitors."""

import random
from dataclasses import replace
from itertools import cycle, islice

from sqlalchemy import select

from benchmarks import scorebook
from benchmarks.support import report, sample_games
from benchmarks.support.phone import Phone, fresh_app, wall
from benchmarks.support.processes import Running, server
from benchmarks.support.remote_phone import RemotePhone
from yahtzee import ids, record
from yahtzee.store.history import CACHED_RESULTS
from yahtzee.store.sql import schema

FEW, MANY = 25, 250


def cpu_of_moves(started: Running, count: int) -> list[float]:
    """The server's seconds for a tap, and for a move through the API, among so many long games."""
    chance, phone = random.Random(1), RemotePhone(started.url)
    at_move_600 = sample_games.played(sample_games.new("advanced", 4), 150, chance, rolls=3)
    text = record.dumps(at_move_600)
    games, seconds = [phone.store(text) for _ in range(count)], []
    phone.ask(f"/games/{games[0].id}")  # which compiles the templates
    for game in games:
        phone.ask(f"/api/games/{game.id}")
    for send in (phone.tap, phone.post):
        before = started.cpu_seconds
        for at in islice(cycle(range(count)), MANY):  # in turn, the hardest order for a cache
            score = replace(sample_games.next_score(games[at], chance), id=ids.fresh())
            send(games[at], score)
            games[at] = games[at].play(score)
        seconds.append((started.cpu_seconds - before) / MANY)
    return seconds


def long_games() -> None:
    with server() as small, server() as large:
        idle = large.megabytes
        costs = zip(cpu_of_moves(large, MANY), cpu_of_moves(small, FEW), strict=True)
        for way, (many, few) in zip(("page", "API"), costs, strict=True):
            report.ratio(f"CPU of a move among {MANY} games against {FEW}, {way}", many, few, 2)
        report.amount("memory with them all", large.megabytes, 250, "MB", f"idle {idle:.0f} MB")


def fill_history(phone: Phone, count: int) -> None:
    """Import one game, and copy the rows that a history reads. Importing all would take minutes."""
    scorebook.load(phone, 1)
    its_entry = select(schema.entries).filter_by(device=phone.device)
    with phone.app.extensions["store"].database.writing() as connection:
        entry = connection.execute(its_entry).mappings().one()
        game = connection.execute(select(schema.games).filter_by(id=entry["game"])).mappings().one()
        new_games, new_entries = [], []
        for _ in range(count - 1):
            new_id = ids.fresh()
            result = game["result"].replace(game["id"], new_id)
            new_games.append({**game, "id": new_id, "watch": ids.watch(new_id), "result": result})
            new_entries.append({**entry, "game": new_id})
        connection.execute(schema.games.insert(), new_games)
        connection.execute(schema.entries.insert(), new_entries)


def long_history() -> None:
    with fresh_app() as (app, _):
        owner, visitor = Phone(app), Phone(app)
        fill_history(owner, CACHED_RESULTS)
        fill_history(visitor, 500)
        first = owner.ask("/history")
        report.note("reading that history after a start", f"{first.wall * 1e3:.0f} ms")
        alone = [owner.ask("/history") for _ in range(20)]
        pairs = [(visitor.ask("/history"), owner.ask("/history")) for _ in range(20)]
        what = f"a history of {CACHED_RESULTS:,} games after another visitor's, against alone"
        report.ratio(what, wall([pair[1] for pair in pairs]), wall(alone), 2)


def run() -> None:
    long_games()
    long_history()
