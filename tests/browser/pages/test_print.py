"""A finished or blank card prints on one page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.scenes import visit
from tests.support.scorebook import over
from yahtzee.rules import RULES, codes, find

# What is left of A4's width between the margins, in CSS pixels.
PAPER = {"width": 703, "height": 1032}


@pytest.fixture
def player(phone):
    return phone(viewport=PAPER, is_mobile=False, color_scheme="dark")


def sheets(player):
    """How many pages it takes on A4 and on Letter."""
    pdfs = (player.page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def assert_one_whole_page(player):
    assert sheets(player) == [1, 1]
    player.page.emulate_media(media="print")
    edges = "tables => tables.map(table => table.getBoundingClientRect().right)"
    assert max(player.page.get_by_role("table").evaluate_all(edges)) <= PAPER["width"]
    player.page.emulate_media(media="null")


@pytest.mark.parametrize("rules", RULES)
def test_a_blank_card(player, rules):
    player.open(f"{player.home}rules/{rules}")
    player.tap("Print a blank card")
    assert set(player.page.get_by_role("cell").all_inner_texts()) == {""}
    assert_one_whole_page(player)


def test_the_largest_house_card(player):
    boxes = [{"id": "ones", "face": 1}, *({"id": f"box{n}", "typed": True} for n in range(29))]
    columns = [{"id": f"column{n}"} for n in range(8)]
    card = find({"boxes": boxes, "columns": columns, "bonus": {"at": 3, "points": 5}})
    player.open(f"{player.home}rules/{codes.encode(card)}/print")
    assert_one_whole_page(player)


@pytest.mark.parametrize(("rules", "players"), [("yatzy", 10), ("advanced", 6)])
def test_a_finished_card(player, rules, players):
    visit(player, over({f"Guest {total}": total for total in range(5, 5 + players)}, rules=rules))
    player.from_menu("Print")
    player.expect_text(f"Guest {4 + players} wins with {4 + players}")
    expect(player.page.get_by_role("columnheader", name="Guest")).to_have_count(players)
    assert_one_whole_page(player)


def test_the_result_prints_as_it_is_dark_on_white_and_without_buttons(player):
    visit(player, over({"Ada": 20, "Bledar": 18}))
    assert sheets(player) == [1, 1]
    player.page.emulate_media(media="print")
    expect(player.page.get_by_role("button")).to_have_count(0)
    expect(player.page.locator('[data-total="1"]')).to_have_css("color", "rgb(31, 42, 38)")


def test_the_print_button_asks_the_browser(player):
    player.open(f"{player.home}rules/classic/print")
    player.page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    player.tap("Print")
    expect(player.page).to_have_title("printed")
