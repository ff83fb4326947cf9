"""What differs between SQLite and PostgreSQL."""

import threading
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.statements import Statements

# How long a request waits for a lock or a connection before it is told to try again.
PATIENCE_SECONDS = 10


class Unusable(Exception):
    """The store cannot be opened. The message is one line, for whoever starts the server."""


class Connection(Protocol):
    """A driver's connection, which opens no transaction by itself."""

    def execute(self, sql: str, values: Mapping[str, Any] = ..., /) -> Any: ...

    def cursor(self) -> Any: ...

    def close(self) -> None: ...


class Database(Protocol):
    name: str  # for people, with no password
    dialect: str  # SQLAlchemy's name
    statements: Statements
    error: type[Exception]  # the base of the driver's errors

    def connect(self) -> Any:
        """A new `Connection`."""

    def acquire(self) -> Connection:
        """A connection from the pool."""

    def release(self, connection: Any, *, broken: bool) -> None: ...

    def begin(self, connection: Any) -> None:
        """Start a write transaction. If this succeeds, `end` must follow."""

    def commit(self, connection: Any) -> None:
        """Raises unless what was written will be there after a restart."""

    def end(self) -> None:
        """Let the next writer in, after a commit or a rollback."""

    def lock(self, connection: Any, key: str) -> None:
        """Keep other writers off this key until the transaction ends."""

    def announce(self, connection: Any, changes: Sequence[Change]) -> None:
        """Have the commit tell the other processes."""

    def follow(self, changes: Changes, stop: threading.Event) -> None:
        """Publish what other processes change, until stopped or the connection fails."""

    def fault(self, error: Exception) -> str | None:
        """The error code for a fault of the database; None if the statement is to blame."""

    def describe(self, error: Exception) -> str:
        """An error's kind, without the values that its message may repeat."""

    def close(self) -> None: ...
