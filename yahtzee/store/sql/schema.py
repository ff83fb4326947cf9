"""The tables. A change here needs a migration, and `REVISION` must name the newest one."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

REVISION = "0003"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("watch", Text, nullable=False),
    Column("start", Text),
    Column("version", Integer, nullable=False),
    Column("last", Text),
    Column("result", Text),
    Index("games_by_watch", "watch", unique=True),
)

moves = Table(
    "moves",
    metadata,
    Column("game", Text, ForeignKey("games.id", name="moves_game"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,  # so that a move is written to one B-tree, not two
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("profile", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("device", Text, primary_key=True),
    Column("game", Text, ForeignKey("games.id", name="entries_game"), primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("date", Double, nullable=False),
    Column("playing", Boolean, nullable=False),
    Column("seat", Integer),
    Column("removed", Boolean, nullable=False),
    Column("lost_seat", Integer),
    Index("entries_by_game", "game"),
    Index("entries_by_revision", "device", "revision"),
    Index("entries_by_date", "device", "removed", "date", "game"),
    Index("entries_in_play", "device", "removed", "playing", "date", "game"),
)

codes = Table(
    "codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("target", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Index("codes_by_target", "target"),
    Index("codes_by_expiry", "expires"),
)
