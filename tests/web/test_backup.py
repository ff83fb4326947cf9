"""Export, import, moving to a new phone, and deleting everything."""

import codecs
import csv
import errno
import gzip
import io
import json
import tempfile
import zipfile
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.support.scorebook import dated, over, under_way
from tests.support.stories import BLEDAR, THREE_OF_EACH, finish, table, write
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


@pytest.mark.parametrize("address", ["/data/export.json", "/data/results.csv"])
def test_an_export_is_compressed_for_a_client_that_takes_it(client, owner, address):
    packed = client.get(address, headers={"Accept-Encoding": "gzip"})
    assert packed.content_encoding == "gzip"
    assert gzip.decompress(packed.data) == client.get(address).data


@pytest.fixture
def five(client, monkeypatch):
    """The owner of games from five days, where a backup holds two."""
    owner = Owner(client)
    owner.keep(*(over({"Ada": 5}, day) for day in (2, 4, 6, 8, 10)))
    monkeypatch.setattr(limits, "BACKUP_GAMES", 2)
    return owner


def part_links(owner):
    links = [each for each in owner.open("/data").elements if each.tag == "a"]
    return {link.text: link["href"] for link in links if "export.json" in link["href"]}


def days_in(answer):
    """The days of January on which the games in each file of a download were played."""
    texts = [answer.data]
    if answer.mimetype == "application/zip":
        with zipfile.ZipFile(io.BytesIO(answer.data)) as archive:
            texts = [archive.read(name) for name in archive.namelist()]
    return [[int(game["date"][8:10]) for game in json.loads(text)["games"]] for text in texts]


def test_past_the_limit_the_page_offers_several_files_and_says_why(five, newcomer):
    links = part_links(five)
    assert list(links) == [
        "Backup, file 1 of 3 2 games",
        "Backup, file 2 of 3 2 games",
        "Backup, file 3 of 3 1 game",
    ]
    assert any("so yours comes in several files" in text for text in five.texts("p"))
    for number, link in enumerate(links.values(), 1):
        answer = five.client.get(link)
        assert answer.headers["Content-Disposition"].endswith(f'-{number}-of-3.json"')
        newcomer.upload(answer.data)
    assert newcomer.history() == five.history()


def test_no_game_falls_between_two_downloads(five):
    first, *others = part_links(five).values()
    downloaded = five.client.get(first)
    five.open(f"/games/{downloaded.json['games'][0]['id']}/delete", "POST")
    five.keep(over({"Ada": 5}, 7), over({"Ada": 5}, 11))
    assert days_in(downloaded) == [[2, 4]]
    assert [days_in(five.client.get(link)) for link in others] == [[[6, 7], [8]], [[10, 11]]]


def test_a_part_can_be_asked_for_by_its_number_alone(five, client):
    answer = client.get("/data/export.json?part=2")
    assert days_in(answer) == [[6, 8]]
    assert answer.headers["Content-Disposition"].endswith('-2-of-3.json"')
    queries = ("part=0", "part=4", "part=x", "since=x")
    statuses = [client.get(f"/data/export.json?{query}").status_code for query in queries]
    assert statuses == [404, 404, 400, 400]


def test_past_the_limit_the_whole_export_is_a_zip_that_imports(five, newcomer):
    answer = five.client.get("/data/export.json")
    assert answer.headers["Content-Disposition"].endswith('.zip"')
    assert days_in(answer) == [[2, 4], [6, 8], [10]]
    newcomer.upload(answer.data)
    assert newcomer.alert == "5 games were imported."


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


GOOD = record.dumps(GAMES[0])


def test_a_folder_that_macos_zipped_imports(newcomer):
    newcomer.upload(zipped({"old/a.JSON": GOOD, "__MACOSX/old/._a.JSON": b"\0\5", "old/": ""}))
    assert newcomer.alert == "1 game was imported."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.json": GOOD, "b.json": "{}"}), "b.json: This is not a Yahtzee game record."),
        (zipped({"a.json": GOOD})[:-30], "This ZIP file is damaged"),
        (zipped({"a.json": GOOD}, 0).replace(b"Drit", b"Brit"), "This ZIP file is damaged"),
        (zipped({"a.json": GOOD}, zipfile.ZIP_BZIP2), "This ZIP file is damaged, or packed in"),
        (zipped({"photo.jpg": ""}), "This ZIP file holds no backup."),
        (zipped({f"{n}.json": GOOD for n in range(101)}), "A ZIP file may hold 100 files"),
        (zipped({"a.json": GOOD.ljust(2**21)}), "a.json: This is larger than the limit of 1 MB."),
        (zipped({"a.json": GOOD.ljust(2**22)}), "A ZIP file may hold 100 files and 3 MB."),
    ],
    ids=["foreign", "cut", "altered", "bzip2", "none", "many", "large file", "large in all"],
)
def test_a_bad_zip_names_its_cause_and_changes_nothing(newcomer, monkeypatch, data, cause):
    monkeypatch.setattr(limits, "BACKUP_BYTES", 2**20)
    monkeypatch.setattr(limits, "ZIP_UNPACKED_BYTES", 3 * 2**20)
    assert newcomer.upload(data).status in (400, 413)
    assert newcomer.alert.startswith(cause)
    assert newcomer.history() == []


def test_an_upload_that_the_disk_cannot_hold_gives_503(client, monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", no_room)
    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.json"\r\n\r\n'
    body = head + GOOD.encode().ljust(2**20) + b"\r\n--b--\r\n"
    answer = client.post("/data/import", data=body, content_type="multipart/form-data; boundary=b")
    assert answer.status_code == 503
    assert "The server’s disk is full." in answer.text


def test_an_import_that_the_database_cannot_hold_gives_503(app, newcomer):
    with app.extensions["store"].database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count=1").all()  # the file can grow no more
    games = [record.write(over({"Ada": 5})) for _ in range(20)]
    assert newcomer.upload(json.dumps({"format": 1, "games": games}).encode()).status == 503
    assert any("The server’s disk is full." in each.text for each in newcomer.page.elements)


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
        (b"\xff\xd8\xff\xe0 a photo", "This file holds no results"),
        (b'{"format": "\xff"}', "This is not JSON text in UTF-8."),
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
    assert answer.status_code == 200
    assert "Check the import" in answer.text


def test_importing_without_a_file_asks_for_one(newcomer):
    newcomer.open("/data/import", "POST")
    assert newcomer.alert.startswith("Choose a file first.")


def test_the_csv_has_a_row_for_each_player_of_each_finished_game(owner):
    game = write(table("official", 2), **THREE_OF_EACH, yahtzee=50).play(Leave(BLEDAR))
    owner.keep(dated(finish(game), 3))
    rows = sheet(owner)
    assert (rows[0][9:], rows[1][9:]) == (["computer", "rules_id"], ["", "classic"])
    assert [row[:9] for row in rows] == [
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
    page = owner.press("Move to a new phone By link or code.")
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
