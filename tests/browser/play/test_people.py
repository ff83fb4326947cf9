"""What scripts add to jokers, names and seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import score
from tests.support.scorebook import over
from yahtzee import record


def test_the_picker_offers_the_jokers_that_the_card_takes_by_now(player, sit_down):
    sit_down(player, "official", ["Ada"], [score(0, "fives", 15)])
    offers = player.sheet.get_by_role("group", name="With another Yahtzee").get_by_role("button")
    player.tap(player.box("chance"))
    expect(player.sheet.get_by_text("With another Yahtzee")).to_have_count(0)
    player.tap("Close")
    player.write_fixed("yahtzee")
    player.tap(player.box("chance"))
    expect(offers).to_have_count(1)
    player.tap("25: With another Yahtzee")
    player.expect_totals(190)
    player.write("sixes", 30)
    player.expect_totals(320)


@pytest.mark.parametrize("label", ["Name of Ben", "New name"])
def test_saving_one_name_keeps_what_is_being_typed_in_another(player, sit_down, label):
    sit_down(player, "classic", ["Ada", "Ben"])
    page, held_saves = player.page, []
    player.open(f"{page.url}/players")
    page.context.route("**/rename", lambda route: held_saves.append(route))
    page.get_by_label("Name of Ada").fill("Adele")
    other = page.get_by_label(label)
    with page.context.expect_event("request", lambda request: request.url.endswith("/rename")):
        other.select_text()
    other.press("C")
    held_saves.pop().continue_()
    expect(page.get_by_label("Name of Adele")).to_be_visible()
    page.keyboard.type("arla")
    expect(other).to_have_value("Carla")


def test_moving_a_player_keeps_a_latecomers_name(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.open(f"{player.page.url}/players")
    latecomer = player.page.get_by_role("textbox", name="New name")
    latecomer.fill("Carla")
    player.tap("Move Ben up")
    expect(latecomer).to_have_value("Carla")
    player.tap("Add")
    expect(player.page.get_by_role("textbox", name="Name of Carla")).to_be_visible()
    expect(latecomer).to_have_value("")


def test_a_phone_hears_at_once_that_its_seat_is_taken(phone, sit_down):
    old, new = phone(), phone()
    sit_down(old, "classic", ["Ada", "Ben"])
    join = f"{old.page.url}/join"
    for guest in (old, new):
        guest.open(join)
        guest.tap(guest.page.get_by_role("button", name="Ben"))
    old.expect_text("Ben’s seat is now on another phone.")
    old.tap("OK")
    expect(old.button("OK")).to_have_count(0)


def test_a_phone_on_the_result_is_offered_the_rematch_at_once(phone, sit_down):
    ada, ben = phone(), phone()
    moves = record.write(over({"Ada": 20, "Ben": 18}))["moves"]
    sit_down(ada, "classic", ["Ada", "Ben"], moves)
    with ben.page.expect_response("**/events?heartbeats"):
        ben.open(ada.page.url)
    ada.tap(ada.action("rematch"))
    ben.tap("Go to it")
    expect(ben.page).to_have_url(ada.page.url)
