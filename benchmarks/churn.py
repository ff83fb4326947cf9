"""10,000 streams opened and dropped: what the server has more of afterwards."""

import asyncio
import json
import socket
import struct
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks.support import raw_http, report, sample_games
from benchmarks.support.processes import Running, running
from yahtzee import record
from yahtzee.server.serving import allow_many_connections

STREAMS, AT_ONCE, GAMES = 10_000, 500, 50
WARM_ROUNDS = 3  # the allocator keeps the room that the first streams took
SLACK_MB = 2  # 200 bytes a stream
PATIENCE_SECONDS = 90
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


async def open_and_drop(port: int, urls: list[str]) -> None:
    """Half of the readers close their connections, and half reset them."""
    streams = [raw_http.Stream() for _ in range(AT_ONCE)]
    asked = [raw_http.request(f"{urls[at % len(urls)]}/events") for at in range(AT_ONCE)]
    await asyncio.gather(*(each.follow(port, asked[at]) for at, each in enumerate(streams)))
    for at, stream in enumerate(streams):
        if at % 2:
            raw = stream.transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        stream.transport.close()


async def count_resources(client: raw_http.Client, started: Running) -> dict[str, float]:
    await asyncio.sleep(1)  # for the server to see the last readers go
    alive = json.loads(await client.ask(raw_http.request("/api/alive")))
    return {**alive, "file handles": started.process.num_fds(), "MB": started.megabytes}


async def measure(started: Running) -> None:
    port, client = urlsplit(started.url).port or 0, raw_http.Client()
    await client.open(port)
    new = raw_http.request("/api/games", body=record.dumps(sample_games.new("classic", 4)))
    urls = [json.loads(await client.ask(new))["url"] for _ in range(GAMES)]
    counts = []
    for rounds in (WARM_ROUNDS, STREAMS // AT_ONCE):
        for _ in range(rounds):
            await open_and_drop(port, urls)
        counts.append(await count_resources(client, started))
    client.transport.close()
    before, after = counts
    for unit, count in after.items():
        beside = f"from {before[unit]:.4g} to {count:.4g}"
        report.amount("growth", count - before[unit], SLACK_MB if unit == "MB" else 0, unit, beside)


def run() -> None:
    allow_many_connections()
    with (
        TemporaryDirectory() as folder,
        running("-m", "benchmarks.support.counting_server", f"{folder}/games.sqlite3") as started,
    ):
        asyncio.run(asyncio.wait_for(measure(started), PATIENCE_SECONDS))
