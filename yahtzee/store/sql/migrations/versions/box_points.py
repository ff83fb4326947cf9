"""A finished game's result gains the points in each box, from which the statistics are made."""

import sqlalchemy as sa
from alembic import op

from yahtzee.errors import Refused
from yahtzee.record import summary
from yahtzee.store.packing import unpack

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """A result is derived from its game, so today's code can work it out afresh."""
    connection = op.get_bind()
    games = sa.table("games", sa.column("id"), sa.column("start"), sa.column("result"))
    moves = sa.table("moves", sa.column("game"), sa.column("number"), sa.column("move"))
    finished = sa.select(games.c.id, games.c.start).where(games.c.result.contains('"finished"'))
    for game_id, start in connection.execute(finished).all():
        texts = sa.select(moves.c.move).where(moves.c.game == game_id).order_by(moves.c.number)
        try:
            result = summary.dumps(unpack(start, connection.scalars(texts).all()))
        except Refused:  # one damaged game must not keep the others from opening
            continue
        connection.execute(games.update().where(games.c.id == game_id).values(result=result))
