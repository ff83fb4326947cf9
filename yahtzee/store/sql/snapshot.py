"""A consistent copy of a SQLite database that may be in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from yahtzee.store.sql.database import PATIENCE_SECONDS, Unusable


def take(source: Path, target: Path) -> int:
    """Write one self-contained file, whole or not at all, and return its number of games."""
    if not source.is_file():
        raise Unusable(f"There is no database at {source}.")
    own_files = {Path(f"{source.resolve()}{end}") for end in ("", "-wal", "-shm", "-lock")}
    if target.resolve() in own_files:
        raise Unusable(f"{target} belongs to the database itself. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)  # it holds every game's id
            games = _copy(source, draft)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except OSError as error:
        raise Unusable(f"Cannot write {target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"Cannot copy {source} to {target}: {error}.") from None
    return games


def _copy(source: Path, draft: Path) -> int:
    # A read-only connection never checkpoints, so it does not need the write lock.
    address = f"{source.resolve().as_uri()}?mode=ro"
    with (
        closing(sqlite3.connect(address, PATIENCE_SECONDS, uri=True)) as live,
        closing(sqlite3.connect(draft)) as copy,
    ):
        live.backup(copy)  # in one step, which reads one snapshot
        copy.execute("PRAGMA journal_mode=DELETE")
        if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the database is damaged")
        games: int = copy.execute("SELECT count(start) FROM games").fetchone()[0]
    return games
