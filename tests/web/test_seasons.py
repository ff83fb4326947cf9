"""Seasons, periods, and the figures for each box."""

import io

import pytest

from tests.support.scorebook import dated, over
from tests.support.stories import play, table
from tests.web.visitor import Visitor
from yahtzee import Total, record

GAMES = (
    ({"Ada": 30, "Ben": 20, "Cy": 10}, 1),
    ({"Ada": 10, "Ben": 20, "Cy": 20}, 2),
    ({"Ada": 20, "Ben": 10, "Cy": 5}, 3),
    ({"Ben": 30}, 4),
    ({"Ada": 5, "Ben": 30}, 400),
)
ALL_TIME = {"first": "", "last": ""}


@pytest.fixture
def family(client):
    visitor = Visitor(client)
    records = (record.write(over(totals, day)) for totals, day in GAMES)
    visitor.games = [client.post("/api/games", json=each).json["url"] for each in records]
    return visitor


def make(visitor, **fields):
    visitor.open("/seasons")
    visitor.press("New season")
    return visitor.press("Save", typed={"first": "2020-01-01", "last": "2020-12-31", **fields})


def standings(page):
    """Each row: the rank, the name, the form, the games and the figure."""
    return [each.text for each in page.elements if each.tag == "tr" and each.text[1] == "."]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ("wins", ["1. Ada 1 3 1 3 2", "2. Ben 2 1 2 3 1", "2. Cy 3 1 3 3 1"]),
        ("places", ["1. Ada 1 3 1 3 7", "1. Ben 2 1 2 3 7", "3. Cy 3 1 3 3 5"]),
        ("average", ["1. Ada 1 3 1 3 20.0", "1. Ben 2 1 2 1 4 20.0", "3. Cy 3 1 3 3 11.7"]),
        ("total", ["1. Ben 2 1 2 1 4 80", "2. Ada 1 3 1 3 60", "3. Cy 3 1 3 3 35"]),
    ],
)
def test_a_season_counts_wins_places_the_average_or_the_total(family, counts, expected):
    assert standings(make(family, counts=counts)) == expected


@pytest.mark.parametrize(
    ("typed", "kept", "figures"),
    [
        ("1,5 1 0,5", "1.5 1 0.5", "3.5 3.5 2.5"),
        ("1.25; 0.1; 0.1", "1.25 0.1 0.1", "2.6 1.45 1.45"),
        ("2 0 -1", "2 0 -1", "3 2 0"),
        ("+1 0 −2", "1 0 -2", "1 0 -3"),
        ("2,0,-1", "2 0 -1", "3 2 0"),
        *(
            (each, "5 3 1", "11 11 7")
            for each in ("5,3,1", "5, 3, 1,", "5-3-1", "5 - 3 - 1", "5/3/1")
        ),
    ],
)
def test_the_points_for_places_are_kept_as_meant(family, typed, kept, figures):
    page = make(family, counts="places", points=typed)
    assert " ".join(row.split()[-1] for row in standings(page)) == figures
    assert family.press("Change").all(value=kept)


def test_a_season_takes_only_its_people_and_cards(family):
    assert len(standings(make(family, people=["Ben", "Cy"], rules=["classic"]))) == 2
    assert "No game yet" in make(family, rules=["yatzy"]).text


def test_home_shows_the_leader_through_corrections_deletions_and_merged_names(client, family):
    make(family, name="<Sunday> table", counts="places", points="10, 4", **ALL_TIME)
    assert "<Sunday> table Ben leads by 4 after 4 games" in family.open("/").text
    client.post(f"/api{family.games[4]}/moves", json={"type": "adjust", "player": 0, "points": 99})
    assert "Ada leads by 8 after 4 games" in family.open("/").text
    client.post(f"{family.games[0]}/delete")
    assert "Ada leads by 2 after 3 games" in family.open("/").text
    client.post("/api/games", json=record.write(over({"Benny": 30, "Ada": 5}, 500)))
    assert "Ada leads by 6 after 4 games" in family.open("/").text
    client.post("/records/merge", data={"name": "Benny", "into": "Ben"})
    assert "Ben leads by 4 after 4 games" in family.open("/").text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"last": "2019-01-01"}, "The last day comes before the first."),
        ({"first": "soon"}, "“soon” is not a date"),
        ({"points": "many"}, "as numbers"),
        ({"points": "3,2"}, "could be one number or two"),
        ({"points": "3,2,1 0"}, "as numbers"),
        ({"points": "1000 1"}, "up to 999"),
        ({"points": "0.125 0"}, "two decimals"),
        ({"points": "", "counts": "places"}, "as numbers"),
    ],
)
def test_a_faulty_season_is_refused_and_its_name_kept(family, fields, message):
    page = make(family, name="Ours", **fields)
    assert (page.status, message in page.text, len(page.all(value="Ours"))) == (400, True, 1)
    assert set(fields.items()) <= set(page.fields(page.one(id="season")))


def test_a_season_can_be_changed_backed_up_and_deleted(app, client, family):
    make(family)
    family.press("Change")
    family.press("Save", typed={"name": "Winter"})
    backup, other = client.get("/data/export.json").data, Visitor(app.test_client())
    other.client.post("/data/import", data={"file": (io.BytesIO(backup), "a.json")})
    assert "Winter" in other.open("/seasons").text
    assert "Winter" not in client.get("/sync").json["profile"]  # for the first release
    family.press("Change")
    family.press("Delete")
    assert "Winter" not in family.press(data_action="confirm").text


def test_records_are_narrowed_to_a_year_or_to_some_days(family):
    family.open("/records")
    assert "Ada 1 game · 0 wins · best 5 5.0" in family.press("2021").text
    page = family.press("Show", typed={"first": "2020-01-01", "last": "2020-01-02"})
    assert "Games 2" in family.press("Ada 2 games · 1 win · best 30 20.0", on=page).text


def test_a_players_page_has_each_box_and_leaves_out_cards_with_only_a_total(client, family):
    client.post("/api/games", json=record.write(dated(play(table(), Total(0, 300)), 5)))
    page = family.open("/records/player?name=ada")
    assert ("Best 300" in page.text, "4 games Average Scratched" in page.text) == (True, True)
    assert ("Chance 16.3 0%" in page.text, "Ones 0.0 100%" in page.text) == (True, True)


@pytest.mark.parametrize("typed", ["ben", "BEN"])
def test_one_odd_spelling_renames_nobody(client, family, typed):
    client.post("/api/games", json=record.write(over({typed: 30, "Ada": 5}, -5)))
    assert "Ben leads" in make(family, first="2019-01-01", last="2019-12-31").text
    for address in ("/records", "/records?year=2019"):
        assert ("Ben" in family.open(address).text, typed in family.page.text) == (True, False)
