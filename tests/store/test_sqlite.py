"""What only SQLite does: its settings, its one writer, and a list's cost."""

import sqlite3
from contextlib import closing

import pytest

from yahtzee.store.protocol import Entry, GameRow, Unavailable
from yahtzee.store.sql.sqlite import WriteLock
from yahtzee.store.sql.store import open_store


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path / "games.db", patience=0.05)) as store:
        yield store


def pooled(store):
    """The connection that the next transaction will use."""
    with store.database.reading() as connection:
        return connection.connection.driver_connection


def create(store, game_id, moves=()):
    with store.writing() as rows:
        rows.create(GameRow(game_id, "{}", len(moves), None), moves, "result")


def stored(store, game_id):
    with store.reading() as rows:
        return rows.game(game_id) is not None


def test_connections_are_set_up_for_durability(store):
    asked = ("journal_mode", "synchronous", "foreign_keys", "busy_timeout")
    settings = [pooled(store).execute(f"PRAGMA {name}").fetchone()[0] for name in asked]
    assert settings == ["wal", 2, 1, 50]


def test_a_full_disk_is_reported_and_writing_resumes(store):
    create(store, "before")
    pooled(store).execute("PRAGMA max_page_count=1").fetchall()
    with pytest.raises(Unavailable) as fault:
        create(store, "during", ["x" * 1000] * 100)
    assert fault.value.code == "disk_full"
    pooled(store).execute("PRAGMA max_page_count=1000").fetchall()
    create(store, "after")
    assert [stored(store, name) for name in ("before", "during", "after")] == [True, False, True]


def test_a_database_locked_by_another_program_can_be_read_but_not_written(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Unavailable, match="cannot reach"):
            create(store, "game")
        assert not stored(store, "game")
    create(store, "game")
    assert stored(store, "game")


def test_a_writer_waits_for_one_that_has_committed_but_may_still_checkpoint(store, tmp_path):
    with closing(WriteLock(tmp_path / "games.db-lock", 1)) as other:
        with other.held(), pytest.raises(Unavailable):
            create(store, "game")
        create(store, "game")
    assert stored(store, "game")


def test_what_a_page_reads_takes_no_more_steps_among_1000_games(store):
    def add(numbers):
        with store.writing() as rows:
            for number in numbers:
                game = f"game{number:04}"
                rows.create(GameRow(game, "{}", 0, None), [], "result")
                rows.put_entry(Entry("phone", game, number + 1, number, playing=number < 3))

    def steps(revision):
        counted = []
        pooled(store).set_progress_handler(lambda: counted.append(1), 1)
        with store.reading() as rows:
            assert len(rows.playing("phone")) == 3
            assert len(rows.recent("phone", 5)) == 5
            assert len(rows.entries("phone", revision - 2)) == 2
            assert rows.holders("game0007") == [rows.entry("phone", "game0007")]
        return len(counted)

    add(range(20))
    few = steps(20)
    add(range(20, 1000))
    assert steps(1000) <= few


@pytest.mark.parametrize("name", ["games.db", "games.db-wal"])
@pytest.mark.parametrize("replaced", [False, True])
def test_nothing_is_acknowledged_once_the_file_is_deleted(store, tmp_path, caplog, name, replaced):
    create(store, "before")
    file = tmp_path / name
    content = file.read_bytes()
    file.unlink()
    if replaced:
        file.write_bytes(content)
    for attempt in (create, stored, create):
        with pytest.raises(Unavailable):
            attempt(store, "after")
    assert file.exists() == replaced
    assert "FileDeletedOrReplaced" in caplog.text


def test_a_write_during_which_the_file_is_moved_fails_and_moving_it_back_helps(store, tmp_path):
    def interrupted():
        with store.writing() as rows:
            rows.revise("phone")
            (tmp_path / "games.db").rename(tmp_path / "elsewhere")

    create(store, "before")
    with pytest.raises(Unavailable):
        interrupted()
    (tmp_path / "elsewhere").rename(tmp_path / "games.db")
    create(store, "after")
    assert stored(store, "before")
