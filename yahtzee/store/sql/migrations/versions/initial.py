"""Games, moves, devices, entries and codes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("watch", sa.Text, nullable=False),
        sa.Column("start", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("last", sa.Text),
        sa.Column("result", sa.Text),
    )
    op.create_index("games_by_watch", "games", ["watch"], unique=True)
    op.create_table(
        "moves",
        sa.Column("game", sa.Text, sa.ForeignKey("games.id", name="moves_game"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("profile", sa.Text, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column(
            "game", sa.Text, sa.ForeignKey("games.id", name="entries_game"), primary_key=True
        ),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("date", sa.Double, nullable=False),
        sa.Column("playing", sa.Boolean, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("removed", sa.Boolean, nullable=False),
    )
    op.create_index("entries_by_game", "entries", ["game"])
    op.create_index("entries_by_revision", "entries", ["device", "revision"])
    op.create_index("entries_by_date", "entries", ["device", "removed", "date", "game"])
    op.create_index("entries_in_play", "entries", ["device", "removed", "playing", "date", "game"])
    op.create_table(
        "codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("target", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_index("codes_by_target", "codes", ["target"])
    op.create_index("codes_by_expiry", "codes", ["expires"])
