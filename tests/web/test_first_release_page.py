"""An open page of the first release keeps its scripts and styles until its game is left."""

import pytest

from tests.support.scorebook import dated
from tests.support.stories import table
from tests.web.owner import Owner

TAP = {"HX-Request": "true", "HX-Request-Type": "partial"}
BACK = {"HX-History-Restore-Request": "true"}


@pytest.fixture
def owner(client):
    return Owner(client)


@pytest.fixture
def address(owner):
    return owner.sit_down(dated(table("official", players=2, virtual_dice=False))).path


@pytest.mark.parametrize("headers", [TAP, BACK])
def test_its_card_brings_styles_a_name_for_the_picker_and_no_jokers(owner, address, headers):
    page = owner.open(address, headers=headers)
    assert page.one(id="game")["data-name"] == "Ada"
    assert 'rel="stylesheet"' in page.html.partition('id="game"')[2]
    assert "data-joker" not in page.html


def test_todays_page_gets_the_jokers_and_no_second_stylesheet(owner, address):
    page = owner.open(address, headers={**TAP, "Yahtzee-Layout": "card"})
    assert "data-joker" in page.html
    assert not page.all(rel="stylesheet")


def test_its_picker_posts_to_the_question_of_a_visit(owner, address):
    fields = {"seat": 1, "after": "", "place": "main.twos", "points": 4}
    owner.open(f"{address}/confirm", "POST", data=fields, headers={"Origin": "http://localhost"})
    assert owner.press(data_action="confirm").totals == [0, 4]
