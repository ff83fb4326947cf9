"""Double taps, and taps that are faster than the network: one effect for one intent."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import score


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def twice(player, act):
    """The second comes just after the first is answered, however busy this machine is."""
    clock = player.page.clock
    clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(2):
        act()
        player.wait_for_answer()
        clock.run_for(100)
    clock.resume()
    player.wait()


def double_tap(player, element):
    spot = middle(element)
    twice(player, lambda: player.page.mouse.click(*spot))


def test_a_double_tap_on_a_number_does_not_reach_the_next_card(player):
    player.start()
    double_tap(player, player.quick("full_house"))
    player.expect_totals(25, 0)


def test_a_double_tap_on_a_box_picks_no_value_and_one_on_a_value_opens_no_box(player):
    player.start()
    double_tap(player, player.box("chance"))
    expect(player.sheet).to_have_accessible_name("Ada · Chance")
    double_tap(player, player.value(20))
    expect(player.sheet).to_be_hidden()
    player.expect_totals(20, 0)


@pytest.mark.parametrize("way_out", ["button", "backdrop"])
def test_a_double_tap_that_closes_the_picker_writes_nothing(player, sit_down, way_out):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.tap(player.box("ones"))
    above_a_number = player.quick("large_straight")
    double_tap(player, player.button("Close") if way_out == "button" else above_a_number)
    expect(player.sheet).to_be_hidden()
    assert player.action("undo").is_disabled()


def test_a_double_tap_on_roll_rolls_once(player, sit_down):
    sit_down(player, "basic", ["Ada"])
    double_tap(player, player.action("roll"))
    expect(player.action("roll")).to_contain_text("2 rolls left")


def test_a_double_tap_on_undo_takes_back_one_move(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"], [score(0, "ones", 3), score(1, "ones", 4)])
    double_tap(player, player.action("undo"))
    player.expect_totals(3, 0)


def test_a_double_tap_on_start_makes_one_game(player):
    double_tap(player, player.action("start"))
    expect(player.sheet).to_be_hidden()
    player.tap("Opening page")
    expect(player.page.get_by_role("link", name="Continue")).to_have_count(1)


def test_enter_pressed_twice_does_not_reach_the_next_card(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.quick("full_house").focus()
    twice(player, lambda: player.page.keyboard.press("Enter"))
    assert "Ada: Full house" in player.action("undo").text_content()


def test_a_waiting_tap_shows_and_the_card_takes_no_other(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    waiting = []
    player.page.route("**/score", lambda route: waiting.append(route))
    player.tap(player.box("fours"))
    with player.page.expect_request("**/score"):
        player.value(12).click()
    expect(player.box("fours")).to_contain_class("pending")
    player.page.mouse.click(*middle(player.quick("yahtzee")))
    expect(player.quick("yahtzee")).not_to_contain_class("pending")
    assert len(waiting) == 1
    waiting[0].continue_()
    player.expect_totals(12, 0)


def test_a_double_tap_does_not_zoom_but_a_pinch_may(player):
    expect(player.page.locator("html")).to_have_css("touch-action", "manipulation")
    viewport = player.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_a_second_choice_made_before_the_first_is_answered_counts_too(player):
    player.open(f"{player.home}settings")
    player.page.evaluate(
        "['large_card', 'sound'].forEach(id => document.getElementById(id).click())"
    )
    expect(player.page.locator("#chrome")).to_contain_class("sound")
    player.page.reload()
    for name in ("Large card", "Dice sound"):
        expect(player.page.get_by_role("switch", name=name)).to_be_checked()
