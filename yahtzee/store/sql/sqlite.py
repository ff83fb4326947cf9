"""SQLite: one file, one writer at a time."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, LargeBinary, QueuePool, Table, create_engine, func
from sqlalchemy.dialects import sqlite

from yahtzee.store.protocol import Unavailable
from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.database import Database

POLL_SECONDS = 0.1
_RETRY_SECONDS = 0.001


class FileDeletedOrReplaced(sqlite3.OperationalError):
    """SQLite itself would go on writing to a file that no longer has a name."""


class WriteLock:
    """Lets in one writer at a time, among threads and among processes.

    SQLite releases its own write lock before the checkpoint that follows a commit, and before
    version 3.51.3 a write during that checkpoint can corrupt the file. So writers also lock an
    empty database beside it, which works on every system and ends when a process dies.
    """

    def __init__(self, path: Path, patience: float) -> None:
        self._patience = patience
        self._threads = threading.Lock()
        self._file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)

    @contextmanager
    def held(self) -> Iterator[None]:
        deadline = time.monotonic() + self._patience
        if not self._threads.acquire(timeout=self._patience):
            raise Unavailable("unavailable")
        try:
            while not self._try_to_lock_file():
                if time.monotonic() > deadline:
                    raise Unavailable("unavailable")
                time.sleep(_RETRY_SECONDS)  # SQLite's own waiting would block every greenlet
            try:
                yield
            finally:
                self._file.rollback()
        finally:
            self._threads.release()

    def _try_to_lock_file(self) -> bool:
        try:
            self._file.executescript("PRAGMA journal_mode=MEMORY; BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
            return False
        return True

    def close(self) -> None:
        self._file.close()


class Sqlite(Database):
    begin_statement = "BEGIN IMMEDIATE"
    driver_error = sqlite3.Error

    def __init__(self, path: Path, patience: float) -> None:
        self._path = path.resolve()
        self._patience = patience
        self._file_ids: dict[Path, tuple[int, int] | None] = {}
        self._kept_open = ExitStack()
        engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        super().__init__(str(path), engine)

    def _connect(self) -> sqlite3.Connection:
        self._check_files()  # or connecting would create a new, empty file
        connection = sqlite3.connect(
            self._path, timeout=self._patience, isolation_level=None, check_same_thread=False
        )
        connection.executescript("PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        return connection

    def _check_files(self) -> None:
        if any(_file_id(path) != known for path, known in self._file_ids.items()):
            raise FileDeletedOrReplaced

    def reading(self) -> Connection:
        self._check_files()
        return super().reading()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._write_lock.held():
            self._check_files()
            with super().writing() as connection:
                yield connection
            self._check_files()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        # While one connection stays open, SQLite keeps the -wal file, so both files keep their ids.
        first = self._kept_open.enter_context(closing(self._connect()))
        self._write_lock = WriteLock(Path(f"{self._path}-lock"), self._patience)
        self._kept_open.callback(self._write_lock.close)
        with self._write_lock.held():
            first.executescript("PRAGMA journal_mode=WAL; PRAGMA schema_version")
        self._file_ids = {path: _file_id(path) for path in (self._path, Path(f"{self._path}-wal"))}
        with self.writing() as connection:
            yield connection

    def close(self) -> None:
        super().close()
        self._kept_open.close()

    @staticmethod
    def insert(table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def byte_length(self, text: ColumnElement[str]) -> ColumnElement[int]:
        return func.length(text.cast(LargeBinary))  # octet_length needs SQLite 3.43

    def lock(self, connection: Connection, key: str) -> None:
        """Nothing to do, since there is no other writer."""

    def notify(self, connection: Connection, changes: Sequence[Change]) -> None:
        """Nothing to do, since the other processes poll the file."""

    def listen(self, changes: Changes, stop: threading.Event) -> None:
        seen = None
        with closing(self._connect()) as connection:
            while not stop.wait(POLL_SECONDS):
                if (now := connection.execute("PRAGMA data_version").fetchall()) != seen:
                    seen = now
                    self.publish_stored_versions(changes)

    def fault_code(self, error: BaseException) -> str | None:
        if getattr(error, "sqlite_errorname", None) == "SQLITE_FULL":
            return "disk_full"
        faults = (sqlite3.OperationalError, sqlite3.DatabaseError, FileDeletedOrReplaced)
        return "unavailable" if type(error) in faults else None


def _file_id(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
