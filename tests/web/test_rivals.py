"""The standing of people who keep playing each other."""

import random
from collections import Counter

import pytest

from tests.support.scorebook import over
from tests.web.owner import Owner
from yahtzee.record import summary
from yahtzee.scorebook.statistics import Stats


@pytest.fixture
def owner(client):
    return Owner(client)


def standings(page):
    return [element.text for element in page.all(data_rivalry="")]


def test_a_second_game_begins_a_standing_which_leads_to_its_page(owner):
    assert not standings(owner.sit_down(over({"Ada": 20, "Bledar": 9})))
    owner.sit_down(over({"bledar": 20, "Ada": 9}, day=2, rules="official"))
    owner.sit_down(over({"Ada": 8, "Bledar": 8}, day=3))
    owner.sit_down(over({"Ada": 30, "Bledar": 5, "Chiara": 6}, day=4))
    owner.sit_down(over({"Ada": 10, "Bledar": 25}, day=5))
    result = owner.sit_down(over({"Ada": 10, "Bledar": 27}, day=6))
    assert standings(result) == standings(owner.open("/")) == ["3–1"]
    assert "Bledar leads in wins Bledar has won the last 2 games" in result.text
    page = owner.press(**{"class": "row rivalry"})
    assert "1 tie" in page.text
    assert "2 Wins 1 17.3 Average 12.0 27 Best 20" in page.text
    assert "Bledar gains most in Chance: 5.3 a game" in page.text


def test_columns_are_compared_on_a_card_that_has_several(owner):
    for day in (1, 2):
        owner.sit_down(over({"Ada": 20 + day, "Bledar": 10}, day, "advanced"))
    page = owner.press(**{"class": "row rivalry"})
    assert "Ada gains most in Free: 11.5 a game" in page.text
    assert "Averages by column" in owner.open("/records/player?name=ada").text


def test_placeholders_have_no_standing(owner):
    for day in (1, 2):
        result = owner.sit_down(over({"Player 1": 20, "Player 2": 9}, day))
    assert not standings(result)
    assert owner.open("/records/rivals?name=Player+1&name=Player+2").path == "/records"


def test_standings_agree_with_a_plain_count():
    chance, stats, played = random.Random(1), Stats({}), []
    for day in range(80):
        table = chance.sample(["ann", "bo", "cy", "di"], chance.choice([1, 2, 2, 3]))
        played.append({name: chance.randint(5, 8) for name in table})
        stats.add(summary.loads(summary.dumps(over(played[-1], day))))
    tables = Counter(frozenset(totals) for totals in played if len(totals) > 1)
    assert {frozenset(each.people) for each in stats.rivalries} == {
        t for t in tables if tables[t] > 1
    }
    for rivalry in stats.rivalries:
        games = [totals for totals in played if set(totals) == set(rivalry.people)]
        wins = []
        for person in rivalry.people:
            marks = "".join(
                "W" if max(t.values()) == t[person] > min(t.values()) else " " for t in games
            )
            wins.append(marks.count("W"))
            assert rivalry.longest_run[person] == max(map(len, marks.split()), default=0)
            assert rivalry.run[person] == len(marks) - len(marks.rstrip("W"))
        assert rivalry.score == "–".join(map(str, sorted(wins, reverse=True)))
