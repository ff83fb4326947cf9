"""What version 1.0.0 stored opens whole. These files never change: a new format adds a file.

Each holds the same device: an Advanced game with every type of move, a finished game against a
computer, a theme and a merged name.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.web.owner import Owner
from yahtzee import record
from yahtzee.offline.app import create_engine_app
from yahtzee.server.factory import create_server_app
from yahtzee.server.middleware import cookie
from yahtzee.store.memory import MemoryStore
from yahtzee.web.context import Settings

HERE = Path(__file__).parent
BACKUP = (HERE / "backup-1.json").read_bytes()


def check_whole(client):
    exported, original = client.get("/data/export.json").json, json.loads(BACKUP)
    games = [record.read(game) for game in exported["games"]]
    assert games == [record.read(game) for game in original["games"]]
    assert [game.totals for game in games] == [[84, 55, 0], [20, 18]]
    assert exported["settings"]["theme"] == "dark"
    assert Owner(client).figures("Mum")["Best"] == "20"


def test_a_backup_of_format_1(client):
    assert Owner(client).upload(BACKUP).status == 200
    check_whole(client)


def test_a_database_of_revision_0001(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript((HERE / "database-0001.sql").read_text("utf-8"))
    app = create_server_app(tmp_path / "old.sqlite3")
    with closing(app.extensions["store"]):
        client = app.test_client()
        client.set_cookie(cookie.NAME, "formats-test-device-01")
        check_whole(client)
        assert "Chance 20.0 0%" in Owner(client).open("/records/player?name=Ada").text


def test_a_phones_copies_of_version_1():
    store = MemoryStore()
    store.load(json.loads((HERE / "device-1.json").read_bytes()))
    check_whole(create_engine_app(store, Settings(role="engine")).test_client())
