"""`yahtzee backup`, and restoring as docs/hosting.md says."""

import itertools
import re
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support import remote
from tests.support.processes import PATIENCE_SECONDS, Server
from yahtzee.cli import main
from yahtzee.store.sql.store import open_store

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def backup(database, *arguments):
    return CliRunner().invoke(main, ["backup", "--database", str(database), *map(str, arguments)])


def test_a_copy_taken_during_play_is_whole_and_can_be_restored(tmp_path):
    copy, acknowledged = tmp_path / "backup.sqlite3", []
    progress, done = threading.Semaphore(0), threading.Event()

    def keep_playing():
        for name in (f"m{number}" for number in itertools.count()):
            assert (
                remote.play(server, game_id, type="rename", player=0, name=name, id=name)[0] == 200
            )
            acknowledged.append(name)
            progress.release()
            if done.is_set():
                return

    with Server(tmp_path / "games.sqlite3") as server, ThreadPoolExecutor(1) as threads:
        game_id = remote.new_game(server)
        playing = threads.submit(keep_playing)
        try:
            assert all(progress.acquire(timeout=PATIENCE_SECONDS) for _ in range(20))
            before = len(acknowledged)
            assert backup(server.database, copy).output == f"Copied 1 game to {copy}\n"
        finally:
            done.set()
        playing.result()
        later_game = remote.new_game(server)
        server.kill()

        restore = re.search(r"```sh\n(rm .*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
        subprocess.run(["sh", "-ec", restore], cwd=tmp_path, check=True)
        server.start()
        restored = [move["id"] for move in remote.stored_moves(server, game_id)]
        assert len(restored) >= before
        assert restored == acknowledged[: len(restored)]
        assert remote.call(server, f"/api/games/{later_game}")[0] == 404
        assert remote.play(server, game_id, type="roll", player=0)[0] == 200
    with closing(sqlite3.connect(server.database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.fixture
def stopped(tmp_path):
    """The database of a server that is not running."""
    open_store(tmp_path / "my games?.db").close()
    return tmp_path / "my games?.db"


def test_a_copy_is_one_private_file_that_only_force_replaces(stopped, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (copy := folder / "copy.db").write_text("last week")
    assert "--force" in backup(stopped, copy).output
    assert copy.read_text() == "last week"
    assert backup(stopped, copy, "--force").exit_code == 0
    assert copy.read_bytes().startswith(b"SQLite")
    assert copy.stat().st_mode & 0o777 == 0o600
    assert list(folder.iterdir()) == [copy]


@pytest.mark.parametrize(
    ("database", "file", "reason"),
    [
        ("absent.db", "copy.db", "There is no database"),
        ("notes.txt", "copy.db", "not a database"),
        ("my games?.db", "absent/copy.db", "Cannot write"),
        ("my games?.db", "my games?.db", "the database itself"),
        ("postgresql:///games", "copy.db", "pg_dump"),
    ],
)
def test_what_cannot_be_copied_gives_one_line(stopped, monkeypatch, database, file, reason):
    monkeypatch.chdir(stopped.parent)
    Path("notes.txt").write_text("Buy more dice. " * 100)
    before = set(Path().iterdir())
    done = backup(database, file, "--force")
    assert (done.exit_code, done.output.count("\n")) == (1, 1)
    assert reason in done.output
    assert set(Path().iterdir()) == before
