"""The store on a phone: a line for each game, and the moves of those that a request opens."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NoReturn

from yahtzee.record import summary
from yahtzee.store.copies import PROFILE
from yahtzee.store.packing import unpack
from yahtzee.store.protocol import DeviceRow, Entry, GameLookup, GameRow, Rows, Unavailable

DEVICE = "this device"


class NotLoaded(Exception):
    """The request needs some games' moves. The scripts read them from storage, and ask again."""

    def __init__(self, game_ids: Sequence[str]) -> None:
        super().__init__()
        self.game_ids = game_ids


@dataclass(frozen=True)
class Head:
    """A copy without its moves. `copies.Copy` explains the other fields."""

    id: str
    start: str | None = None
    version: int = 0  # the number of moves
    size: int = 0  # their bytes
    last: str | None = None
    result: str | None = None
    listed: bool = False
    seat: int | None = None
    unsent: int = 0
    new: bool = False
    revision: int = 0

    @cached_property
    def date_and_playing(self) -> tuple[float, bool]:
        if self.result is None:
            return 0.0, False
        date, state = summary.date_and_state(self.result)
        return date.timestamp(), state == "playing"


_HEAD_FIELDS = tuple(field.name for field in fields(Head))


def _bytes(moves: Sequence[str]) -> int:
    return sum(len(move.encode()) for move in moves)


