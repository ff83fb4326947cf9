"""PostgreSQL: many writers, each locking its game, and NOTIFY between processes."""

import hashlib
import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import psycopg
from psycopg.abc import Buffer, PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import ColumnElement, Connection, Table, create_engine, event, func, text
from sqlalchemy.dialects import postgresql
from sqlalchemy.engine import ExceptionContext

from yahtzee import ids
from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.database import Database, Unusable

T = TypeVar("T")

CONNECTIONS = 10
ANSWER_SECONDS = 5.0  # on top of the time that a statement may wait for a lock
CHANNEL = "yahtzee_changes"
_STOP_CHECK_SECONDS = 0.25
# A server that vanishes without closing its connections is noticed within about half a minute.
_DEFAULTS = {
    "connect_timeout": 5,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,  # milliseconds; keepalives do not cover data in flight
    "application_name": "yahtzee",
    "client_encoding": "utf8",
}
_FAULTS = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)
_LOCK = text("SELECT pg_advisory_xact_lock(CAST(:key AS bigint))")
_NOTIFY = text("SELECT pg_notify(:channel, :payload)")


class TimedConnection(psycopg.Connection[Any]):
    """Gives up on a server that has hung, or vanished behind a proxy."""

    answer_seconds: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        return super().wait(gen, interval, self.answer_seconds if timeout is None else timeout)


class _TextWithoutNul(StrDumperUnknown):
    """PostgreSQL refuses NUL in text. An id or code typed with one should just match nothing."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


def _reconnect_after_fault(context: ExceptionContext) -> None:
    """SQLAlchemy would keep a connection that timed out, or whose server became read-only."""
    if isinstance(context.original_exception, _FAULTS):
        context.is_disconnect = True


class Postgres(Database):
    # Whatever the server's default, a read after a lock must see what its last holder wrote.
    begin_statement = "BEGIN ISOLATION LEVEL READ COMMITTED"
    driver_error = psycopg.Error

    def __init__(self, url: str, patience: float) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:  # its message would repeat the password
            raise Unusable("The PostgreSQL URL is not valid.") from None
        self._options: dict[str, Any] = {**_DEFAULTS, **given}
        self._patience = patience
        self._sender = ids.fresh()
        engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=patience,
            pool_pre_ping=True,
            use_native_hstore=False,
            hide_parameters=True,
        )
        event.listen(engine, "handle_error", _reconnect_after_fault)
        name = f"{given.get('dbname', 'postgres')} on {given.get('host', 'this machine')}"
        super().__init__(name, engine)

    def _connect(self) -> TimedConnection:
        connection = TimedConnection.connect(autocommit=True, **self._options)
        connection.answer_seconds = self._patience + ANSWER_SECONDS
        connection.adapters.register_dumper(str, _TextWithoutNul)
        milliseconds = f"{self._patience * 1000:.0f}"
        connection.execute("SELECT set_config('lock_timeout', %s, false)", [milliseconds])
        return connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as connection:
            cast(TimedConnection, connection.connection.driver_connection).answer_seconds = None
            connection.detach()  # with no time limit, it must not go back to the pool
            self.lock(connection, "schema")
            yield connection

    @staticmethod
    def insert(table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def byte_length(self, text: ColumnElement[str]) -> ColumnElement[int]:
        return func.octet_length(text)

    def lock(self, connection: Connection, key: str) -> None:
        """An advisory lock, since a game that is not stored yet has no row to lock."""
        digest = hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest()
        connection.execute(_LOCK, {"key": int.from_bytes(digest, signed=True)})

    def notify(self, connection: Connection, changes: Sequence[Change]) -> None:
        for change in changes:
            payload = json.dumps([self._sender, *change])
            connection.execute(_NOTIFY, {"channel": CHANNEL, "payload": payload})

    def listen(self, changes: Changes, stop: threading.Event) -> None:
        with self._connect() as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            connection.answer_seconds = None  # a quiet channel is no fault
            self.publish_stored_versions(changes)  # what was sent before LISTEN is lost
            while not stop.is_set():
                for notice in connection.notifies(timeout=_STOP_CHECK_SECONDS):
                    sender, *change = json.loads(notice.payload)
                    if sender != self._sender:
                        changes.publish(Change(*change))

    def fault_code(self, error: BaseException) -> str | None:
        if isinstance(error, psycopg.errors.DiskFull):
            return "disk_full"
        return "unavailable" if isinstance(error, _FAULTS) else None
