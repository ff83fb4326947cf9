"""Reloads, lost answers, a server that goes away, and a screen that would go dark."""

import sys

from playwright.sync_api import expect

from tests.browser.support import chromium
from tests.browser.support.positions import only_chance_left
from tests.support.processes import Server

NEXT_VERSION = (
    sys.executable,
    "-c",
    "from yahtzee import paths; paths.version = lambda: 'next'\n"
    "from yahtzee.cli import main; main()",
    "serve",
)
# A headless browser has no screen to keep awake, so this stands in for the phone's side.
WAKE_LOCK = """() => {
  const show = (state) => (document.documentElement.dataset.screen = state);
  navigator.wakeLock.request = async () => {
    show("awake");
    return (window.heldLock = {
      released: false,
      async release() { this.released = true; show("may sleep"); },
    });
  };
}"""


def test_a_reload_or_a_new_tab_keeps_the_card_the_dice_and_the_rolls_left(player):
    player.start(dice="Virtual dice")
    chance = sum(player.roll())
    player.take("chance", chance)
    player.roll()
    player.hold(1, 2)
    dice = player.roll()

    def expect_the_same_turn():
        player.expect_card("Ben")
        player.expect_totals(chance, 0)
        assert player.dice() == dice
        expect(player.action("roll")).to_contain_text("Roll 3 dice last roll")

    player.page.reload()
    expect_the_same_turn()
    killed, player.page = player.page, player.page.context.new_page()
    killed.close()
    player.open()
    player.tap(player.page.get_by_role("link", name="Continue"))
    expect_the_same_turn()


def test_a_reload_keeps_entered_dice(player):
    player.start()
    player.enter("33355")
    player.page.reload()
    player.take("full_house", 25)
    player.expect_totals(25, 0)


def test_a_failed_tap_is_sent_again(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    # Stopped, the clock leaves it to the button and not to the page's own next try.
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    player.page.route("**/score", lambda route: route.abort(), times=1)
    player.quick("yahtzee").click()
    player.expect_alert("The server is not answering.")
    player.button("Send again").click()
    player.expect_totals(50, 0)
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_roll_whose_answer_was_lost_counts_once(player, sit_down):
    def lose_the_answer(route):
        assert route.fetch().ok
        route.abort()

    sit_down(player, "basic", ["Ada"])
    player.page.route("**/roll", lose_the_answer, times=1)
    player.tap(player.action("roll"))
    expect(player.action("roll")).to_contain_text("2 rolls left")
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_the_game_goes_on_when_a_new_version_ships(phone, server):
    player = phone(server.url)
    player.start()
    player.write_fixed("full_house")
    server.stop()
    player.quick("yahtzee").click()
    updated = Server(server.database, command=NEXT_VERSION)
    updated.port = server.port
    with updated:
        player.wait()
        player.write("sixes", 18)
        player.expect_totals(43, 50)
        player.page.reload()
        expect(player.page.locator("script[src*='/next/']").first).to_be_attached()
        player.write("sixes", 12)
        player.expect_totals(43, 62)


def test_the_screen_stays_on_for_as_long_as_the_game_lasts(player, sit_down):
    player.page.add_init_script(f"({WAKE_LOCK})()")
    page = player.page.locator("html")
    sit_down(player, "official", ["Ada"], only_chance_left(1))
    player.page.clock.fast_forward("02:00")
    expect(page).to_have_attribute("data-screen", "awake")

    player.page.evaluate("heldLock.release()")  # as a phone does when the app is left
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_attribute("data-screen", "awake")

    player.write("chance", 20)
    expect(page).to_have_attribute("data-screen", "may sleep")


def test_on_plain_http_a_live_video_stands_in_for_the_wake_lock(phone, home):
    player = phone(home.replace("127.0.0.1", chromium.HOME_NETWORK_HOST))
    video = player.page.locator("video")
    expect(video).to_be_hidden()
    player.start()
    expect(video).to_be_in_viewport()
    expect(video).to_have_js_property("videoWidth", 2)
    expect(video).to_have_js_property("paused", False)
    player.tap("Opening page")
    expect(video).to_be_hidden()
