"""Who counts as a person in the records, and how often."""

import pytest

from tests.support.scorebook import dated, over, under_way
from tests.support.stories import finish
from tests.web.owner import Owner
from yahtzee import record
from yahtzee.moves import Join, Leave, Remove
from yahtzee.web import languages


@pytest.fixture
def owner(client):
    return Owner(client)


@pytest.mark.parametrize("going", [Remove, Leave])
def test_a_player_who_never_played_gives_nobody_a_win(owner, going):
    owner.keep(dated(finish(under_way({"Ada": 20}).play(Join(1, "Oops")).play(going(1)))))
    figures = owner.figures("Ada")
    assert (figures["Games"], figures["Wins"]) == ("1", "0")


@pytest.mark.parametrize(("others", "wins"), [({"Ben": 10}, "1"), ({}, "0")])
def test_merged_names_at_one_table_count_once_with_the_better_card(owner, others, wins):
    owner.keep(over({"Ada": 12, "Addy": 20, **others}))
    owner.open("/records/merge", "POST", data={"name": "Addy", "into": "Ada"})
    figures = owner.figures("Ada")
    assert (figures["Games"], figures["Best"], figures["Wins"]) == ("1", "20", wins)


@pytest.mark.parametrize("language", languages.codes())
def test_a_player_without_a_name_is_a_rival_but_no_person(owner, language):
    data, headers = {"name": ["Ada", ""]}, {"Accept-Language": language}
    address = owner.client.post("/games", data=data, headers=headers).location
    unnamed = owner.client.get(f"/api{address}").json["record"]["players"][1]["name"]
    owner.keep(over({"Ada": 20, unnamed: 10}))
    assert unnamed not in owner.open("/records").text
    assert owner.figures("Ada")["Wins"] == "1"
    owner.history()
    assert unnamed not in owner.texts("option")


def test_the_csv_has_a_row_for_a_computer(owner):
    written = record.write(over({"Ada": 20, "Robot": 25}))
    written["players"][1]["computer"] = "easy"
    owner.keep(record.read(written))
    owner.open("/data")
    link = next(each["href"] for each in owner.page.elements if "csv" in (each["href"] or ""))
    assert '"Robot",25,1,0' in owner.client.get(link).text


def test_equal_high_scores_share_a_rank(owner):
    owner.keep(over({"Ada": 20, "Ben": 25, "Cy": 20, "Di": 10}))
    ranks = [each["data-rank"] for each in owner.open("/records").elements if each["data-rank"]]
    assert ranks == ["1", "2", "2", "4"]
