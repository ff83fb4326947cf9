"""Bringing a database's schema up to date."""

from pathlib import Path

import sqlalchemy

from yahtzee.store.sql.database import Database, Unusable
from yahtzee.store.sql.schema import REVISION

MIGRATIONS = Path(__file__).with_name("migrations")


def upgrade(database: Database) -> None:
    with database.migrating() as connection:
        if (found := _revision(connection)) != REVISION:
            _migrate(database, connection, found)


def _revision(connection: sqlalchemy.Connection) -> str | None:
    if not sqlalchemy.inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(database: Database, connection: sqlalchemy.Connection, found: str | None) -> None:
    # Imported here, since most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if found is not None and found not in known:
        raise Unusable(
            f"The database {database.name} was written by a newer version. Update the app."
        )
    command.upgrade(config, "head")
