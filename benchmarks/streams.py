"""1,000 watchers of 250 games: the time from a tap to its event and to the fresh card, at p95."""

import asyncio
import importlib.util
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks import report
from benchmarks.crowd import Crowd, Delays, p95
from benchmarks.processes import Running, running, server
from tests.support.postgres import Postgres, find_programs
from yahtzee.server.serving import allow_many_connections

GAMES = 250
RATE, SECONDS = 100, 10
# With the first run, these stay within the 14,000 moves that the games have room for.
FASTER, SLOWER, STEP_SECONDS = (125, 150, 200, 250, 300, 400, 500), (75, 50, 25), 5
CARD_MS = 300
ARRIVAL_SECONDS = 60


@asynccontextmanager
async def crowd_at(started: Running, asks: bool = False) -> AsyncIterator[Crowd]:
    crowd = Crowd(GAMES, asks)
    await asyncio.wait_for(crowd.arrive(urlsplit(started.url).port or 0), ARRIVAL_SECONDS)
    try:
        await crowd.play(GAMES // 5, 5)  # a first tap also puts the game on the phone's list
        yield crowd
    finally:
        crowd.leave()


def holds(delays: Delays) -> bool:
    return not delays.missed and p95(delays.cards) * 1e3 <= CARD_MS


async def observed(crowd: Crowd, started: Running, rate: int, seconds: int) -> Delays:
    def clocks() -> tuple[float, float, float]:
        return time.perf_counter(), sum(started.process.cpu_times()[:2]), time.process_time()

    before = clocks()
    delays = await crowd.play(rate, seconds)
    wall, theirs, ours = (now - then for now, then in zip(clocks(), before, strict=True))
    report.note(
        f"{rate} moves a second",
        f"event {p95(delays.events) * 1e3:.1f} ms, card {p95(delays.cards) * 1e3:.1f} ms, "
        f"{delays.missed} missed; CPU: server {theirs / wall:.0%}, "
        f"generator {ours / wall:.0%} and {p95(delays.lateness) * 1e3:.1f} ms late",
    )
    return delays


async def asking(started: Running) -> float:
    """Every phone asks for its card after each event, as a program on the plain stream would."""
    async with crowd_at(started, asks=True) as crowd:
        return p95((await observed(crowd, started, RATE, SECONDS)).events)


async def measure(name: str, started: Running, bare: float) -> None:
    async with crowd_at(started) as crowd:
        delays = await observed(crowd, started, RATE, SECONDS)
        report.ratio(f"{name}, event against a bare stream", p95(delays.events), bare, 5)
        report.amount(f"{name}, fresh card", p95(delays.cards) * 1e3, CARD_MS, "ms")
        report.amount(f"{name}, missed", delays.missed, 0, "changes")
        report.amount(f"{name}, memory", started.megabytes, 250, "MB")
        rising = holds(delays)
        highest = RATE if rising else 0
        for rate in FASTER if rising else SLOWER:
            if held := holds(await observed(crowd, started, rate, STEP_SECONDS)):
                highest = rate
            if held != rising:
                break
        report.note(
            f"{name}, highest load with cards in time and none missed", f"{highest} a second"
        )


def run() -> None:
    allow_many_connections()
    report.note("bare stream", "Flask on gevent, committing one SQLite row a move")
    with (
        TemporaryDirectory() as folder,
        running("-m", "benchmarks.bare", f"{folder}/db") as started,
    ):
        bare = asyncio.run(asking(started))
    with server() as started:
        asyncio.run(measure("SQLite", started, bare))
    report.note("SQLite, every phone asking for its card", "pages do so only off their usual card")
    with server() as started:
        asyncio.run(asking(started))
    programs = find_programs()
    if programs is None or importlib.util.find_spec("psycopg") is None:
        report.note("PostgreSQL", "not installed, so not measured")
        return
    cluster = Postgres(programs, durable=True)
    try:
        cluster.start()
        with server(cluster.new_database()) as started:
            asyncio.run(measure("PostgreSQL", started, bare))
    finally:
        cluster.remove()
