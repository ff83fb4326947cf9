"""Export, import, moving to a new phone, and deleting everything."""

import codecs
import csv
import io
import json
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.library.stories import BLEDAR, THREE_OF_EACH, finish, table, write
from tests.scorebook import dated, over, under_way
from tests.web.owner import Owner
from yahtzee import limits, record
from yahtzee.moves import Leave
from yahtzee.server.factory import create_server_app

GAMES = (over({"Dritë": 20, "李": 18}, 1), dated(under_way({"Ada": 9}, "advanced"), 2))
LINES = ["Advanced · in play, turn 2 Jan 2, 2020 Ada 9", "Classic Jan 1, 2020 ★ Dritë 20 李 18"]


@pytest.fixture
def owner(client):
    owner = Owner(client)
    owner.keep(*GAMES)
    return owner


@pytest.fixture
def newcomer(app):
    return Owner(app.test_client())


def export(owner):
    return owner.client.get("/data/export.json").data


def sheet(owner, delimiter=","):
    data = owner.client.get("/data/results.csv").data
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize(
    ("address", "kind"), [("export.json", "application/json"), ("results.csv", "text/csv")]
)
def test_an_export_is_a_download_that_is_not_cached(owner, address, kind):
    with owner.client.get(f"/data/{address}") as answer:
        assert (answer.mimetype, answer.headers["Cache-Control"]) == (kind, "no-store")
        assert answer.headers["Content-Disposition"].startswith('attachment; filename="yahtzee-')


def test_moving_house_twice_gives_every_game_once_with_its_date(owner, tmp_path):
    elsewhere = create_server_app(tmp_path / "elsewhere.sqlite3")
    with closing(elsewhere.extensions["store"]):
        moved = Owner(elsewhere.test_client())
        moved.upload(export(owner))
        assert moved.alert == "2 games were imported."
        moved.upload(export(owner))
        assert moved.alert == "0 games were imported. 2 games were already here."
        assert moved.history() == LINES
        assert export(moved) == export(owner)


def test_a_single_record_imports(newcomer):
    newcomer.upload(record.dumps(GAMES[0]).encode())
    assert newcomer.alert == "1 game was imported."
    assert newcomer.history() == LINES[1:]


def damaged():
    good, bad = (record.write(over({"Ada": 20})) for _ in range(2))
    bad["moves"][0]["points"] = 4
    return {"format": 1, "settings": {"theme": "dark"}, "games": [good, bad]}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (damaged(), "Game 2, move 1: No dice score 4 in Chance."),
        (damaged()["games"][1], "Move 1: No dice score 4 in Chance."),
        ({"format": 1, "games": [7]}, "Game 1: This is not a Yahtzee game record."),
        ({"name": "a shopping list"}, "This is not a Yahtzee game record."),
        ({**damaged(), "format": 2}, "This was saved by a newer version (format 2)."),
        (b'{"format": 1, "games": [', "This is not valid JSON, or it is cut short (line 1"),
        (b"\xff\xd8\xff\xe0 a photo", "This is not JSON text in UTF-8."),
        (b"", "There is nothing to read: it is empty."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause_and_changes_nothing(owner, data, cause):
    before = export(owner)
    page = owner.upload(data if isinstance(data, bytes) else json.dumps(data).encode())
    assert page.status in (400, 422)
    assert owner.alert.startswith(cause)
    assert owner.alert.endswith("Nothing was changed.")
    assert export(owner) == before


@pytest.mark.parametrize("size", [2**20 + 1, 2**21])
def test_an_oversized_file_names_the_limit(newcomer, monkeypatch, size):
    monkeypatch.setattr(limits, "BACKUP_BYTES", 2**20)
    assert newcomer.upload(record.dumps(GAMES[0]).encode().ljust(size)).status == 413
    assert newcomer.alert == "This is larger than the limit of 1 MB. Nothing was changed."
    assert newcomer.history() == []


def test_the_csv_is_not_taken_for_a_damaged_backup(owner, client):
    results = io.BytesIO(client.get("/data/results.csv").data)
    answer = client.post("/data/import", data={"file": (results, "Results.CSV")})
    assert answer.status_code == 400
    assert "A spreadsheet cannot be imported." in answer.text


def test_importing_without_a_file_asks_for_one(newcomer):
    newcomer.open("/data/import", "POST")
    assert newcomer.alert.startswith("Choose a file first.")


def test_the_csv_has_a_row_for_each_player_of_each_finished_game(owner):
    game = write(table("official", 2), **THREE_OF_EACH, yahtzee=50).play(Leave(BLEDAR))
    owner.keep(dated(finish(game), 3))
    assert sheet(owner) == [
        ["Game", "Date", "Rules", "Player", "Total", "Won", "Left early", "Bonuses", "Yahtzees"],
        ["1", "2020-01-01 19:30", "Classic", "Dritë", "20", "1", "0", "0", "0"],
        ["1", "2020-01-01 19:30", "Classic", "李", "18", "0", "0", "0", "0"],
        ["2", "2020-01-03 19:30", "Official", "Ada", "148", "1", "0", "1", "1"],
        ["2", "2020-01-03 19:30", "Official", "Bledar", "0", "0", "1", "0", "0"],
    ]


def test_no_name_runs_as_a_formula_and_the_others_stay_as_typed(newcomer):
    guarded = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "007", "1/2"]
    plain = ["Dritë", "O'Neil", "<b>x</b>", "🎲", 'a,"b"', "a;=1+1"]
    newcomer.keep(
        over(dict.fromkeys(guarded[:4] + plain, 5)), over(dict.fromkeys(guarded[4:], 5), 2)
    )
    assert {row[3] for row in sheet(newcomer)[1:]} == {*plain, *(f"'{name}" for name in guarded)}