class MemoryStore:
    """It is its own transaction, since the engine answers one request at a time."""

    only_appends = False

    def __init__(self) -> None:
        self._heads: dict[str, Head] = {}
        self._moves: dict[str, list[str]] = {}
        self._revisions: dict[str, int] = {}
        self._revision = 0
        self._profile = "{}"
        self._written: set[str] = set()

    def load(self, kept: list[dict[str, Any]]) -> None:
        """Take in what changed in the device's storage. A copy with no result brings its moves."""
        for each in kept:
            if each["id"] == PROFILE:
                self._profile = each["profile"]
                continue
            head = Head(**{field: each[field] for field in _HEAD_FIELDS if field in each})
            if (moves := each.get("moves")) is not None:
                self._moves[head.id] = moves
                head = replace(head, version=len(moves), size=_bytes(moves))
                if head.start and head.result is None:
                    head = replace(head, result=summary.dumps(unpack(head.start, moves)))
            self._keep(head)

    def lend_moves(self, moves: dict[str, list[str]]) -> None:
        """Hold these games' moves and no others, so that memory does not grow with the history."""
        self._moves = dict(moves)

    def clear(self) -> None:
        """Forget all, ahead of loading it afresh."""
        self._heads, self._moves, self._profile, self._written = {}, {}, "{}", set()

    def take_writes(self) -> list[dict[str, Any]]:
        """What the device's storage must hold before the answer is shown."""
        written, self._written = self._written, set()
        return [self._to_store(key) for key in written]

    def _to_store(self, key: str) -> dict[str, Any]:
        if key == PROFILE:
            return {"id": PROFILE, "profile": self._profile, "unsent": 1}
        head = {field: getattr(self._heads[key], field) for field in _HEAD_FIELDS}
        return {**head, "moves": self._moves[key]} if key in self._moves else head

    @contextmanager
    def reading(self) -> Iterator[Rows]:
        yield self

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        before = dict(self._heads), dict(self._moves), self._profile, set(self._written)
        try:
            yield self
        except BaseException:
            self._heads, self._moves, self._profile, self._written = before
            raise

    def _keep(self, head: Head) -> None:
        self._revision += 1
        self._heads[head.id], self._revisions[head.id] = head, self._revision

    def _write(self, head: Head, moves: list[str] | None = None) -> None:
        if moves is not None:
            self._moves[head.id] = moves
            head = replace(head, version=len(moves), size=_bytes(moves))
        self._keep(head)
        self._written.add(head.id)

    def _all_moves(self, game_id: str) -> list[str]:
        self.will_read([game_id])
        return self._moves.get(game_id, [])

    def will_read(self, game_ids: Sequence[str]) -> None:
        heads = (self._heads[each] for each in game_ids if each in self._heads)
        if lacking := [head.id for head in heads if head.version and head.id not in self._moves]:
            raise NotLoaded(lacking)

    def game(self, game_id: str) -> GameRow | None:
        head = self._heads.get(game_id)
        return GameRow(head.id, head.start, head.version, head.last) if head else None

    def lookup(self, device: str, game_id: str) -> GameLookup:
        row = self.game(game_id)
        return GameLookup(row, self.entry(device, game_id), self._profile) if row else GameLookup()

    def moves(self, game_id: str, first: int, end: int) -> list[str]:
        return self._all_moves(game_id)[first:end]

    def size(self, game_id: str) -> int:
        return self._heads[game_id].size

    def result(self, game_id: str, version: int) -> str | None:
        head = self._heads.get(game_id)
        return head.result if head and head.version == version else None

    def create(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        head = Head(row.id, row.start, last=row.last, result=result)
        self._write(replace(head, unsent=len(moves) + 1, new=True), list(moves))

    def append(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        head = self._heads[row.id]
        head = replace(head, last=row.last, result=result, unsent=head.unsent + len(moves))
        self._write(head, [*self._all_moves(row.id), *moves])

    def announce(self, game_id: str) -> None:
        """No other phone listens to the engine."""

    def mark_deleted(self, game_id: str) -> None:
        self._write(Head(game_id, unsent=1), [])

    def device(self, device: str) -> DeviceRow:
        return DeviceRow(self._revision, self._profile)

    def revise(self, device: str) -> int:
        return self._revision + 1  # which the entry that follows is given when it is kept

    def put_profile(self, device: str, profile: str) -> None:
        self._profile = profile
        self._written.add(PROFILE)

    def forget(self, device: str) -> None:
        """The tombstones stay, to tell the server."""
        for head in [head for head in self._heads.values() if head.start]:
            self.mark_deleted(head.id)
        self.put_profile(device, "{}")

    def entry(self, device: str, game_id: str) -> Entry | None:
        head = self._heads.get(game_id)
        return self._entry(head) if head and head.listed else None

    def put_entry(self, entry: Entry) -> None:
        head, listed = self._heads[entry.game], not entry.removed
        unsent = head.unsent or int(listed != head.listed)
        self._write(replace(head, listed=listed, seat=entry.seat, unsent=unsent))

    def holders(self, game_id: str) -> list[Entry]:
        return [entry] if (entry := self.entry(DEVICE, game_id)) else []

    def entries(self, device: str, after: int = 0) -> list[tuple[Entry, str | None]]:
        newer = [head for head in self._heads.values() if self._revisions[head.id] > after]
        return [(self._entry(head), head.result) for head in newer]

    def versions(self, device: str) -> list[tuple[Entry, GameRow]]:
        return [(entry, row) for entry, _ in self.entries(device) if (row := self.game(entry.game))]

    def playing(self, device: str) -> list[str]:
        return [head.result or "" for head in self._newest_first() if head.date_and_playing[1]]

    def recent(self, device: str, limit: int, until: float | None = None) -> list[str]:
        heads = (h for h in self._newest_first() if until is None or h.date_and_playing[0] <= until)
        return [head.result or "" for head in heads][:limit]

    def _newest_first(self) -> list[Head]:
        listed = [head for head in self._heads.values() if head.listed and head.result]
        return sorted(listed, key=lambda head: (head.date_and_playing[0], head.id), reverse=True)

    def _entry(self, head: Head) -> Entry:
        revision = self._revisions[head.id]
        return Entry(DEVICE, head.id, revision, *head.date_and_playing, head.seat, not head.listed)

    def _needs_server(self, *_: object, **__: object) -> NoReturn:
        raise Unavailable("needs_server")

    watched = code = codes = put_code = drop_codes = _needs_server
