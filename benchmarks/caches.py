"""Many long games in play, and a long history among other visitors."""

import random
from itertools import cycle, islice

from benchmarks import report, scorebook, tables
from benchmarks.phone import Cost, Phone, cpu, fresh_app, wall
from benchmarks.processes import server
from benchmarks.remote import RemotePhone
from yahtzee import Game, record
from yahtzee.store.history import CACHED_RESULTS

FEW, MANY = 25, 250


def moves_in_turn(phone: Phone, games: list[Game], way: str, chance: random.Random) -> list[Cost]:
    """One move at each table in turn, which is the hardest order for a cache."""
    send, costs = phone.tap if way == "page" else phone.post, []
    for at in islice(cycle(range(len(games))), MANY):
        games[at], cost = send(games[at], tables.next_score(games[at], chance))
        costs.append(cost)
    return costs


def long_games() -> None:
    chance = random.Random(1)
    at_move_600 = tables.played(tables.new("advanced", 4), 150, chance, rolls=3)
    with fresh_app() as (large, _), fresh_app() as (small, _):
        phones = {MANY: Phone(large), FEW: Phone(small)}
        games = {n: [phone.store(at_move_600) for _ in range(n)] for n, phone in phones.items()}
        for way in ("page", "API"):
            many, few = (cpu(moves_in_turn(phones[n], games[n], way, chance)) for n in phones)
            report.ratio(f"CPU of a move among {MANY} games against {FEW}, {way}", many, few, 2)
    with server() as started:
        phone, idle = RemotePhone(started.url), started.megabytes
        for _ in range(MANY):
            phone.ask(f"/api/games/{phone.store(record.dumps(at_move_600)).id}")
        report.amount("memory with them all", started.megabytes, 250, "MB", f"idle {idle:.0f} MB")


def long_history() -> None:
    with fresh_app() as (app, _):
        owner, visitor = Phone(app), Phone(app)
        scorebook.load(owner, CACHED_RESULTS)
        scorebook.load(visitor, 500)
        owner.ask("/history")
        alone = [owner.ask("/history") for _ in range(20)]
        pairs = [(visitor.ask("/history"), owner.ask("/history")) for _ in range(20)]
        what = f"a history of {CACHED_RESULTS:,} games after another visitor's, against alone"
        report.ratio(what, wall([pair[1] for pair in pairs]), wall(alone), 2)


def run() -> None:
    long_games()
    long_history()