@pytest.mark.parametrize(("language", "rules"), [("it", "Classico"), ("sq", "Klasike")])
def test_the_csv_has_semicolons_where_excel_expects_them(owner, language, rules):
    owner.set(language=language)
    assert sheet(owner, ";")[1][2:5] == [rules, "Dritë", "20"]


def offer(owner):
    owner.open("/data")
    page = owner.press("Move to a new phoneBy link or code.")
    link = urlsplit(page.one(aria_label="Link")["value"])
    return page.one(id="short-code").text, f"{link.path}?{link.query}"


def enter(visitor, code):
    visitor.open("/join")
    return visitor.press("Continue", typed={"code": code})


def test_a_code_moves_the_games_once(app, owner, newcomer):
    code, _ = offer(owner)
    enter(newcomer, code.lower())
    assert newcomer.alert == "2 games are now on this phone."
    assert newcomer.history() == owner.history() == LINES
    third = Owner(app.test_client())
    assert enter(third, code).status == 404
    assert third.alert == "This code is wrong or has expired. Ask for a new one."


def test_a_link_moves_nothing_until_it_is_confirmed(owner, newcomer):
    page = newcomer.open(offer(owner)[1])
    assert newcomer.history() == []
    newcomer.press("Continue", on=page)
    assert newcomer.history() == LINES


def test_a_code_entered_on_its_own_phone_is_not_used_up(owner, newcomer):
    code, _ = offer(owner)
    enter(owner, code)
    assert owner.alert == "This code was made on this phone. Enter it on the other one."
    assert enter(newcomer, code).status == 200


def test_deleting_everything_asks_first_and_leaves_nothing(owner, newcomer):
    newcomer.keep(over({"Stranger": 5}))
    owner.set(theme="dark")
    cookie = owner.client.get_cookie("yahtzee_device").value
    owner.open("/data")
    question = owner.press("Delete all of this device’s data")
    assert owner.history() == LINES
    owner.press("Delete everything", on=question)
    assert owner.alert == "All of this device’s data was deleted."
    assert json.loads(export(owner)) == {"format": 1, "settings": {}, "games": []}
    assert [owner.open(f"/games/{game.id}").status for game in GAMES] == [410, 410]
    assert owner.client.get_cookie("yahtzee_device").value != cookie
    assert len(newcomer.history()) == 1
