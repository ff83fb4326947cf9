"""Past games that are typed in."""

import pytest

from tests.cli.test_convert import convert
from tests.support.stories import table
from tests.web.owner import Owner
from yahtzee import Adjust, record
from yahtzee.importers.games import BONUS_NOTE


@pytest.fixture
def owner(client):
    return Owner(client)


def add_game(owner, **typed):
    owner.open("/history")
    owner.press("Add a past game")
    fields = {"day": "1998-12-24", "name": ["Ada", "Ben", ""], "total": ["241", "176", ""]}
    return owner.press("Save", typed=fields | typed)


def test_a_past_game_counts_and_its_total_can_be_corrected(owner):
    assert add_game(owner).totals == [241, 176]
    owner.from_menu("Correct a total")
    assert owner.press("Save", typed={"total1": "276"}).totals == [241, 276]
    assert owner.history() == ["Classic Dec 24, 1998 ★ Ben 276 Ada 241"]


def test_a_total_that_was_undone_can_be_written_again(owner):
    add_game(owner, name=["Ada", "", ""], total=["241", "", ""])
    assert owner.press(data_action="undo").totals == [0]
    owner.from_menu("Correct a total")
    assert owner.press("Save", typed={"total0": "214"}).totals == [214]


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


@pytest.mark.parametrize(
    ("typed", "remark"),
    [
        ({"total": ["2410", "176", ""]}, "Ada’s 2410 is far from the usual totals in Classic."),
        ({"day": "2198-12-24"}, "The date is in the future."),
    ],
)
def test_an_odd_total_or_a_future_date_asks_once(owner, typed, remark):
    add_game(owner, **typed)
    assert remark in owner.alert
    assert owner.press("Save").totals[1] == 176
