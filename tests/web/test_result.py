"""The end of a game."""

import pytest

from tests.support.scorebook import over
from tests.web.owner import Owner


@pytest.fixture
def owner(client):
    return Owner(client)


def test_equal_totals_share_a_rank(owner):
    page = owner.sit_down(over({"Ada": 9, "Bledar": 20, "Chiara": 9, "Di": 5}))
    ranks = [element.text for element in page.all(**{"class": "rank"})]
    assert ranks == ["★", "2", "2", "4"]


def test_a_solo_game_is_no_win_and_is_compared_with_that_players_best(owner):
    first = owner.sit_down(over({"Ada": 20}, day=1))
    assert "Ada scored 20" in first.text
    assert "★" not in first.text
    assert "best" not in first.text
    assert "Personal best: 20" in owner.sit_down(over({"Ada": 12}, day=2)).text
    assert "A new personal best. It was 20." in owner.sit_down(over({"Ada": 25}, day=3)).text


def test_a_game_without_jokers_has_no_row_for_them(owner):
    owner.sit_down(over({"Ada": 20}, rules="official"))
    assert "Jokers" not in owner.press(id="overview").text
