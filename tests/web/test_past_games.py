"""Past games: typed in, or imported from a spreadsheet."""

import pytest

from tests.cli.test_convert import convert
from tests.support.scorebook import dated
from tests.support.stories import finish, table
from tests.web.owner import Owner
from yahtzee import Adjust, record
from yahtzee.importers.games import BONUS_NOTE
from yahtzee.rules import RULES
from yahtzee.web import languages

SHEET = b"Date,Ada,Ben\n2019-03-14,241,176\n2019-03-14,241,176\nSum,482,352"


@pytest.fixture
def owner(client):
    return Owner(client)


def add_game(owner, **typed):
    owner.open("/history")
    owner.press("Add a past game")
    fields = {"day": "1998-12-24", "name": ["Ada", "Ben", ""], "total": ["241", "176", ""]}
    return owner.press("Save", typed=fields | typed)


def test_an_import_is_shown_then_stored_once_and_can_be_undone(owner):
    preview = owner.upload(SHEET)
    assert "Row 4: “Sum” sums up other rows." in preview.text
    assert owner.history() == []
    done = owner.press("Import", on=preview)
    assert owner.alert == "2 games were imported."
    owner.press("Import", on=preview)
    assert owner.alert == "0 games were imported. 2 games were already here."
    assert owner.history() == ["Classic Mar 14, 2019 ★ Ada 241 Ben 176"] * 2
    owner.press("Undo this import", on=done)
    assert owner.history() == []
    owner.press("Import", on=preview)
    owner.upload(SHEET)
    owner.press("Remove the games that this file added")
    assert owner.alert == "2 games were removed."


def test_the_page_asks_and_shows_changed_answers_before_storing(owner):
    page = owner.upload(b"Date,Ada,<b>Pot</b>\n01/02/2019,200,5")
    assert not page.all("Import")
    assert "<b>Pot</b>" in owner.alert
    owner.press("Check again", typed={"dates": "mdy", "column-1.3": "skip"})
    owner.press("Import", typed={"rules": "yatzy"})
    assert "Your answers changed the result" in owner.alert
    owner.press("Import")
    (line,) = owner.history()
    assert line.startswith("Yatzy Jan 2, 2019")


@pytest.mark.parametrize("language", languages.codes())
def test_our_own_csv_comes_back(owner, client, language):
    owner.keep(*(dated(finish(table(rules, 2)), day) for day, rules in enumerate(RULES, 1)))
    add_game(owner, rules="forced_yatzy", name=["=Ada", "Ben"])
    before = owner.history()
    sheet = client.get("/data/results.csv", headers={"Accept-Language": language}).data
    owner.upload(sheet)
    assert owner.alert == "13 games were found. 13 games were already here."
    other = Owner(client.application.test_client())
    other.upload(sheet)
    other.press("Import")
    assert other.history() == before


def test_a_letter_is_told_that_it_holds_no_results(owner):
    for text in (b"Dear Ada,\nsee you on Friday.", b"```\nDear Ada\n```"):
        assert owner.upload(text).status == 400
        assert owner.alert.startswith("This file holds no results")


def test_a_past_game_counts_and_its_total_can_be_corrected(owner):
    assert add_game(owner).totals == [241, 176]
    owner.from_menu("Correct a total")
    assert owner.press("Save Ben’s total", typed={"total": "276"}).totals == [241, 276]
    assert owner.history() == ["Classic Dec 24, 1998 ★ Ben 276 Ada 241"]


def test_a_total_that_was_undone_can_be_written_again(owner):
    add_game(owner, name=["Ada", "", ""], total=["241", "", ""])
    assert owner.press(data_action="undo").totals == [0]
    owner.from_menu("Correct a total")
    assert owner.press("Save Ada’s total", typed={"total": "214"}).totals == [214]


def test_an_imported_yahtzee_bonus_is_shown_in_the_readers_language(client):
    game = client.post("/api/games", json=record.write(table().play(Adjust(0, 100, BONUS_NOTE))))
    page = client.get(f"{game.json['url']}/extra?seat=0", headers={"Accept-Language": "it"})
    assert "Bonus Yahtzee" in page.text
    assert BONUS_NOTE not in page.text


def test_a_refused_past_game_keeps_what_was_typed(owner):
    page = add_game(owner, total=["241", "", ""])
    assert (page.status, owner.alert) == (400, "Ben has no total.")
    assert page.one(value="241")


def test_a_whole_card_that_does_not_add_up_asks_once(owner):
    owner.open("/history/add")
    owner.press("The whole card")
    boxes = {"0.main.sixes": "24", "0.main.yahtzee": "50", "name": "Ada", "total": "80"}
    owner.press("Save", typed=boxes)
    assert "Ada’s boxes add up to 74." in owner.alert
    assert owner.press("Save").totals == [80]


def test_a_converted_file_without_dates_is_imported_once(owner):
    backup = convert("Ada,Ben\n200,180\n200,180").stdout.encode()
    owner.upload(backup)
    assert owner.alert == "2 games were imported."
    owner.upload(backup)
    assert owner.alert == "0 games were imported. 2 games were already here."
