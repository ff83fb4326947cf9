"""The same game with JavaScript off."""

from playwright.sync_api import expect

from tests.browser.support.player import UPPER


def test_a_whole_game(phone):
    player = phone(java_script_enabled=False)
    player.start("Official", ["Ada"])
    for face, box in enumerate(UPPER, 1):
        player.write(box, 3 * face)
    player.expect_totals(98)
    player.undo()
    player.expect_totals(45)
    player.write("sixes", 24)
    for box in ("full_house", "small_straight", "yahtzee"):
        player.write_fixed(box)
    player.expect_totals(69 + 35 + 105)

    player.enter_joker(2)
    player.take("large_straight", 40)
    player.enter("33345")
    player.take("four_of_a_kind", 0)
    player.write("three_of_a_kind", 21)
    player.expect_totals(370)

    player.switch_dice()
    first = player.roll()
    player.hold(1, 4)
    dice = player.roll()
    assert (dice[1], dice[4]) == (first[1], first[4])
    player.take("chance", sum(dice))
    total = 370 + sum(dice) + 100 * (len(set(dice)) == 1)
    player.expect_text(f"Ada scored {total}")

    player.tap("Rematch")
    player.expect_totals(0)
    expect(player.action("roll")).to_be_visible()


def test_basic_opens_with_virtual_dice_unless_real_ones_are_chosen(phone):
    for dice, button in ((None, "Roll"), ("Real dice", "Enter dice")):
        player = phone(java_script_enabled=False)
        player.start("Basic", dice=dice)
        expect(player.button(button)).to_be_visible()
