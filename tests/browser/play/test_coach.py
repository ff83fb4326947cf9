import re

from playwright.sync_api import expect

from tests.browser.support.guests import play_elsewhere
from tests.browser.support.scenes import visit
from tests.coach.plays import ending, self_play
from tests.support.stories import roll, table
from yahtzee.moves import Configure


def test_a_hint_holds_its_dice(player):
    visit(player, ending("basic", "chance").play(Configure(coach=True)).play(roll("14562")))
    player.hold(0)
    player.tap("Hint")
    player.tap(player.sheet.get_by_role("button", name="Hold these").first)
    held = [player.die(at).get_by_role("checkbox").is_checked() for at in range(5)]
    assert held == [False, False, True, True, False]
    expect(player.action("roll")).to_contain_text("Roll 3 dice")


def test_the_roll_that_was_named_in_a_hint_stays_with_the_dice(player):
    visit(player, table("generala").play(Configure(coach=True)))
    player.page.goto(f"{player.page.url}?seat=0&dice=44444&filled=0")
    player.tap("Hint")
    player.tap("First")
    expect(player.sheet).to_contain_text("That wins the game on the spot.")
    player.tap("Close")
    expect(player.page).to_have_url(re.compile("rolls=1"))
    player.tap(player.page.locator("[data-box=yahtzee]"))
    expect(player.page.get_by_role("main")).to_contain_text("wins with a first roll")


def test_a_hint_closes_when_another_phone_rolls_its_dice(player):
    visit(player, ending("basic", "chance").play(Configure(coach=True)).play(roll("14562")))
    player.tap("Hint")
    expect(player.sheet).to_be_visible()
    play_elsewhere(player, {"type": "roll", "player": 0})
    expect(player.sheet).to_be_hidden()


def test_the_computer_takes_one_turn_in_sight_of_two_phones(phone):
    host = phone()
    host.tap("+ Computer")
    host.page.get_by_role("combobox", name="Strength of Robot").select_option("Perfect")
    host.tap(host.action("start"))
    guest = phone(host.page.url)
    host.write("chance", 20)
    for each in (host, guest):
        expect(each.page.get_by_role("heading", level=1)).to_contain_text("Turn 2 of 14")
        each.expect_card("Player 1")
        expect(each.page.locator(".notice .written")).to_contain_text("Robot")
    host.from_menu("Move log")
    log = host.page.get_by_role("main").get_by_role("listitem")
    expect(log.filter(has_text="Robot:")).to_have_count(1)
    assert 1 <= log.filter(has_text=re.compile("Robot rolled")).count() <= 3


def test_a_long_review_arrives_by_itself_and_a_choice_can_be_tried_again(player):
    visit(player, self_play("advanced", 1, "easy"))
    player.tap("Review")
    player.link("Try it again").first.click(timeout=60_000)
    player.page.get_by_role("group", name="Card").get_by_role("button").first.click()
    expect(player.page.get_by_text("In the game:")).to_be_visible()
