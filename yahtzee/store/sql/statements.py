"""Every statement, compiled once for a database.

The text is then run on the driver itself: going through SQLAlchemy's engine would cost several
times what SQLite takes to answer.
"""

from collections.abc import Callable
from typing import Any

from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Dialect,
    Integer,
    LargeBinary,
    Select,
    Table,
    bindparam,
    false,
    func,
    literal_column,
    select,
    true,
)

from yahtzee.store.sql.schema import codes, devices, entries, games, moves


def _given(column: ColumnElement[Any], name: str) -> ColumnElement[bool]:
    return column == bindparam(name)


def _limited(query: Select[Any]) -> Select[Any]:
    # Without an offset, SQLAlchemy would add a parameter of its own for SQLite.
    return query.limit(bindparam("limit", type_=Integer)).offset(literal_column("0"))


class Statements:
    """Parameters are named, and an insert takes one for each column of its table."""

    def __init__(self, dialect: Dialect, insert: Callable[[Table], Any]) -> None:
        """`insert` is the dialect's own, which knows ON CONFLICT."""

        def sql(statement: ClauseElement) -> str:
            return str(statement.compile(dialect=dialect))

        def upsert(table: Table, *replaced: str, **computed: object) -> str:
            new = insert(table)
            changes = {name: new.excluded[name] for name in replaced} | computed
            return sql(new.on_conflict_do_update(index_elements=table.primary_key, set_=changes))

        game_row = games.c.id, games.c.start, games.c.version, games.c.last
        this_game = _given(games.c.id, "game")
        self.game = sql(select(*game_row).where(this_game))
        self.watched = sql(select(games.c.id).where(_given(games.c.watch, "watch")))
        at_version = _given(games.c.version, "version")
        self.result = sql(select(games.c.result).where(this_game, at_version))
        self.put_game = upsert(games, "start", "version", "last", "result")
        progress: dict[str, Any] = {name: bindparam(name) for name in ("version", "last", "result")}
        self.advance = sql(games.update().where(this_game).values(progress))

        its_moves = _given(moves.c.game, "game")
        span = moves.c.number >= bindparam("first"), moves.c.number < bindparam("end")
        self.moves = sql(select(moves.c.move).where(its_moves, *span).order_by(moves.c.number))
        if dialect.name == "sqlite":  # which has octet_length only from version 3.43
            move_bytes = func.length(moves.c.move.cast(LargeBinary))
        else:
            move_bytes = func.octet_length(moves.c.move)
        self.size = sql(select(func.sum(move_bytes)).where(its_moves))
        self.add_move = sql(moves.insert())
        self.drop_moves = sql(moves.delete().where(its_moves))

        this_device = _given(devices.c.id, "device")
        self.device = sql(select(devices.c.revision, devices.c.profile).where(this_device))
        self.revise = upsert(devices, revision=devices.c.revision + literal_column("1"))
        self.put_profile = upsert(devices, "profile")
        self.drop_device = sql(devices.delete().where(this_device))

        its_own, of_game = _given(entries.c.device, "device"), _given(entries.c.game, "game")
        kept = entries.c.removed == false()
        self.entry = sql(select(entries).where(its_own, of_game))
        self.put_entry = upsert(entries, "revision", "date", "playing", "seat", "removed")
        self.holders = sql(select(entries).where(of_game, kept))
        some = _limited(select(entries.c.game).where(its_own).correlate(None))
        self.drop_entries = sql(entries.delete().where(its_own, entries.c.game.in_(some)))

        seen = games.outerjoin(entries, its_own & (entries.c.game == games.c.id))
        seen = seen.outerjoin(devices, this_device)
        self.lookup = sql(
            select(entries, *game_row, devices.c.profile).select_from(seen).where(this_game)
        )

        listed = select().select_from(entries.join(games)).where(its_own)
        by_revision = listed.order_by(entries.c.revision)
        later = entries.c.revision > bindparam("after")
        self.entries = sql(by_revision.add_columns(entries, games.c.result).where(later))
        self.versions = sql(by_revision.add_columns(entries, *game_row))
        newest = (
            listed.add_columns(games.c.result)
            .where(kept, games.c.result.is_not(None))
            .order_by(entries.c.date.desc(), entries.c.game.desc())
        )
        self.playing = sql(newest.where(entries.c.playing == true()))
        self.recent = sql(_limited(newest))

        its_codes = _given(codes.c.target, "target")
        self.code = sql(select(codes).where(_given(codes.c.code, "code")))
        self.codes = sql(select(codes).where(its_codes).order_by(codes.c.expires))
        self.put_code = sql(insert(codes).on_conflict_do_nothing())
        self.drop_codes = sql(codes.delete().where(its_codes))
        self.drop_expired = sql(codes.delete().where(codes.c.expires <= bindparam("expired_by")))
