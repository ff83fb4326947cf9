"""What version 1.1.0 stored opens whole. These files never change: a new format adds a file.

Each holds the same device: a game on a house card with extra points and a note, a Kniffel game with
only totals, Maxi Yatzy with saved rolls, an evening of Generala, a saved card and a season.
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
BACKUP = (HERE / "backup-1-house-rules.json").read_bytes()
LINKS = json.loads((HERE / "links-1.json").read_bytes())


def check_whole(client):
    exported, original = client.get("/data/export.json").json, json.loads(BACKUP)
    games = [record.read(game) for game in exported["games"]]
    assert games == [record.read(game) for game in original["games"]]
    assert [game.totals for game in games] == [[43, 33], [241, 176], [22], [0, 25], [0, 0]]
    owner = Owner(client)
    assert "Continue · game 2 of 3" in owner.page.text
    assert "Grandma’s Yahtzee" in owner.open("/cards").text
    owner.open("/seasons")
    assert "Ada leads by 1 after 3 games" in owner.press("Summer Jan 1, 2020 – Dec 31, 2020").text
    assert owner.figures("Ada", rules=games[1].rules.id)["Best"] == "241"
    assert "2 saved rolls" in owner.open(f"/games/{games[2].id}").text


def test_a_backup_of_format_1(client):
    assert Owner(client).upload(BACKUP).status == 200
    check_whole(client)


def test_a_database_of_revision_0003(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript((HERE / "database-0003.sql").read_text("utf-8"))
    app = create_server_app(tmp_path / "old.sqlite3")
    with closing(app.extensions["store"]):
        client = app.test_client()
        client.set_cookie(cookie.NAME, "formats-test-device-02")
        check_whole(client)


def test_a_phones_copies_of_version_2():
    stored, store = json.loads((HERE / "device-2.json").read_bytes()), MemoryStore()
    store.load(stored["copies"])
    store.lend_moves(stored["moves"])
    check_whole(create_engine_app(store, Settings(role="engine")).test_client())


def test_a_link_to_a_house_card(client):
    owner = Owner(client)
    owner.open(LINKS["card"])
    owner.press("Keep this card")
    assert "Grandma’s Yahtzee" in owner.open("/cards").text


def test_a_link_that_holds_a_game(client):
    owner = Owner(client)
    owner.open("/receive")
    owner.press("Open", typed={"parcel": LINKS["game"]})
    owner.press(data_action="confirm")
    (game,) = client.get("/data/export.json").json["games"]
    assert record.read(game) == record.read(json.loads(BACKUP)["games"][0])
