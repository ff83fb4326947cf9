"""Back, on the screen and the system's."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import scenes


def heading(player):
    return player.page.get_by_role("heading", level=1)


def test_back_to_the_game_leaves_the_players_page_behind(player):
    player.start()
    for name in ("Menu and settings", "Players and other phones", "Back to the game"):
        player.tap(name)
    player.expect_card("Ada")
    player.page.go_back()
    expect(player.action("start")).to_be_visible()


def test_back_retraces_the_way_through_a_reload(player):
    for name in ("Scorebook", "Games", "Add a past game"):
        player.tap(name)
    player.page.reload()
    player.tap("Back")
    expect(heading(player)).to_have_text("Scorebook")
    player.tap("Back")
    expect(player.action("start")).to_be_visible()


def test_back_from_a_page_that_was_opened_directly_follows_its_link(player):
    player.open(f"{player.home}records")
    player.tap("Back")
    expect(player.action("start")).to_be_visible()


@pytest.mark.parametrize("on_screen", [True, False])
def test_back_from_a_game_gives_the_history_with_its_filter_and_place(player, on_screen):
    scenes.keep_games(player, *(scenes.over(scenes.TOTALS, day) for day in range(18)))
    scenes.keep_games(player, scenes.over(scenes.TOTALS, 20, rules="yatzy"))
    player.open(f"{player.home}history")
    rules = player.page.get_by_role("combobox", name="Rules")
    rules.select_option("classic")
    player.page.wait_for_url("**rules=classic*")
    last = player.page.locator(".past a").last
    last.scroll_into_view_if_needed()
    place = player.page.evaluate("scrollY")
    player.tap(last)
    expect(player.action("rematch")).to_be_visible()
    if on_screen:
        player.tap("Back")
    else:
        player.page.go_back()
    expect(rules).to_have_value("classic")
    assert player.page.evaluate("scrollY") == place > 0
