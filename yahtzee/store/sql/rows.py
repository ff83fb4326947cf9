"""The protocol's `Rows` in SQL, on one connection."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Select, Table, bindparam, false, func, select, true

from yahtzee import ids
from yahtzee.store.protocol import Code, DeviceRow, Entry, GameLookup, GameRow
from yahtzee.store.sql import schema
from yahtzee.store.sql.changes import Change
from yahtzee.store.sql.database import Database
from yahtzee.store.sql.schema import codes, devices, entries, games

_ENTRY_WIDTH = len(Entry._fields)
_GAME_COLUMNS = games.c.id, games.c.start, games.c.version, games.c.last
_NOT_REMOVED = entries.c.removed == false()

# Every tap runs these, so they are built once.
_THIS_GAME = games.c.id == bindparam("game")
_GAME = select(*_GAME_COLUMNS).where(_THIS_GAME)
_UPDATE_GAME = games.update().where(_THIS_GAME)
_THIS_DEVICE = devices.c.id == bindparam("device")
_DEVICE = select(devices.c.revision, devices.c.profile).where(_THIS_DEVICE)
_HOLDERS = select(entries).where(entries.c.game == bindparam("game"), _NOT_REMOVED)
_LOOKUP = (
    select(entries, *_GAME_COLUMNS, devices.c.profile)
    .select_from(games)
    .outerjoin(entries, (entries.c.game == games.c.id) & (entries.c.device == bindparam("device")))
    .outerjoin(devices, _THIS_DEVICE)
    .where(_THIS_GAME)
)


class SqlRows:
    def __init__(self, database: Database, connection: Connection, *, writing: bool) -> None:
        self._database = database
        self._connection = connection
        self._writing = writing
        self.changes: list[Change] = []

    def game(self, game_id: str) -> GameRow | None:
        self._lock(game_id)
        row = self._connection.execute(_GAME, {"game": game_id}).first()
        return GameRow(*row) if row else None

    def lookup(self, device: str, game_id: str) -> GameLookup:
        self._lock(game_id)
        row = self._connection.execute(_LOOKUP, {"device": device, "game": game_id}).first()
        if row is None:
            return GameLookup()
        entry = None if row.device is None else Entry(*row[:_ENTRY_WIDTH])
        return GameLookup(GameRow(*row[_ENTRY_WIDTH:-1]), entry, row.profile or DeviceRow().profile)

    def watched(self, watch_id: str) -> str | None:
        return self._text(select(games.c.id).filter_by(watch=watch_id))

    def moves(self, game_id: str, first: int, end: int) -> list[str]:
        number = schema.moves.c.number
        query = select(schema.moves.c.move).filter_by(game=game_id).order_by(number)
        return self._texts(query.where(number >= first, number < end))

    def will_read(self, game_ids: Sequence[str]) -> None:
        """A database has them at hand."""

    def size(self, game_id: str) -> int:
        total = func.sum(self._database.byte_length(schema.moves.c.move))
        return self._connection.scalar(select(total).where(schema.moves.c.game == game_id)) or 0

    def result(self, game_id: str, version: int) -> str | None:
        return self._text(select(games.c.result).filter_by(id=game_id, version=version))

    def create(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        self._put_game(row, result)
        self._add_moves(row, moves)

    def append(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        values = {"game": row.id, "version": row.version, "last": row.last, "result": result}
        self._write(_UPDATE_GAME, values)
        self._add_moves(row, moves)
        self.changes.append(Change(row.id, row.version))

    def announce(self, game_id: str) -> None:
        if row := self.game(game_id):
            self.changes.append(Change.to(row)._replace(is_news=True))

    def mark_deleted(self, game_id: str) -> None:
        self._put_game(GameRow(game_id, None, 0, None), None)
        self._write(schema.moves.delete().filter_by(game=game_id))
        self._write(codes.delete().filter_by(target=game_id))

    def device(self, device: str) -> DeviceRow:
        row = self._connection.execute(_DEVICE, {"device": device}).first()
        return DeviceRow(*row) if row else DeviceRow()

    def revise(self, device: str) -> int:
        new = {"id": device, **DeviceRow(revision=1)._asdict()}
        self._write(_revising(self._database.insert), new)
        return self.device(device).revision

    def put_profile(self, device: str, profile: str) -> None:
        new = {"id": device, **DeviceRow(profile=profile)._asdict()}
        self._write(_upsert(self._database.insert, devices, only="profile"), new)

    def forget(self, device: str) -> None:
        self._write(entries.delete().filter_by(device=device))
        self._write(devices.delete().filter_by(id=device))
        self._write(codes.delete().filter_by(target=device))

    def entry(self, device: str, game_id: str) -> Entry | None:
        query = select(entries).filter_by(device=device, game=game_id)
        row = self._connection.execute(query).first()
        return Entry(*row) if row else None

    def put_entry(self, entry: Entry) -> None:
        self._write(_upsert(self._database.insert, entries), entry._asdict())

    def holders(self, game_id: str) -> list[Entry]:
        rows = self._connection.execute(_HOLDERS, {"game": game_id})
        # Sorted here, since locks are taken in this order and a database's collation may differ.
        return sorted(Entry(*row) for row in rows)

    def entries(self, device: str, after: int = 0) -> list[tuple[Entry, str | None]]:
        query = _device_list(device, entries, games.c.result).where(entries.c.revision > after)
        rows = self._connection.execute(query.order_by(entries.c.revision))
        return [(Entry(*row[:_ENTRY_WIDTH]), row.result) for row in rows]

    def versions(self, device: str) -> list[tuple[Entry, GameRow]]:
        query = _device_list(device, entries, *_GAME_COLUMNS)
        rows = self._connection.execute(query.order_by(entries.c.revision))
        return [(Entry(*row[:_ENTRY_WIDTH]), GameRow(*row[_ENTRY_WIDTH:])) for row in rows]

    def playing(self, device: str) -> list[str]:
        return self._texts(_newest_results(device).where(entries.c.playing == true()))

    def recent(self, device: str, limit: int, until: float | None = None) -> list[str]:
        dated = true() if until is None else entries.c.date <= until
        return self._texts(_newest_results(device).where(dated).limit(limit))

    def code(self, code: str) -> Code | None:
        row = self._connection.execute(select(codes).filter_by(code=code)).first()
        return Code(*row) if row else None

    def codes(self, target: str) -> list[Code]:
        query = select(codes).filter_by(target=target).order_by(codes.c.expires)
        return [Code(*row) for row in self._connection.execute(query)]

    def put_code(self, code: Code) -> bool:
        insert = self._database.insert(codes).on_conflict_do_nothing()
        return self._write(insert.execution_options(preserve_rowcount=True), code._asdict()) == 1

    def drop_codes(self, expired_by: float, target: str | None = None) -> None:
        self._write(codes.delete().where(codes.c.expires <= expired_by))
        if target is not None:
            self._write(codes.delete().filter_by(target=target))

    def _lock(self, game_id: str) -> None:
        if self._writing:
            self._database.lock(self._connection, game_id)

    def _put_game(self, row: GameRow, result: str | None) -> None:
        new = {**row._asdict(), "watch": ids.watch(row.id), "result": result}
        self._write(_upsert(self._database.insert, games), new)
        self.changes.append(Change.to(row))

    def _add_moves(self, row: GameRow, moves: Sequence[str]) -> None:
        numbered = enumerate(moves, row.version - len(moves))
        if values := [{"game": row.id, "number": at, "move": move} for at, move in numbered]:
            self._write(schema.moves.insert(), values)

    def _text(self, query: Select[str]) -> str | None:
        return self._connection.scalar(query)

    def _texts(self, query: Select[Any]) -> list[str]:
        return list(self._connection.scalars(query).all())

    def _write(self, statement: Executable, values: Any = None) -> int:
        """Returns the number of rows that it changed."""
        if not self._writing:
            raise RuntimeError("reads never write: use writing()")
        return self._connection.execute(statement, values).rowcount


@cache
def _upsert(insert: Callable[[Table], Any], table: Table, only: str | None = None) -> Any:
    """Inserts a row. If its key is taken, it replaces that row's columns, or `only` one."""
    statement = insert(table)
    names = [only] if only else [column.name for column in table.c if not column.primary_key]
    changes = {name: statement.excluded[name] for name in names}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


@cache
def _revising(insert: Callable[[Table], Any]) -> Any:
    changes = {"revision": devices.c.revision + 1}
    return insert(devices).on_conflict_do_update(index_elements=[devices.c.id], set_=changes)


def _device_list(device: str, *columns: Any) -> Select[Any]:
    return select(*columns).select_from(entries.join(games)).where(entries.c.device == device)


def _newest_results(device: str) -> Select[Any]:
    return (
        _device_list(device, games.c.result)
        .where(_NOT_REMOVED, games.c.result.is_not(None))
        .order_by(entries.c.date.desc(), entries.c.game.desc())
    )
