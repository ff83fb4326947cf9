"""Many tables at once: a scorekeeper taps, and each player's phone gets its own card."""

import asyncio
import itertools
import json
import math
import random
import re
import time
import zlib
from dataclasses import dataclass, field
from urllib.parse import urlencode

from benchmarks.support import raw_http, sample_games
from benchmarks.support.phone import TAP
from yahtzee import Score, ids, record
from yahtzee.server.middleware import cookie

SEATS = 4
DRAIN_SECONDS = 10
RETRY_SECONDS = 2
_SHOWN = re.compile(rb'data-version="(\d+)"')
_FORM = "Content-Type: application/x-www-form-urlencoded\r\n"


def _new_device() -> str:
    """The headers of a new device. They include Chromium's own, which take time to parse."""
    headers = {
        **TAP,
        "Cookie": f"{cookie.NAME}={ids.fresh()}",
        "Yahtzee-Copies": "1",
        "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Mobile Safari/537.36",
        "Accept": "*/*",
        "Accept-Encoding": "gzip, deflate",
        "Accept-Language": "en-US,en;q=0.9",
        "Referer": "http://localhost/",
    }
    return "".join(f"{name}: {value}\r\n" for name, value in headers.items())


def p95(seconds: list[float]) -> float:
    return sorted(seconds)[len(seconds) * 95 // 100] if seconds else math.inf


@dataclass
class Delays:
    """Each runs from the tap, so it includes any wait for the table's previous answer."""

    expected: int = 0  # one for each move and watcher
    events: list[float] = field(default_factory=list)
    cards: list[float] = field(default_factory=list)
    lateness: list[float] = field(default_factory=list)  # of the generator's own taps

    @property
    def missed(self) -> int:
        return self.expected - min(len(self.events), len(self.cards))


class Watcher:
    """As static/js/play/live.js: it asks for its card after each event."""

    def __init__(self, table: "Table") -> None:
        self.stream, self.client = raw_http.Stream(self._hear), raw_http.Client()
        self._table = table
        self._announced = self._shown = 1  # the tap of `Table.set_up`
        self._fetching = False

    async def join(self, port: int, seat: int) -> None:
        url, headers = self._table.url, _new_device()
        self._refetch = raw_http.request(f"{url}?live=", headers)
        await self.client.open(port)
        await self.client.ask(raw_http.request(f"{url}/join", headers + _FORM, f"seat={seat}"))
        await self.client.ask(self._refetch)
        await self.stream.follow(port, raw_http.request(f"{url}/events?heartbeats", headers))

    def _hear(self, version: int) -> None:
        tapped, delays = self._table.tapped[version]
        delays.events.append(time.perf_counter() - tapped)
        self._announced = version
        self._catch_up()

    def _catch_up(self) -> None:
        if not self._fetching and self._announced > self._shown:
            self._fetching = True
            self.client.ask(self._refetch).add_done_callback(self._show)

    def _retry(self) -> None:
        self._fetching = False
        if not self.client.transport.is_closing():
            self._catch_up()

    def _show(self, answer: asyncio.Future[bytes]) -> None:
        if answer.exception():
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._retry)
            return
        self._count(answer.result())
        self._fetching = False
        self._catch_up()

    def _count(self, card: bytes) -> None:
        found = _SHOWN.search(zlib.decompressobj(31).decompress(card, 1000))
        assert found
        for version in range(self._shown + 1, int(found[1]) + 1):
            tapped, delays = self._table.tapped[version]
            delays.cards.append(time.perf_counter() - tapped)
            self._shown = version


class Table:
    def __init__(self, scores: list[Score]) -> None:
        self.url = ""
        self.tapped: dict[int, tuple[float, Delays]] = {}  # by the version that the tap makes
        self.client, self.watchers = raw_http.Client(), [Watcher(self) for _ in range(SEATS)]
        self._scores = scores
        self._headers = _new_device() + _FORM
        self._one_at_a_time = asyncio.Lock()

    async def set_up(self, port: int) -> None:
        await self.client.open(port)
        new = raw_http.request("/api/games", body=record.dumps(sample_games.new("classic", SEATS)))
        self.url = json.loads(await self.client.ask(new))["url"]
        await self.tap(Delays())  # the first tap also puts the game on the phone's list
        for seat, watcher in enumerate(self.watchers):
            await watcher.join(port, seat)

    async def tap(self, delays: Delays) -> None:
        number = len(self.tapped)
        self.tapped[number + 1] = time.perf_counter(), delays
        score = self._scores[number]
        form = {
            "seat": score.player,
            "after": f"m{number - SEATS}" if number >= SEATS else "",
            "place": f"{score.column}.{score.box}",
            "points": score.points,
            "move": f"m{number}",
        }
        sent = raw_http.request(f"{self.url}/score", self._headers, urlencode(form))
        async with self._one_at_a_time:
            while not self.client.transport.is_closing():
                try:
                    await self.client.ask(sent)
                    return
                except raw_http.Overloaded:
                    await asyncio.sleep(RETRY_SECONDS)


class Crowd:
    def __init__(self, games: int) -> None:
        self._chance = random.Random(1)
        played = (
            sample_games.played(sample_games.new("classic", SEATS), 99, self._chance)
            for _ in range(10)
        )
        scripts = [[move for move in game.moves if isinstance(move, Score)] for game in played]
        self._tables = [Table(scripts[at % len(scripts)]) for at in range(games)]
        self._next = itertools.cycle(self._tables)

    async def arrive(self, port: int) -> None:
        for at in range(0, len(self._tables), 10):
            await asyncio.gather(*(table.set_up(port) for table in self._tables[at : at + 10]))

    async def play(self, rate: int, seconds: int) -> Delays:
        """Taps come at random moments, whether or not the server keeps up."""
        delays, taps, start = Delays(rate * seconds * SEATS), [], time.perf_counter()
        for moment in sorted(self._chance.uniform(0, seconds) for _ in range(rate * seconds)):
            await asyncio.sleep(start + moment - time.perf_counter())
            delays.lateness.append(time.perf_counter() - start - moment)
            taps.append(asyncio.create_task(next(self._next).tap(delays)))
        while delays.missed and time.perf_counter() < start + seconds + DRAIN_SECONDS:
            await asyncio.sleep(0.05)
        for tap in taps:
            if tap.done():
                tap.result()
        return delays

    def leave(self) -> None:
        for table in self._tables:
            table.client.transport.close()
            for watcher in table.watchers:
                watcher.client.transport.close()
                watcher.stream.transport.close()
