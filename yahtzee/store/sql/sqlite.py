"""SQLite: one file, one writer at a time."""

import json
import sqlite3
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy.dialects import sqlite

from yahtzee.store.protocol import Unavailable
from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.database import PATIENCE_SECONDS
from yahtzee.store.sql.statements import Statements

IDLE_CONNECTIONS = 8
POLL_SECONDS = 0.1
_RETRY_SECONDS = 0.001
_PRIMARY_CODE = 0xFF
# One statement for all the games with a subscriber, since it runs ten times a second under load.
_VERSIONS = (
    "SELECT id, CASE WHEN start IS NOT NULL THEN version END FROM games "
    "WHERE id IN (SELECT value FROM json_each(?))"
)


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & _PRIMARY_CODE


class FileDeletedOrReplaced(sqlite3.OperationalError):
    """SQLite itself would go on writing to a file that no longer has a name."""


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


class Turnstile:
    """Lets in one writer at a time, among threads and among processes.

    SQLite's own write lock is released before the checkpoint that follows a commit, and before
    version 3.51.3 a write during that checkpoint can corrupt the file. The lock between processes
    is that of an empty database beside it, since it works on every system and dies with its holder.
    """

    def __init__(self, path: Path, patience: float) -> None:
        self._patience = patience
        self._threads = threading.Lock()
        self._file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        self._ready = False

    def enter(self) -> None:
        deadline = time.monotonic() + self._patience
        if not self._threads.acquire(timeout=self._patience):
            raise Unavailable("unavailable")
        try:
            while not self._try_file():
                if time.monotonic() > deadline:
                    raise Unavailable("unavailable")
                time.sleep(_RETRY_SECONDS)  # SQLite's own waiting would stop every greenlet
        except BaseException:
            self._threads.release()
            raise

    def _try_file(self) -> bool:
        try:
            if not self._ready:
                self._file.execute("PRAGMA journal_mode=MEMORY")
                self._ready = True
            self._file.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True

    def leave(self) -> None:
        try:
            self._file.rollback()
        finally:
            self._threads.release()

    def close(self) -> None:
        self._file.close()


class Sqlite:
    dialect = "sqlite"
    error: type[Exception] = sqlite3.Error

    def __init__(self, path: Path, patience: float = PATIENCE_SECONDS) -> None:
        self.name = str(path)
        self.statements = Statements(sqlite.dialect(paramstyle="named"), sqlite.insert)
        self._path = path.resolve()
        self._patience = patience
        self._idle: list[sqlite3.Connection] = []
        self._turnstile: Turnstile | None = None
        self._holder: sqlite3.Connection | None = None
        self._files: dict[Path, tuple[int, int] | None] = {}

    def _note_files(self) -> None:
        # While one connection stays open, SQLite keeps its log, and no new file gets their numbers.
        self._holder = self.connect()
        self._holder.execute("PRAGMA schema_version").fetchall()
        self._files = {path: _identity(path) for path in (self._path, Path(f"{self._path}-wal"))}

    def _check_files(self) -> None:
        if any(_identity(path) != identity for path, identity in self._files.items()):
            raise FileDeletedOrReplaced

    def connect(self) -> sqlite3.Connection:
        self._check_files()
        connection = sqlite3.connect(
            self._path, timeout=self._patience, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA foreign_keys=ON")
        except BaseException:
            connection.close()
            raise
        return connection

    def acquire(self) -> sqlite3.Connection:
        self._check_files()
        try:
            return self._idle.pop()  # the last one used, whose page cache is still valid
        except IndexError:
            return self.connect()

    def release(self, connection: sqlite3.Connection, *, broken: bool) -> None:
        if broken or len(self._idle) >= IDLE_CONNECTIONS:
            connection.close()
        else:
            self._idle.append(connection)

    def begin(self, connection: sqlite3.Connection) -> None:
        # The first write is the one that checks the schema, before any other thread has the store.
        first = self._turnstile is None
        if self._turnstile is None:
            self._turnstile = Turnstile(Path(f"{self._path}-lock"), self._patience)
        self._turnstile.enter()
        try:
            if first:
                connection.execute("PRAGMA journal_mode=WAL").fetchall()
            connection.execute("BEGIN IMMEDIATE")
            if first:
                self._note_files()
        except BaseException:
            self._turnstile.leave()
            raise

    def commit(self, connection: sqlite3.Connection) -> None:
        connection.execute("COMMIT")
        self._check_files()

    def end(self) -> None:
        assert self._turnstile
        self._turnstile.leave()

    def lock(self, connection: sqlite3.Connection, key: str) -> None:
        """The only writer has every key already."""

    def announce(self, connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
        """The other processes see the file change."""

    def follow(self, changes: Changes, stop: threading.Event) -> None:
        connection, seen = self.connect(), None
        try:
            known: set[tuple[str, int | None]] = set()
            while not stop.wait(POLL_SECONDS):
                if (now := connection.execute("PRAGMA data_version").fetchall()) != seen:
                    seen = now
                    stored = set(connection.execute(_VERSIONS, [json.dumps(changes.games())]))
                    for game_id, version in stored - known:
                        changes.publish(Change(game_id, version))
                    known = stored
        finally:
            connection.close()

    def fault(self, error: Exception) -> str | None:
        if _code(error) == sqlite3.SQLITE_FULL:
            return "disk_full"
        blameless = (sqlite3.OperationalError, sqlite3.DatabaseError, FileDeletedOrReplaced)
        return "unavailable" if type(error) in blameless else None

    def describe(self, error: Exception) -> str:
        return str(getattr(error, "sqlite_errorname", type(error).__name__))

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        if self._holder:
            self._holder.close()
        if self._turnstile:
            self._turnstile.close()
