"""1,000 watchers of 250 games: the time from a tap to its event and to the fresh card, at p95."""

import asyncio
import importlib.util
import time
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks.support import report
from benchmarks.support.crowd import Crowd, Delays, p95
from benchmarks.support.processes import Running, running, server
from tests.support.postgres import Postgres, find_programs
from yahtzee.server.serving import allow_many_connections

GAMES = 250
RATE, SECONDS = 25, 10
ARRIVAL_SECONDS = 90


async def play(name: str, started: Running) -> Delays:
    def clocks() -> tuple[float, float, float]:
        return time.perf_counter(), started.cpu_seconds, time.process_time()

    crowd = Crowd(GAMES)
    await asyncio.wait_for(crowd.arrive(urlsplit(started.url).port or 0), ARRIVAL_SECONDS)
    before = clocks()
    delays = await crowd.play(RATE, SECONDS)
    wall, theirs, ours = (now - then for now, then in zip(clocks(), before, strict=True))
    crowd.leave()
    report.note(
        f"{name}, {RATE} moves a second",
        f"the server used {theirs / wall:.0%} of a core; the generator used {ours / wall:.0%}, "
        f"and was {p95(delays.lateness) * 1e3:.1f} ms late",
    )
    return delays


def measure(name: str, database: str | None, bare: Delays) -> None:
    with server(database) as started:
        delays = asyncio.run(play(name, started))
        events = f"{p95(delays.events) * 1e3:.1f} ms against {p95(bare.events) * 1e3:.1f} ms"
        report.note(f"{name}, event against a bare stream", events)
        report.amount(f"{name}, fresh card", p95(delays.cards) * 1e3, 300, "ms")
        report.amount(f"{name}, missed", delays.missed, 0, "changes")
        report.amount(f"{name}, memory", started.megabytes, 250, "MB")


def run() -> None:
    allow_many_connections()
    with (
        TemporaryDirectory() as folder,
        running("-m", "benchmarks.support.bare_server", f"{folder}/db") as started,
    ):
        bare = asyncio.run(play("a bare stream", started))
    measure("SQLite", None, bare)
    programs = find_programs()
    if programs is None or importlib.util.find_spec("psycopg") is None:
        report.note("PostgreSQL", "not installed, so not measured")
        return
    cluster = Postgres(programs, durable=True)
    try:
        cluster.start()
        measure("PostgreSQL", cluster.new_database(), bare)
    finally:
        cluster.remove()
