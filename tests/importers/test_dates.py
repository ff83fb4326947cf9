"""Dates: their order, their language and their year."""

from datetime import date

import pytest

from scripts import months
from tests.importers.support import asked, totals
from yahtzee.importers import dates


def sheet(*days, title=""):
    return "\n".join([title, "Date;Ada", *(f"{day};{200 + at}" for at, day in enumerate(days))])


def days_in(text, **options):
    return [day for day, _ in totals(text, **options)]


@pytest.mark.parametrize(
    "text",
    ["Thu, Mar 14, 2019 8:15 PM", "14-Mar-19", "mar. 14 mars 2019", "14. März 2019", "20190314"],
)
def test_ways_to_write_a_date(text):
    assert dates.parse(text).date() == date(2019, 3, 14)


def test_a_date_that_reads_two_ways_is_asked_about():
    assert asked(sheet("01/02/2019")) == ["unclear_dates"]
    assert days_in(sheet("01/02/2019"), date_order="mdy") == ["2019-01-02"]
    assert days_in(sheet("01/02/2019", "13/02/2019"))[0] == "2019-02-01"


def test_a_month_is_read_in_the_language_of_the_whole_file():
    assert days_in(sheet("3 lipca 2023", "15 listopada 2023"))[1] == "2023-11-15"
    assert days_in(sheet("3 lipnja 2023", "15 listopada 2023"))[1] == "2023-10-15"
    assert asked(sheet("15 listopada 2023")) == ["unclear_months"]
    assert days_in(sheet("15 listopada 2023"), months="pl") == ["2023-11-15"]


def test_a_missing_year_is_asked_for():
    assert asked(sheet("14 Nov", "4 Jan")) == ["no_year"]
    assert days_in(sheet("14 Nov", "4 Jan"), years={"": 1998}) == ["1998-11-14", "1999-01-04"]


@pytest.mark.parametrize("first", ["Nov", "Mar"])
def test_dates_that_go_back_to_january_may_be_the_next_years(first):
    text = sheet(f"14 {first}", f"21 {first}", "9 Jan", "6 Feb", title="Yahtzee 2021")
    assert asked(text) == ["new_year"]
    assert days_in(text, answers={"new_year": True})[2] == "2022-01-09"
    assert days_in(text, answers={"new_year": False})[2] == "2021-01-09"


def test_a_game_that_was_written_down_late_keeps_its_year():
    text = sheet("5 Jan", "10 Mar", "2 Feb", "1 Apr", title="Yahtzee 2021")
    assert days_in(text)[2] == "2021-02-02"


def test_the_months_are_babels():
    assert months.FILE.read_text("utf-8") == months.text()
