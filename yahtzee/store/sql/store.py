"""The store: transactions, faults and subscriptions over either database."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import exc

from yahtzee.store.protocol import Rows, Unavailable
from yahtzee.store.sql.changes import Changes, Subscriber
from yahtzee.store.sql.database import PATIENCE_SECONDS, Database, Unusable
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
    except (exc.DBAPIError, database.driver_error, Unavailable) as error:
        database.close()
        said = "it is locked" if isinstance(error, Unavailable) else str(_driver_error(error))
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
    only_appends = True

    def __init__(self, database: Database) -> None:
        self.database = database
        self.changes = Changes()
        self._stop = threading.Event()
        self._listener = threading.Thread(target=self._listen, name="changes", daemon=True)
        self._start_once = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[Rows]:
        with self._translating_errors(), self.database.reading() as connection:
            yield SqlRows(self.database, connection, writing=False)

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        with self._translating_errors(), self.database.writing() as connection:
            rows = SqlRows(self.database, connection, writing=True)
            yield rows
            self.database.notify(connection, rows.changes)
        for change in rows.changes:
            self.changes.publish(change)

    @contextmanager
    def subscribe(self, game_id: str, subscriber: Subscriber) -> Iterator[None]:
        """Call `subscriber` after each commit that changes the game, by any process.

        It must not block. Of several changes by other processes it may hear only the last, or
        hear them out of order. It may also hear the version that was already stored.
        """
        with self.changes.subscribe(game_id, subscriber):
            if self._start_once.acquire(blocking=False):
                self._listener.start()
            yield

    def close(self) -> None:
        self._stop.set()
        if self._listener.is_alive():
            self._listener.join(PATIENCE_SECONDS)
        self.database.close()

    def _listen(self) -> None:
        while not self._stop.is_set():
            try:
                self.database.listen(self.changes, self._stop)
            except (exc.DBAPIError, exc.TimeoutError, self.database.driver_error):
                self._stop.wait(RECONNECT_SECONDS)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        """Keep only the kind of a driver's error, since its message may hold an id."""
        try:
            yield
        except exc.TimeoutError:  # no pooled connection came free
            raise Unavailable("unavailable") from None
        except (exc.DBAPIError, self.database.driver_error) as error:
            cause = _driver_error(error)
            kind = getattr(cause, "sqlite_errorname", type(cause).__name__)
            if code := self.database.fault_code(cause):
                log.warning("The database failed: %s", kind)
                raise Unavailable(code) from None
            raise RuntimeError(f"the database refused a statement: {kind}") from None


def _driver_error(error: Exception) -> BaseException:
    return error.orig if isinstance(error, exc.DBAPIError) and error.orig else error
