"""10,000 streams opened and dropped: what the server has more of afterwards."""

import asyncio
import json
import socket
import struct
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks import report, tables, wire
from benchmarks.processes import Running, running
from yahtzee import record
from yahtzee.server.serving import allow_many_connections

STREAMS, AT_ONCE, GAMES = 10_000, 500, 50
WARM_ROUNDS = 3  # the allocator keeps the room that the first streams took
SLACK_MB = 2  # 200 bytes a stream
PATIENCE_SECONDS = 90
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


async def come_and_go(port: int, urls: list[str]) -> None:
    """Half of the readers close their connections, and half reset them."""
    streams = [wire.Stream() for _ in range(AT_ONCE)]
    kinds = [f"{url}/events{query}" for query in ("", "?cards") for url in urls]
    asked = [wire.request(kinds[at % len(kinds)]) for at in range(AT_ONCE)]
    await asyncio.gather(*(each.follow(port, asked[at]) for at, each in enumerate(streams)))
    for at, stream in enumerate(streams):
        if at % 2:
            raw = stream.transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        stream.transport.close()


async def census(asker: wire.Asker, started: Running) -> dict[str, float]:
    await asyncio.sleep(1)  # for the server to see the last readers go
    alive = json.loads(await asker.ask(wire.request("/api/alive")))
    return {**alive, "file handles": started.process.num_fds(), "MB": started.megabytes}


async def measure(started: Running) -> None:
    port, asker = urlsplit(started.url).port or 0, wire.Asker()
    await asker.open(port)
    new = wire.request("/api/games", body=record.dumps(tables.new("classic", 4)))
    urls = [json.loads(await asker.ask(new))["url"] for _ in range(GAMES)]
    counts = []
    for rounds in (WARM_ROUNDS, STREAMS // AT_ONCE):
        for _ in range(rounds):
            await come_and_go(port, urls)
        counts.append(await census(asker, started))
    asker.transport.close()
    before, after = counts
    for unit, count in after.items():
        beside = f"from {before[unit]:.4g} to {count:.4g}"
        report.amount("growth", count - before[unit], SLACK_MB if unit == "MB" else 0, unit, beside)


def run() -> None:
    allow_many_connections()
    with (
        TemporaryDirectory() as folder,
        running("-m", "benchmarks.probed", f"{folder}/games.sqlite3") as started,
    ):
        asyncio.run(asyncio.wait_for(measure(started), PATIENCE_SECONDS))
