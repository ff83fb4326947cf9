"""PostgreSQL: many writers, each locking its game, and NOTIFY between processes."""

import hashlib
import json
import threading
from collections.abc import Sequence
from typing import Any, TypeVar

import psycopg
from psycopg.abc import Buffer, PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg.types.string import StrDumperUnknown
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from yahtzee import ids
from yahtzee.store.protocol import Unavailable
from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.database import PATIENCE_SECONDS, Unusable
from yahtzee.store.sql.rows import SqlRows
from yahtzee.store.sql.statements import Statements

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
_UNANSWERED = (TransactionStatus.ACTIVE, TransactionStatus.UNKNOWN)
_FAULTS = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)


class Connection(psycopg.Connection[Any]):
    """One that gives up on a server that has hung, or vanished behind a proxy."""

    answer_seconds: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        return super().wait(gen, interval, self.answer_seconds if timeout is None else timeout)


class _Text(StrDumperUnknown):
    """PostgreSQL refuses NUL in text. An id or code typed with one must just match nothing."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


def _alive(connection: Connection) -> bool:
    """Whether the server has not hung up, found with no round trip."""
    try:
        connection.pgconn.consume_input()  # its parting message
        connection.pgconn.consume_input()  # the end of the stream
    except psycopg.OperationalError:
        return False
    return True


class Postgres:
    dialect = "postgresql+psycopg"
    error: type[Exception] = psycopg.Error

    def __init__(self, url: str, patience: float = PATIENCE_SECONDS) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:  # whose message would repeat the password
            raise Unusable("The PostgreSQL URL is not valid.") from None
        self.name = f"{given.get('dbname', 'postgres')} on {given.get('host', 'this machine')}"
        dialect = PGDialect_psycopg(paramstyle="pyformat")  # type: ignore[no-untyped-call]
        self.statements = Statements(dialect, postgresql.insert)
        self._options: dict[str, Any] = {**_DEFAULTS, **given}
        self._patience = patience
        self._idle: list[Connection] = []
        self._room = threading.BoundedSemaphore(CONNECTIONS)
        self._sender = ids.fresh()

    def connect(self) -> Connection:
        """A connection whose statements may take any time, as a migration's do."""
        return self._connect(None)

    def _connect(self, answer_seconds: float | None) -> Connection:
        connection = Connection.connect(autocommit=True, **self._options)
        connection.answer_seconds = answer_seconds
        try:
            connection.adapters.register_dumper(str, _Text)
            connection.execute(
                "SELECT set_config('lock_timeout', %s, false)", [f"{self._patience * 1000:.0f}"]
            )
        except BaseException:
            connection.close()
            raise
        return connection

    def acquire(self) -> Connection:
        if not self._room.acquire(timeout=self._patience):
            raise Unavailable("unavailable")
        try:
            return self._reuse() or self._connect(self._patience + ANSWER_SECONDS)
        except BaseException:
            self._room.release()
            raise

    def _reuse(self) -> Connection | None:
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                return None
            if _alive(connection):
                return connection
            connection.close()

    def release(self, connection: Connection, *, broken: bool) -> None:
        if connection.info.transaction_status in _UNANSWERED:
            self.close()  # or each idle connection would make a request wait in turn
        if broken:
            connection.close()
        else:
            self._idle.append(connection)
        self._room.release()

    def begin(self, connection: Connection) -> None:
        # Whatever the server's default: a read after a lock must see what its last holder wrote.
        connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED")

    def commit(self, connection: Connection) -> None:
        connection.execute("COMMIT")

    def end(self) -> None:
        """The locks end with the transaction."""

    def lock(self, connection: Connection, key: str) -> None:
        """An advisory lock, since a game that is not stored yet has no row to lock."""
        digest = hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest()
        number = int.from_bytes(digest, signed=True)
        connection.execute("SELECT pg_advisory_xact_lock(%s::bigint)", [number])

    def announce(self, connection: Connection, changes: Sequence[Change]) -> None:
        for change in changes:
            payload = json.dumps([self._sender, *change])
            connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])

    def follow(self, changes: Changes, stop: threading.Event) -> None:
        with self.connect() as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            # What was sent while nobody listened is lost.
            changes.refresh(SqlRows(self, connection, writing=False).game)
            while not stop.is_set():
                for notice in connection.notifies(timeout=_STOP_CHECK_SECONDS):
                    sender, game_id, version = json.loads(notice.payload)
                    if sender != self._sender:
                        changes.publish(Change(game_id, version))

    def fault(self, error: Exception) -> str | None:
        if isinstance(error, psycopg.errors.DiskFull):
            return "disk_full"
        return "unavailable" if isinstance(error, _FAULTS) else None

    def describe(self, error: Exception) -> str:
        return type(error).__name__

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
