"""An entry remembers the seat that its phone no longer has."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("entries", sa.Column("lost_seat", sa.Integer))
