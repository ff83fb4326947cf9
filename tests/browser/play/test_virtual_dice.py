"""Rolling on the screen."""

from playwright.sync_api import expect

from tests.browser.support.positions import roll


def test_held_dice_stay_and_a_turn_has_three_rolls(player):
    player.start(dice="Virtual dice")
    expect(player.die(0).get_by_role("checkbox")).to_be_disabled()
    first = player.roll()
    player.hold(0, 1, 2, 3, 4)
    expect(player.action("roll")).to_be_disabled()
    player.hold(3, 4)
    expect(player.action("roll")).to_contain_text("Roll 2 dice")
    second = player.roll()
    assert second[:3] == first[:3]
    expect(player.action("roll")).to_contain_text("last roll")
    player.hold(0)
    assert player.roll()[1:3] == first[1:3]
    expect(player.action("roll")).to_be_disabled()


def test_a_zero_asks_once(player, sit_down):
    sit_down(player, "basic", ["Ada", "Ben"], [roll(0, 3, 4, 4, 6, 6)])
    player.tap(player.box("small_straight"))
    expect(player.sheet).to_contain_text("Write a 0?")
    player.tap("Close")
    player.expect_card("Ada")
    player.take("small_straight", 0)
    player.expect_card("Ben")


def test_undo_gives_back_the_same_dice_and_no_new_roll(player):
    player.start(dice="Virtual dice")
    player.roll()
    dice = player.roll()
    player.take("chance", sum(dice))
    player.undo()
    player.expect_card("Ada")
    assert player.dice() == dice
    expect(player.action("roll")).to_contain_text("last roll")
    expect(player.action("undo")).to_be_disabled()


def test_dice_are_switched_in_mid_game_and_a_rolled_turn_keeps_its_dice(player):
    player.start()
    player.write_fixed("full_house")
    player.switch_dice()
    dice = player.roll()
    player.switch_dice()
    assert player.dice() == dice
    player.take("chance", sum(dice))
    expect(player.action("roll")).to_have_count(0)
    player.write("ones", 3)
    player.expect_totals(28, sum(dice))


def test_a_roll_out_of_turn_asks_first(player):
    player.start(dice="Virtual dice")
    player.show_card("Ben")
    player.tap(player.action("roll"))
    expect(player.sheet).to_contain_text("It is Ada’s turn.")
    player.tap("Wait")
    player.expect_card("Ada")
    player.show_card("Ben")
    player.tap(player.action("roll"))
    player.tap("Roll for Ben")
    player.expect_card("Ben")
    expect(player.action("roll")).to_contain_text("2 rolls left")


def test_after_a_second_roll_the_last_two_columns_take_only_a_zero(player, sit_down):
    sit_down(player, "advanced", ["Ada"], [roll(0, 2, 2, 2, 3, 6)], virtual_dice=True)
    player.expect_preview("twos", 6, "first_roll")
    player.expect_preview("twos", 6, "announced")
    player.hold(0)
    dice = player.roll()
    player.expect_preview("twos", 2 * dice.count(2), "free")
    player.expect_preview("twos", 0, "first_roll")
    player.expect_preview("twos", 0, "announced")
    expect(player.button("Announce")).to_have_count(0)


def test_an_announcement_binds_the_turn_and_keeps_what_is_held(player, sit_down):
    sit_down(player, "advanced", ["Ada"], [roll(0, 2, 2, 2, 3, 6)], virtual_dice=True)
    player.hold(0, 1, 2)
    player.announce("Twos")
    expect(player.action("roll")).to_contain_text("Roll 2 dice")
    twos = 2 * player.roll().count(2)
    player.tap(player.box("twos", "free"))
    expect(player.sheet).to_contain_text("Twos was announced, so this turn must end there.")
    player.tap("Close")
    player.take("twos", twos, "announced")
    player.expect_totals(3 * twos)


def test_a_zero_says_when_the_second_roll_is_to_blame(player, sit_down):
    sit_down(player, "advanced", ["Ada"], [roll(0, 1, 2, 3, 4, 5), roll(0, 6, 6, 6, 6, 6)])
    for box, column, said in (("yahtzee", "first_roll", 1), ("ones", "free", 0)):
        player.tap(player.box(box, column))
        expect(player.sheet).to_contain_text("Write a 0?")
        expect(player.sheet.get_by_text("You have rolled again")).to_have_count(said)
        player.tap("Close")
