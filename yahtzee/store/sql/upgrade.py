"""Bringing a database's schema up to date."""

from pathlib import Path

import sqlalchemy
from sqlalchemy.pool import NullPool

from yahtzee.store.sql.database import Database, Unusable
from yahtzee.store.sql.schema import REVISION

MIGRATIONS = Path(__file__).with_name("migrations")


def engine_for(database: Database) -> sqlalchemy.Engine:
    """SQLAlchemy on the store's own kind of connection, leaving transactions to the caller."""
    return sqlalchemy.create_engine(
        f"{database.dialect}://",
        creator=database.connect,
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
    )


def upgrade(database: Database) -> None:
    """One transaction under one lock, so of processes that start together only one migrates."""
    with engine_for(database).connect() as connection:
        driver = connection.connection.driver_connection
        database.begin(driver)
        try:
            database.lock(driver, "schema")
            if (found := _revision(connection)) != REVISION:
                _migrate(database, connection, found)
            connection.exec_driver_sql("COMMIT")
        finally:
            connection.close()
            database.end()


def _revision(connection: sqlalchemy.Connection) -> str | None:
    if not sqlalchemy.inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(database: Database, connection: sqlalchemy.Connection, found: str | None) -> None:
    # Most starts have nothing to migrate, and so skip the time and memory of these imports.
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
