"""What SQLite and PostgreSQL share, and what each must do in its own way."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Table, case, event, select

from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.schema import games

# How long a request waits for a lock or a connection before it is told to try again.
PATIENCE_SECONDS = 10


class Unusable(Exception):
    """The store cannot be opened. The message is one line, for whoever starts the server."""


class Database(ABC):
    begin_statement: str
    driver_error: type[Exception]

    def __init__(self, name: str, engine: Engine) -> None:
        """The engine's connections must be in autocommit, so that only writes get a transaction."""
        self.name = name  # shown to people, so it has no password
        self.engine = engine
        self._writer = engine.execution_options()  # the same pool, with events of its own
        event.listen(self._writer, "begin", self._begin)

    def _begin(self, connection: Connection) -> None:
        connection.exec_driver_sql(self.begin_statement)

    def reading(self) -> Connection:
        return self.engine.connect()

    def writing(self) -> AbstractContextManager[Connection]:
        return self._writer.begin()

    def close(self) -> None:
        self.engine.dispose()

    def publish_stored_versions(self, changes: Changes) -> None:
        """Publish the stored version of every game that has a subscriber."""
        version = case((games.c.start.is_not(None), games.c.version))
        query = select(games.c.id, version).where(games.c.id.in_(changes.games()))
        with self.reading() as connection:
            for row in connection.execute(query):
                changes.publish(Change(*row))

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """The store's first transaction. It may take any time, and keeps other migrations out."""

    @staticmethod
    @abstractmethod
    def insert(table: Table) -> Any:
        """An insert that knows ON CONFLICT."""

    @abstractmethod
    def byte_length(self, text: ColumnElement[str]) -> ColumnElement[int]: ...

    @abstractmethod
    def lock(self, connection: Connection, key: str) -> None:
        """Keep other writers off this key until the transaction ends."""

    @abstractmethod
    def notify(self, connection: Connection, changes: Sequence[Change]) -> None:
        """Have the commit tell the other processes."""

    @abstractmethod
    def listen(self, changes: Changes, stop: threading.Event) -> None:
        """Publish what other processes change, until stopped or the connection fails."""

    @abstractmethod
    def fault_code(self, error: BaseException) -> str | None:
        """Our error code for a driver's error, or None if the statement is to blame."""
