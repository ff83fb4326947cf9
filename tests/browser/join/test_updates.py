"""Another phone's move arrives: in mid-entry, on the same box, during sleep, over a restart."""

from playwright.sync_api import expect

from tests.browser.support import guests
from tests.browser.support.guests import play_elsewhere
from tests.browser.support.positions import roll, score

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_an_update_leaves_the_picker_open_and_its_value_still_counts(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.tap(player.box("sixes"))
    player.value(18).focus()
    play_elsewhere(player, score(1, "chance", 20))
    player.expect_totals(0, 20)
    expect(player.value(18)).to_be_focused()
    player.tap(player.value(18))
    player.expect_totals(18, 20)


def test_the_card_waits_for_an_open_picker_and_then_follows_the_turn(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.tap(player.box("sixes"))
    play_elsewhere(player, score(0, "chance", 20))
    player.expect_totals(20, 0)
    expect(player.sheet).to_contain_text("Ada · Sixes")
    player.tap("Close")
    player.expect_card("Ben")


def test_an_update_keeps_held_dice_and_the_focus(player, sit_down):
    sit_down(player, "basic", ["Ada", "Ben"], [roll(0, 6, 6, 1, 2, 6)])
    player.hold(0, 1, 4)
    last = player.die(4).get_by_role("checkbox")
    last.focus()
    play_elsewhere(player, score(1, "chance", 20))
    player.expect_totals(0, 20)
    expect(player.page.get_by_role("checkbox", checked=True)).to_have_count(3)
    expect(last).to_be_focused()
    expect(player.action("roll")).to_contain_text("Roll 2 dice")
    dice = player.roll()
    assert [dice[0], dice[1], dice[4]] == [6, 6, 6]


def test_an_update_keeps_the_focus_on_a_box(player, sit_down):
    sit_down(player, "advanced", ["Ada", "Ben"])
    player.page.keyboard.press("Tab")
    player.box("fours", "free").focus()
    play_elsewhere(player, score(1, "sixes", 18, "free"))
    player.expect_totals(0, 18)
    expect(player.box("fours", "free")).to_be_focused()


def test_updates_keep_dice_that_are_being_entered(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben", "Cy"])
    player.enter("333")
    play_elsewhere(player, score(1, "chance", 20))
    player.expect_totals(0, 20, 0)
    player.tap("5")
    player.tap("5")
    play_elsewhere(player, score(2, "chance", 21))
    player.expect_totals(0, 20, 21)
    player.take("full_house", 25)
    player.expect_totals(25, 20, 21)


def test_of_two_phones_on_one_box_the_second_is_told(phone, player):
    player.start()
    ada = guests.sit(phone(guests.invite(player).link), "Ada")
    ada.tap(ada.box("sixes"))
    player.write("sixes", 18)
    ada.tap(ada.value(24))
    ada.expect_text("Ada’s card had changed in the meantime, so this was not written.")
    for screen in (ada, player):
        screen.expect_totals(18, 0)


def test_a_scorekeeper_who_loses_a_clash_stays_told_and_follows_the_turn(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.tap(player.box("chance"))
    play_elsewhere(player, score(0, "chance", 20))
    player.expect_totals(20, 0)
    player.tap(player.value(22))
    play_elsewhere(player, score(1, "ones", 1))
    player.expect_totals(20, 1)
    play_elsewhere(player, score(0, "ones", 2))
    player.expect_totals(22, 1)
    player.expect_card("Ben")
    expect(player.page.get_by_role("alert")).to_contain_text("this was not written")


def test_neither_dice_held_elsewhere_nor_an_idle_focus_keep_the_card_back(player, sit_down):
    sit_down(player, "basic", ["Ada", "Ben"], [roll(0, 6, 6, 1, 2, 3)])
    player.page.keyboard.press("Tab")
    player.box("fours").focus()
    play_elsewhere(player, {**roll(0, 6, 6, 6, 2, 3), "held": [0, 1]})
    player.expect_preview("sixes", 18)
    play_elsewhere(player, {"type": "score", "player": 0, "box": "sixes"})
    player.expect_card("Ben")


def test_the_overview_is_live(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.tap("Overview")
    play_elsewhere(player, score(1, "sixes", 24))
    player.expect_totals(0, 24)


def test_a_phone_that_slept_catches_up(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    play_elsewhere(player, score(0, "ones", 3))
    player.expect_totals(3, 0)
    player.page.evaluate(SET_HIDDEN, True)
    for move in (score(1, "sixes", 18), score(0, "chance", 20)):
        play_elsewhere(player, move)
    player.expect_totals(3, 0)
    player.page.evaluate(SET_HIDDEN, False)
    player.expect_totals(23, 18)
    player.expect_card("Ben")


def test_phone_and_tv_catch_up_after_the_server_is_killed(phone, server):
    player = phone(server.url)
    player.start()
    tv = phone(guests.invite(player).watch)
    server.kill()
    server.start()
    play_elsewhere(player, score(0, "sixes", 18))
    for screen in (player, tv):
        screen.expect_totals(18, 0)
