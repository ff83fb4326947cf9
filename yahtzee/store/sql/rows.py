"""The protocol's `Rows` on one connection."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from yahtzee import ids
from yahtzee.pacing import paced
from yahtzee.store.protocol import Code, DeviceRow, Entry, GameLookup, GameRow
from yahtzee.store.sql.changes import Change
from yahtzee.store.sql.database import Connection, Database

ENTRIES_DROPPED_AT_ONCE = 50
_ENTRY_WIDTH = len(Entry._fields)


def _entry(row: Sequence[Any]) -> Entry:
    return Entry(row[0], row[1], row[2], row[3], bool(row[4]), row[5], bool(row[6]))


class SqlRows:
    def __init__(self, database: Database, connection: Connection, *, writing: bool) -> None:
        self._database = database
        self._sql = database.statements
        self._connection = connection
        self._writing = writing
        self.changes: list[Change] = []

    def game(self, game_id: str) -> GameRow | None:
        self._lock(game_id)
        found = self._read(self._sql.game, {"game": game_id})
        return GameRow(*found[0]) if found else None

    def lookup(self, device: str, game_id: str) -> GameLookup:
        self._lock(game_id)
        found = self._read(self._sql.lookup, {"device": device, "game": game_id})
        if not found:
            return GameLookup()
        *both, profile = found[0]
        entry = None if both[0] is None else _entry(both)
        return GameLookup(GameRow(*both[_ENTRY_WIDTH:]), entry, profile or DeviceRow().profile)

    def watched(self, watch_id: str) -> str | None:
        found = self._texts(self._sql.watched, {"watch": watch_id})
        return found[0] if found else None

    def moves(self, game_id: str, first: int, end: int) -> list[str]:
        return self._texts(self._sql.moves, {"game": game_id, "first": first, "end": end})

    def size(self, game_id: str) -> int:
        return int(self._read(self._sql.size, {"game": game_id})[0][0] or 0)

    def result(self, game_id: str, version: int) -> str | None:
        found = self._texts(self._sql.result, {"game": game_id, "version": version})
        return found[0] if found else None

    def create(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        self._put_game(row, result)
        self._add_moves(row, moves)

    def append(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        values = {"game": row.id, "version": row.version, "last": row.last, "result": result}
        self._write(self._sql.advance, values)
        self._add_moves(row, moves)
        self.changes.append(Change(row.id, row.version))

    def mark_deleted(self, game_id: str) -> None:
        self._put_game(GameRow(game_id, None, 0, None), None)
        self._write(self._sql.drop_moves, {"game": game_id})
        self._write(self._sql.drop_codes, {"target": game_id})

    def device(self, device: str) -> DeviceRow:
        found = self._read(self._sql.device, {"device": device})
        return DeviceRow(*found[0]) if found else DeviceRow()

    def revise(self, device: str) -> int:
        self._write(self._sql.revise, {"id": device, **DeviceRow(revision=1)._asdict()})
        return self.device(device).revision

    def put_profile(self, device: str, profile: str) -> None:
        self._write(self._sql.put_profile, {"id": device, **DeviceRow(profile=profile)._asdict()})

    def forget(self, device: str) -> bool:
        values = {"device": device, "limit": ENTRIES_DROPPED_AT_ONCE}
        if self._write(self._sql.drop_entries, values) == ENTRIES_DROPPED_AT_ONCE:
            return True
        self._write(self._sql.drop_device, {"device": device})
        self._write(self._sql.drop_codes, {"target": device})
        return False

    def entry(self, device: str, game_id: str) -> Entry | None:
        found = self._read(self._sql.entry, {"device": device, "game": game_id})
        return _entry(found[0]) if found else None

    def put_entry(self, entry: Entry) -> None:
        self._write(self._sql.put_entry, entry._asdict())

    def holders(self, game_id: str) -> list[Entry]:
        # Sorted here, since locks are taken in this order and a database's collation may differ.
        return sorted(map(_entry, self._read(self._sql.holders, {"game": game_id})))

    def entries(self, device: str, after: int = 0) -> list[tuple[Entry, str | None]]:
        found = self._read_many(self._sql.entries, {"device": device, "after": after})
        return [(_entry(row), row[_ENTRY_WIDTH]) for row in found]

    def versions(self, device: str) -> list[tuple[Entry, GameRow]]:
        found = self._read_many(self._sql.versions, {"device": device})
        return [(_entry(row), GameRow(*row[_ENTRY_WIDTH:])) for row in found]

    def playing(self, device: str) -> list[str]:
        return self._texts(self._sql.playing, {"device": device})

    def recent(self, device: str, limit: int) -> list[str]:
        return self._texts(self._sql.recent, {"device": device, "limit": limit})

    def code(self, code: str) -> Code | None:
        found = self._read(self._sql.code, {"code": code})
        return Code(*found[0]) if found else None

    def codes(self, target: str) -> list[Code]:
        return [Code(*row) for row in self._read(self._sql.codes, {"target": target})]

    def put_code(self, code: Code) -> bool:
        return self._write(self._sql.put_code, code._asdict()) == 1

    def drop_codes(self, expired_by: float, target: str | None = None) -> None:
        self._write(self._sql.drop_expired, {"expired_by": expired_by})
        if target is not None:
            self._write(self._sql.drop_codes, {"target": target})

    def _lock(self, game_id: str) -> None:
        if self._writing:
            self._database.lock(self._connection, game_id)

    def _put_game(self, row: GameRow, result: str | None) -> None:
        values = {**row._asdict(), "watch": ids.watch(row.id), "result": result}
        self._write(self._sql.put_game, values)
        self.changes.append(Change.to(row))

    def _add_moves(self, row: GameRow, moves: Sequence[str]) -> None:
        numbered = enumerate(moves, row.version - len(moves))
        values = [{"game": row.id, "number": number, "move": move} for number, move in numbered]
        if len(values) == 1:
            self._write(self._sql.add_move, values[0])
        elif values:
            self._connection.cursor().executemany(self._sql.add_move, values)

    def _read(self, sql: str, values: Mapping[str, object]) -> list[Any]:
        # Reading to the end is what makes SQLite let go of its snapshot.
        found: list[Any] = self._connection.execute(sql, values).fetchall()
        return found

    def _read_many(self, sql: str, values: Mapping[str, object]) -> Iterable[Any]:
        """For a device's whole list, which may take too long to read without a pause."""
        cursor: Iterable[Any] = self._connection.execute(sql, values)
        return cursor if self._writing else paced(cursor)

    def _texts(self, sql: str, values: Mapping[str, object]) -> list[str]:
        return [row[0] for row in self._read(sql, values)]

    def _write(self, sql: str, values: Mapping[str, object]) -> int:
        if not self._writing:
            raise RuntimeError("reads never write: use writing()")
        count: int = self._connection.execute(sql, values).rowcount
        return count
