"""The page that imports a spreadsheet, and removing what it added."""

import json

import pytest

from tests.importers.support import workbook
from tests.support.scorebook import dated
from tests.support.stories import finish, table
from tests.web.owner import Owner
from tests.web.test_past_games import add_game
from yahtzee import limits
from yahtzee.rules import RULES
from yahtzee.store import past_imports
from yahtzee.store.collection import Collection
from yahtzee.web import languages

REMOVE = "Remove the games that this file added"


@pytest.fixture
def owner(client):
    return Owner(client)


def sheet(numbers):
    rows = (f"\n{1950 + n}-03-14,{200 + n},{250 - n}" for n in numbers)
    return f"Date,Ada,Ben{''.join(rows)}".encode()


def store(owner, data):
    owner.upload(data)
    return owner.press(id="store")


def test_an_import_is_shown_and_then_stored_once(owner):
    preview = owner.upload(b"Date,Ada,Ben\n2019-03-14,241,176\n2019-03-14,241,176\nSum,482,352")
    assert "Left out: “Sum” sums up other rows." in preview.text
    assert owner.history() == []
    owner.press("Import 2 games", on=preview)
    assert owner.alert == "2 games were imported."
    owner.press("Import 2 games", on=preview)
    assert owner.alert == "0 games were imported. 2 games were already here."
    assert owner.history() == ["Classic Mar 14, 2019 ★ Ada 241 Ben 176"] * 2


def test_the_page_asks_and_shows_changed_answers_before_storing(owner):
    page = owner.upload(b"Date,Ada,<b>Pot</b>\n01/02/2019,200,5")
    assert not page.all(id="store")
    assert "“<b>Pot</b>”" in page.text
    owner.press("Check again", typed={"dates": "mdy", "column-1.3": "skip"})
    owner.press("Import 1 game", typed={"rules": "yatzy"})
    assert "Your answers changed the result" in owner.alert
    owner.press("Import 1 game")
    (line,) = owner.history()
    assert line.startswith("Yatzy Jan 2, 2019")


def test_the_page_asks_for_the_alphabet_and_the_year(owner):
    page = owner.upload("Date;Оля;Иван\n14.11.;241;176".encode("cp1251"))
    assert "Оля, Иван Cyrillic" in page.text
    assert not [each for each in page.all(name=None, type="radio") if each["checked"] == ""]
    assert "“14.11.” has no year." in owner.press("Check again", typed={"encoding": "cp1251"}).text
    owner.press("Check again", typed={"year-": "1998"})
    owner.press("Import 1 game")
    assert owner.history() == ["Classic Nov 14, 1998 ★ Оля 241 Иван 176"]


def test_a_long_list_is_folded_around_its_odd_rows_and_ticks_last(owner):
    page = owner.upload(sheet(range(60)).replace(b",230,", b",2300,"))
    assert "Ada’s 2300 is far from the usual totals" in page.text
    assert not page.all(id="on-10")
    owner.press("Check again", typed={"on-32": []})
    owner.press("27 more like these")
    owner.press("Check again", typed={"on-10": []})
    owner.press("Import 58 games")
    assert owner.alert == "58 games were imported."


def test_a_sheet_that_was_left_out_can_be_ticked_on(owner):
    games = [["Date", "Ada", "Ben"], ["2019-03-14", 241, 176], ["2019-03-15", 198, 205]]
    owner.upload(workbook(Scores=games, Stats=[["", "Ada", "Ben"], ["Paras", 241, 205]]))
    assert owner.alert.startswith("2 games were found.")
    owner.press("Check again", typed={"on-Stats": "on"})
    assert owner.alert.startswith("3 games were found.")


@pytest.mark.parametrize("language", languages.codes())
def test_our_own_csv_comes_back(owner, client, language):
    owner.keep(*(dated(finish(table(rules, 2)), day) for day, rules in enumerate(RULES, 1)))
    add_game(owner, rules="forced_yatzy", name=["=Ada", "Ben"])
    before = owner.history()
    results = client.get("/data/results.csv", headers={"Accept-Language": language}).data
    owner.upload(results)
    assert owner.alert == "13 games were found. 13 games were already here."
    other = Owner(client.application.test_client())
    store(other, results)
    assert other.history() == before


def test_our_own_csv_needs_no_known_word_and_keeps_a_computer(owner, client):
    players = [{"name": "Ada"}, {"name": "Robot", "computer": "good"}]
    moves = [{"type": "total", "player": seat, "points": 200 + seat} for seat in (0, 1)]
    owner.upload(
        json.dumps({"format": 1, "rules": "yatzy", "players": players, "moves": moves}).encode()
    )
    heads, rows = client.get("/data/results.csv").text.split("\n", 1)
    foreign = ",".join([*"甲乙丙丁戊己庚辛壬", *heads.split(",")[9:]])
    other = Owner(client.application.test_client())
    store(other, f"{foreign}\n{rows.replace('Yatzy', '快艇')}".encode())
    (game,) = other.client.get("/data/export.json").json["games"]
    assert (game["rules"], game["players"]) == ("yatzy", players)


def test_a_letter_is_told_that_it_holds_no_results(owner):
    for text in (b"Dear Ada,\nsee you on Friday.", b"```\nDear Ada\n```"):
        assert owner.upload(text).status == 400
        assert owner.alert.startswith("This file holds no results")


@pytest.mark.parametrize("through_backup", [False, True])
def test_removing_an_import_takes_only_what_it_added(owner, client, through_backup):
    store(owner, sheet(range(7)))
    first = owner.history()
    store(owner, sheet(range(6, 12)))
    both = owner.history()
    if through_backup:
        owner = Owner(client.application.test_client())
        owner.upload(client.get("/data/export.json").data)
    assert not owner.upload(sheet(range(3))).all(REMOVE)
    owner.upload(sheet(range(6, 12)))
    question = owner.press(REMOVE)
    assert owner.history() == both
    removed = owner.press("Remove 5 games", on=question)
    assert owner.history() == first
    owner.press("Bring them back", on=removed)
    assert owner.history() == both


def test_a_game_belongs_to_the_import_that_added_it_last(owner):
    store(owner, sheet(range(3)))
    owner.press("Undo this import")
    owner.press("Remove 3 games")
    store(owner, sheet(range(2)))
    owner.open("/data")
    listed = owner.press("Undo an import").all(**{"class": "row"})
    assert [each.text.rpartition("· ")[2] for each in listed] == ["2 games"]


def test_the_oldest_imports_are_forgotten_to_make_room(monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED_GAMES", 4)
    imports = Collection()
    for key in ("ab", "cd", "ef"):
        imports = past_imports.adding(imports, key, "", "2024-01-05T12:00:00+00:00", list(key))
    assert list(imports.contents) == ["ef", "cd"]
