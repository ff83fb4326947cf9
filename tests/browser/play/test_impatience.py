"""Double taps, and taps that are faster than the network: one effect for one intent."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.guests import play_elsewhere
from tests.browser.support.positions import roll, score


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


def test_a_waiting_value_shows_and_another_tap_is_told_that_it_did_not_count(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    waiting = []
    player.page.route("**/score", lambda route: waiting.append(route))
    player.tap(player.box("fours"))
    with player.page.expect_request("**/score"):
        player.value(12).click()
    expect(player.page.locator("[data-pending]")).to_have_text("Fours 12")
    player.page.clock.fast_forward(600)
    player.page.touchscreen.tap(*middle(player.quick("yahtzee")))
    player.expect_alert("That tap did not count")
    player.page.get_by_role("alert").first.evaluate("notice => notice.remove()")
    player.box("ones").press("Enter")
    player.expect_alert("That tap did not count")
    assert len(waiting) == 1
    waiting[0].continue_()
    player.expect_totals(12, 0)
    expect(player.page.locator("[data-pending]")).to_have_count(0)


def test_a_tap_on_a_card_that_has_only_just_appeared_is_told_that_it_did_not_count(player):
    player.start()
    spots = [middle(player.quick(box)) for box in ("yahtzee", "small_straight")]
    twice(player, lambda: player.page.touchscreen.tap(*spots.pop()))
    player.expect_alert("the screen had only just changed")
    player.expect_totals(30, 0)


def test_two_dice_tapped_quickly_are_both_held_and_a_double_tap_holds_one(player, sit_down):
    sit_down(player, "basic", ["Ada"], [roll(0, 1, 2, 3, 4, 5)])
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)

    def tap(die, count):  # as a browser may count them, or fail to
        player.page.mouse.move(*middle(player.die(die)))
        player.page.mouse.down(click_count=count)
        player.page.mouse.up(click_count=count)

    tap(0, 1)
    tap(1, 2)
    play_elsewhere(player, {"type": "rename", "player": 0, "name": "Addie"})
    player.expect_card("Addie")
    tap(1, 1)
    expect(player.action("roll")).to_contain_text("Roll 3 dice")
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_double_tap_does_not_zoom_but_a_pinch_may(player):
    expect(player.page.locator("html")).to_have_css("touch-action", "manipulation")
    viewport = player.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_switches_count_whether_the_one_before_is_waiting_or_just_answered(player):
    player.open(f"{player.home}settings")
    names, waiting = ("Large card", "Hide totals", "Sorted dice", "Sound"), []
    switches = [player.page.get_by_role("switch", name=name) for name in names]
    player.page.route("**/settings", lambda route: waiting.append(route), times=1)
    with player.page.expect_request("**/settings"):
        switches[0].click()
    switches[1].click()
    waiting[0].continue_()
    for switch in switches[2:]:
        player.wait_for_answer()
        switch.scroll_into_view_if_needed()
        player.page.touchscreen.tap(*middle(switch))
    expect(player.page.locator("#chrome")).to_contain_class("sound")
    player.page.reload()
    for switch in switches:
        expect(switch).to_be_checked()
