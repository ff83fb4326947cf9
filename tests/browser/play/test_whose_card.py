"""A score goes to the player it was meant for, or a question comes first."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.guests import invite, play_elsewhere, sit, your_turn
from tests.browser.support.player import UPPER
from tests.browser.support.positions import roll, score

NAMES = ["Ada", "Ben", "Cleo"]


def test_after_a_correction_the_card_on_turn_is_back(player, sit_down):
    sit_down(player, "official", NAMES, [score(seat, "ones", 1) for seat in range(3)])
    player.show_card("Cleo")
    player.write("ones", 3)
    player.expect_card("Ada")
    player.write_fixed("large_straight")
    player.expect_totals(41, 1, 3)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_visit_says_so_asks_before_a_write_and_leads_back(phone, sit_down, scripts):
    player = phone(java_script_enabled=scripts)
    sit_down(player, "official", NAMES)
    player.show_card("Cleo")
    expect(player.page.locator(".band p")).to_have_text("Cleo’s card")
    player.write_fixed("full_house")
    player.tap("No, go back")
    player.expect_card("Ada")
    player.show_card("Cleo")
    player.write("twos", 4)
    player.tap(player.action("confirm"))
    player.expect_card("Ada")
    player.expect_totals(0, 0, 4)
    player.show_card("Ben")
    player.tap("Back to Ada’s turn")
    player.expect_card("Ada")


@pytest.mark.parametrize("looked_at", ["Ada", "Cleo"])
def test_a_guests_look_elsewhere_ends_when_her_turn_comes(phone, sit_down, looked_at):
    host = phone()
    sit_down(host, "official", NAMES)
    guest = sit(phone(invite(host).link), "Ben")
    guest.show_card(looked_at)
    expect(your_turn(guest)).to_be_hidden()
    host.write("ones", 2)
    expect(your_turn(guest)).to_be_visible()
    guest.expect_card("Ben")
    guest.page.reload()
    guest.expect_card("Ben")
    guest.show_card("Cleo")
    expect(your_turn(guest)).to_be_hidden()
    guest.tap("Back to your turn")
    guest.write_fixed("full_house")
    host.expect_totals(2, 25, 0)


def test_a_lost_clash_stays_on_its_card_with_the_names_in_view(player, sit_down):
    sit_down(player, "official", NAMES)
    player.tap(player.box("twos"))
    play_elsewhere(player, score(0, "twos", 8))
    player.expect_totals(8)
    player.tap(player.value(4))
    expect(player.refusals).to_have_count(1)
    player.expect_card("Ada")
    for seat in player.seats.all():
        seat.click(trial=True)


@pytest.mark.parametrize("tapped_before", ["12", "12345"])
def test_dice_entered_for_a_turn_that_was_written_meanwhile_are_dropped(
    player, sit_down, tapped_before
):
    sit_down(player, "official", NAMES)
    player.enter(tapped_before)
    play_elsewhere(player, score(0, "ones", 3))
    player.expect_totals(3)
    for face in "12345".removeprefix(tapped_before):
        player.tap(face)
    player.expect_alert("Ada’s turn has been written, so these dice were not used.")
    player.expect_card("Ben")
    expect(player.page.locator(".offer")).to_have_count(0)


def test_a_cheer_and_the_last_score_name_their_player(player, sit_down):
    upper = [score(seat, box, 4 * face) for face, box in enumerate(UPPER[:5], 1) for seat in (0, 1)]
    sit_down(player, "official", NAMES[:2], upper)
    player.write("sixes", 18)
    player.expect_card("Ben")
    expect(player.page.locator(".cheer")).to_have_text("Ada Bonus!")
    expect(player.page.locator(".written")).to_have_text("Sixes 18 Ada · and the bonus")


def look_elsewhere_and_reload(player):
    player.show_card("Ben")
    player.show_card("Ada")
    yield
    player.page.reload()
    yield
    for name in ("Menu and settings", "Rules", "Back"):
        player.tap(player.page.get_by_role("link", name=re.compile(f"^{name}")).first)
    yield


def test_held_dice_last_through_a_look_elsewhere_and_a_reload(player, sit_down):
    sit_down(player, "official", NAMES, [roll(0, 3, 3, 6, 3, 6)], virtual_dice=True)
    player.hold(0, 1, 3)
    for _ in look_elsewhere_and_reload(player):
        expect(player.action("roll")).to_contain_text("Roll 2 dice")
    dice = player.roll()
    assert [dice[at] for at in (0, 1, 3)] == [3, 3, 3]


def test_entered_dice_last_until_they_are_cleared(player, sit_down):
    sit_down(player, "official", NAMES)
    player.enter("33355")
    for _ in look_elsewhere_and_reload(player):
        player.expect_preview("full_house", 25)
        player.wait()
    player.tap("Clear dice")
    player.page.reload()
    expect(player.button("Enter dice")).to_be_visible()
