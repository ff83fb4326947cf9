"""The store: transactions, faults and subscriptions over either database."""

import logging
import re
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from types import TracebackType
from urllib.parse import unquote

from sqlalchemy.exc import DBAPIError

from yahtzee.store.protocol import Rows, Unavailable
from yahtzee.store.sql.changes import Changes, Subscriber
from yahtzee.store.sql.database import PATIENCE_SECONDS, Connection, Database, Unusable
from yahtzee.store.sql.rows import SqlRows
from yahtzee.store.sql.sqlite import Sqlite
from yahtzee.store.sql.upgrade import upgrade

RECONNECT_SECONDS = 0.5
_URL = re.compile(r"([A-Za-z]\w+)(?:\+\w+)?://(.*)", re.DOTALL)

log = logging.getLogger(__name__)


def open_store(location: str | Path, patience: float = PATIENCE_SECONDS) -> "SqlStore":
    """The store at a SQLite path or URL or a PostgreSQL URL, with its schema up to date."""
    place = locate(str(location))
    database = Sqlite(place, patience) if isinstance(place, Path) else _postgres(place, patience)
    try:
        upgrade(database)
    except Unusable:
        database.close()
        raise
    except (DBAPIError, database.error, Unavailable) as error:
        database.close()
        cause = error.orig if isinstance(error, DBAPIError) else error
        said = "it is locked" if isinstance(cause, Unavailable) else str(cause)
        reason = " ".join(said.partition("\n")[0].split()).rstrip(".")
        raise Unusable(f"Cannot use the database {database.name}: {reason}.") from None
    return SqlStore(database)


def locate(location: str) -> Path | str:
    """A SQLite file, or a URL as PostgreSQL's driver takes it."""
    if url := _URL.fullmatch(location):
        scheme, rest = url[1].lower(), url[2]
        if scheme in ("postgres", "postgresql"):
            return f"postgresql://{rest}"
        if scheme != "sqlite" or rest[:1] not in ("", "/"):
            raise Unusable("The database is a file’s path, sqlite:///PATH or a postgresql:// URL.")
        location = unquote(rest[1:].partition("?")[0])
    if location in ("", ":memory:"):
        raise Unusable("The database must be a file: games kept in memory would be lost.")
    return Path(location).expanduser()


def _postgres(url: str, patience: float) -> Database:
    try:
        from yahtzee.store.sql.postgres import Postgres
    except ImportError:
        raise Unusable(
            'PostgreSQL needs its driver: pip install "yahtzee-scorekeeper[postgres]"'
        ) from None
    return Postgres(url, patience)


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.changes = Changes()
        self._stop = threading.Event()
        self._follower = threading.Thread(target=self._follow, name="changes", daemon=True)
        self._unstarted = threading.Lock()

    def reading(self) -> AbstractContextManager[Rows]:
        return _Reading(self.database)

    def writing(self) -> AbstractContextManager[Rows]:
        return _Writing(self.database, self.changes)

    @contextmanager
    def subscribe(self, game_id: str, subscriber: Subscriber) -> Iterator[None]:
        """Call `subscriber` after each commit that changes the game, by any process.

        It must not wait for anything. Changes made elsewhere may arrive merged into the last of
        them or out of order, and the version already stored may be reported once.
        """
        with self.changes.subscribe(game_id, subscriber):
            if self._unstarted.acquire(blocking=False):
                self._follower.start()
            yield

    def close(self) -> None:
        self._stop.set()
        if self._follower.is_alive():
            self._follower.join(PATIENCE_SECONDS)
        self.database.close()

    def _follow(self) -> None:
        while not self._stop.is_set():
            try:
                self.database.follow(self.changes, self._stop)
            except self.database.error:
                self._stop.wait(RECONNECT_SECONDS)


def _replacement(database: Database, error: Exception) -> Exception:
    """What to raise for a driver's error, whose own message may hold an id."""
    if code := database.fault(error):
        log.warning("The database failed: %s", database.describe(error))
        return Unavailable(code)
    return RuntimeError(f"the database refused a statement: {database.describe(error)}")


def _acquire(database: Database) -> Connection:
    try:
        return database.acquire()
    except database.error as error:
        raise _replacement(database, error) from None


def _spoils(database: Database, error: BaseException | None) -> bool:
    """An interruption may have come in the middle of a statement."""
    return error is not None and (
        isinstance(error, database.error) or not isinstance(error, Exception)
    )


class _Reading:
    """No transaction: each statement sees a committed state, which is all that is promised."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def __enter__(self) -> Rows:
        self._connection = _acquire(self._database)
        return SqlRows(self._database, self._connection, writing=False)

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        database = self._database
        database.release(self._connection, broken=_spoils(database, error))
        if isinstance(error, database.error):
            raise _replacement(database, error) from None


class _Writing:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    def __enter__(self) -> Rows:
        database = self._database
        self._connection = _acquire(database)
        try:
            database.begin(self._connection)
        except BaseException as error:
            database.release(self._connection, broken=True)
            if isinstance(error, database.error):
                raise _replacement(database, error) from None
            raise
        self._rows = SqlRows(database, self._connection, writing=True)
        return self._rows

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        database, broken = self._database, True  # closing a connection undoes its transaction
        followed = False
        try:
            if error is None:
                followed = self._commit()
                broken = False
            elif not _spoils(database, error):
                self._connection.execute("ROLLBACK")
                broken = False
        except database.error as failure:
            error = error or failure
        finally:
            database.release(self._connection, broken=broken)
            database.end()
        if isinstance(error, database.error):
            raise _replacement(database, error) from None
        if followed:
            time.sleep(0)  # the events go out before the writer's own card is rendered

    def _commit(self) -> bool:
        self._database.announce(self._connection, self._rows.changes)
        self._database.commit(self._connection)
        return sum(map(self._changes.publish, self._rows.changes)) > 0
