"""The store on a phone: one device's games in memory, as the copies that its scripts keep."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from yahtzee import result
from yahtzee.store.copies import PROFILE, Copy
from yahtzee.store.games import unpack
from yahtzee.store.protocol import DeviceRow, Entry, GameRow, Rows, Sight, Unavailable

DEVICE = "this device"


class MemoryStore:
    """It is its own transaction, since the engine answers one request at a time."""

    def __init__(self) -> None:
        self._copies: dict[str, Copy] = {}
        self._revisions: dict[str, int] = {}
        self._revision = 0
        self._profile = "{}"
        self._written: set[str] = set()

    def load(self, kept: list[dict[str, Any]]) -> None:
        """Take in what changed in the device's storage."""
        for each in kept:
            if each["id"] == PROFILE:
                self._profile = each["profile"]
            else:
                self._keep(Copy(**{field: each[field] for field in Copy._fields if field in each}))

    def clear(self) -> None:
        """Forget all, ahead of loading it afresh."""
        self._copies, self._profile, self._written = {}, "{}", set()

    def take_writes(self) -> list[dict[str, Any]]:
        """What the device's storage must hold before the answer is shown."""
        written, self._written = self._written, set()
        profile = {"id": PROFILE, "profile": self._profile, "unsent": 1}
        return [profile if key == PROFILE else self._copies[key]._asdict() for key in written]

    @contextmanager
    def reading(self) -> Iterator[Rows]:
        yield self

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        before = dict(self._copies), self._profile, set(self._written)
        try:
            yield self
        except BaseException:
            self._copies, self._profile, self._written = before
            raise

    def _keep(self, copy: Copy) -> None:
        self._revision += 1
        self._copies[copy.id], self._revisions[copy.id] = copy, self._revision

    def _write(self, copy: Copy) -> None:
        self._keep(copy)
        self._written.add(copy.id)

    def game(self, game_id: str) -> GameRow | None:
        copy = self._copies.get(game_id)
        return GameRow(copy.id, copy.start, len(copy.moves), copy.last) if copy else None

    def sight(self, device: str, game_id: str) -> Sight:
        row = self.game(game_id)
        return Sight(row, self.entry(device, game_id), self._profile) if row else Sight()

    def moves(self, game_id: str, first: int, end: int) -> list[str]:
        return list(self._copies[game_id].moves[first:end])

    def size(self, game_id: str) -> int:
        return sum(len(move.encode()) for move in self._copies[game_id].moves)

    def result(self, game_id: str, version: int) -> str | None:
        copy = self._copies.get(game_id)
        return self._result(copy) if copy and len(copy.moves) == version else None

    def create(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        unsent = len(moves) + 1
        self._write(Copy(row.id, row.start, list(moves), row.last, result, unsent=unsent, new=True))

    def append(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        copy = self._copies[row.id]
        longer, unsent = [*copy.moves, *moves], copy.unsent + len(moves)
        self._write(copy._replace(moves=longer, last=row.last, result=result, unsent=unsent))

    def bury(self, game_id: str) -> None:
        self._write(Copy(game_id, None, [], None, None, unsent=1))

    def device(self, device: str) -> DeviceRow:
        return DeviceRow(self._revision, self._profile)

    def revise(self, device: str) -> int:
        return self._revision + 1  # which the entry that follows is given when it is kept

    def put_profile(self, device: str, profile: str) -> None:
        self._profile = profile
        self._written.add(PROFILE)

    def forget(self, device: str) -> None:
        """The tombstones stay, to tell the server."""
        for copy in [copy for copy in self._copies.values() if copy.start]:
            self.bury(copy.id)
        self.put_profile(device, "{}")

    def entry(self, device: str, game_id: str) -> Entry | None:
        copy = self._copies.get(game_id)
        return self._entry(copy) if copy and copy.listed else None

    def put_entry(self, entry: Entry) -> None:
        copy = self._copies[entry.game]
        listed = not entry.removed
        unsent = copy.unsent or int(listed != copy.listed)
        self._write(copy._replace(listed=listed, seat=entry.seat, unsent=unsent))

    def holders(self, game_id: str) -> list[Entry]:
        return [entry] if (entry := self.entry(DEVICE, game_id)) else []

    def entries(self, device: str, after: int = 0) -> list[tuple[Entry, str | None]]:
        newer = [copy for copy in self._copies.values() if self._revisions[copy.id] > after]
        return [(self._entry(copy), self._result(copy)) for copy in newer]

    def versions(self, device: str) -> list[tuple[Entry, GameRow]]:
        return [(entry, row) for entry, _ in self.entries(device) if (row := self.game(entry.game))]

    def playing(self, device: str) -> list[str]:
        return [text for entry, text in self._newest_first() if entry.playing]

    def recent(self, device: str, limit: int) -> list[str]:
        return [text for _, text in self._newest_first()[:limit]]

    def _newest_first(self) -> list[tuple[Entry, str]]:
        listed = [
            (entry, text) for entry, text in self.entries(DEVICE) if text and not entry.removed
        ]
        return sorted(listed, key=lambda each: (each[0].date, each[0].game), reverse=True)

    def _result(self, copy: Copy) -> str | None:
        """A move that the server answered comes without the result, which is then worked out."""
        copy = self._copies[copy.id]
        if copy.start and copy.result is None:
            brief = result.dumps(unpack(copy.start, copy.moves))
            copy = self._copies[copy.id] = copy._replace(result=brief)
        return copy.result

    def _entry(self, copy: Copy) -> Entry:
        brief = result.loads(text) if (text := self._result(copy)) else None
        date, playing = (
            (brief.date.timestamp(), brief.state == "playing") if brief else (0.0, False)
        )
        revision = self._revisions[copy.id]
        return Entry(DEVICE, copy.id, revision, date, playing, copy.seat, not copy.listed)

    def _needs_server(self, *_: object, **__: object) -> NoReturn:
        raise Unavailable("needs_server")

    watched = code = codes = put_code = drop_codes = _needs_server
