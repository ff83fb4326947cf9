"""What version 1.2.0 stores opens whole. These files never change: a new format adds a file.

Each holds the same device: an imported game, one on a house card that was renamed since, one that
pays by the roll with every move of protocol 4, chosen faces, and a season of total points.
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
BACKUP = (HERE / "backup-1-looks.json").read_bytes()
GAMES = [record.read(game) for game in json.loads(BACKUP)["games"]]
LINKS = json.loads((HERE / "links-2.json").read_bytes())


def check_whole(client):
    assert [record.read(game) for game in client.get("/data/export.json").json["games"]] == GAMES
    assert [game.totals for game in GAMES] == [[241, 176], [20, 10], [56, 500], [25, 9]]
    owner = Owner(client)
    faces = owner.open("/records").all(**{"class": "badge face"})
    assert {each["data-mark"] for each in faces} == {"🦊", "🐙"}
    assert owner.page.all("Smiths")
    owner.open("/seasons")
    assert "Ada leads by 91" in owner.press("All points All time").text
    assert owner.open("/data").all("Undo an import")


def test_a_backup(client):
    assert Owner(client).upload(BACKUP).status == 200
    check_whole(client)


def test_a_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript((HERE / "database-0003-looks.sql").read_text("utf-8"))
    app = create_server_app(tmp_path / "old.sqlite3")
    with closing(app.extensions["store"]):
        client = app.test_client()
        client.set_cookie(cookie.NAME, "formats-test-device-03")
        check_whole(client)


def test_a_phones_copies():
    stored, store = json.loads((HERE / "device-2-looks.json").read_bytes()), MemoryStore()
    store.load(stored["copies"])
    store.lend_moves(stored["moves"])
    check_whole(create_engine_app(store, Settings(role="engine")).test_client())


def test_links(client):
    owner = Owner(client)
    owner.open(LINKS["card"])
    owner.press("Keep this card")
    assert "Smiths" in owner.open("/cards").text
    owner.open("/receive")
    owner.press("Open", typed={"parcel": LINKS["game"]})
    owner.press(data_action="confirm")
    (game,) = client.get("/data/export.json").json["games"]
    assert record.read(game) == GAMES[2]
