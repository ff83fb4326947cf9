"""What the scripts add to the other pads and to house rules."""

from playwright.sync_api import expect

from tests.browser.support.positions import score
from tests.support.cards import grandmas


def test_generalas_picker_wins_the_game_in_two_taps(player, sit_down):
    sit_down(player, "generala", ["Ada", "Ben"])
    player.write("straight", 25)
    player.tap(player.box("second_yahtzee"))
    assert player.offered() == [0]
    player.tap("Close")
    player.tap(player.box("yahtzee"))
    player.tap("★ 50")
    player.expect_text("Ben wins with a first roll")


def test_maxi_saves_real_rolls_with_one_more_tap_and_rolls_six_dice(player, sit_down):
    sit_down(player, "maxi_yatzy", ["Ada"])
    player.tap(player.box("ones"))
    player.sheet.get_by_role("radio", name="1").check()
    player.tap(player.value(3))
    player.tap(player.box("twos"))
    expect(player.sheet.get_by_role("radio")).to_have_count(5)
    player.tap(player.value(4))
    player.switch_dice()
    assert len(player.roll()) == 6
    expect(player.action("roll")).to_contain_text("4 rolls left")


def test_a_typed_box_and_another_number_need_no_keyboard(player, sit_down):
    sit_down(player, grandmas(), ["Ada"])
    player.tap(player.box("evens"))
    for key in ("1", "9", "Delete a digit", "8", "Write it"):
        player.tap(key)
    player.tap(player.box("full_house"))
    for key in ("Another number", "3", "3", "Write it"):
        player.tap(key)
    player.expect_totals(18 + 33)
    player.undo()
    player.expect_totals(18)


def test_triples_picker_offers_a_joker_in_each_column(player, sit_down):
    filled = [score(0, "yahtzee", 50, column) for column in ("single", "double", "triple")]
    sit_down(player, "triple", ["Ada"], filled)
    player.tap(player.box("chance", "double"))
    player.tap("20: With another Yahtzee")
    player.expect_totals(300 + 2 * (20 + 100))
