"""Finding a database, and bringing its schema up to date."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from yahtzee.store.sql import schema
from yahtzee.store.sql.database import Unusable
from yahtzee.store.sql.store import open_store
from yahtzee.store.sql.upgrade import MIGRATIONS


def revise(location):
    with closing(open_store(location)) as store, store.writing() as rows:
        return rows.revise("phone")


def test_the_migrations_build_the_schema(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_the_schema_names_the_newest_migration():
    assert ScriptDirectory(str(MIGRATIONS)).get_heads() == [schema.REVISION]


def test_stores_opened_together_share_one_schema(database):
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(revise, [database] * 4)) == [1, 2, 3, 4]


def test_a_database_from_a_newer_version_is_refused(store, database):
    with store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unusable, match=r"^The database .* newer version\. Update the app\.$"):
        open_store(database)


def test_a_migration_that_fails_leaves_nothing_behind(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE codes (zip)")
        with pytest.raises(Unusable, match="table codes already exists"):
            open_store(tmp_path / "other.db")
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == [("codes",)]


def test_a_sqlite_url_and_a_path_name_the_same_file(tmp_path):
    path = tmp_path / "games 100% ë?.db"
    url = "sqlite:///" + path.as_uri().removeprefix("file://")
    assert [revise(path), revise(url)] == [1, 2]


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_each_spelling_of_a_postgresql_url_is_taken(postgres, scheme):
    assert revise(postgres.new_database().replace("postgresql", scheme, 1)) == 1


@pytest.mark.parametrize(
    ("location", "reason"),
    [
        ("mysql://ada:secret@localhost/games", "or a postgresql:// URL"),
        ("sqlite://games.db", "sqlite:///PATH"),
        ("sqlite://", "must be a file"),
        (":memory:", "must be a file"),
    ],
)
def test_a_location_that_cannot_keep_games_is_refused(location, reason):
    with pytest.raises(Unusable, match=reason):
        open_store(location)


@pytest.mark.parametrize("password", ["secret", "secret%zz"])
def test_a_refusal_never_repeats_the_password(postgres, password):
    with pytest.raises(Unusable) as refusal:
        open_store(postgres.url("absent").replace("yahtzee@", f"yahtzee:{password}@"))
    assert "secret" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_missing_driver_names_the_extra_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "yahtzee.store.sql.postgres", raising=False)
    with pytest.raises(Unusable, match=r"yahtzee-scorekeeper\[postgres\]"):
        open_store(f"postgresql:///games?host={tmp_path}")
