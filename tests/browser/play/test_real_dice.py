"""Keeping score of dice on the table."""

from playwright.sync_api import expect

from tests.browser.support.positions import score


def test_the_picker_explains_its_box_and_offers_only_possible_values(player):
    player.start()
    possible = {
        "twos": [0, 2, 4, 6, 8, 10],
        "chance": [0, *range(5, 31)],
        "full_house": [0, 25],
        "second_yahtzee": [0],
    }
    for box, values in possible.items():
        player.tap(player.box(box))
        assert player.offered() == values
        player.tap("Close")
    player.tap(player.box("threes"))
    expect(player.sheet).to_have_accessible_name("Ada · Threes")
    expect(player.sheet).to_contain_text("Add up the dice that show three.")


def test_an_impossible_value_is_refused_with_the_reason(player):
    player.start()
    player.tap(player.box("twos"))
    player.value(6).evaluate("button => button.value = 7")
    player.tap(player.value(6))
    player.expect_alert("No dice score 7 in Twos.")
    expect(player.box("twos")).to_have_accessible_name("Twos: empty")
    player.expect_card("Ada")
    player.expect_totals(0, 0)


def test_advanced_shows_both_parts_and_keeps_minimum_below_maximum(player, sit_down):
    sit_down(player, "advanced", ["Ada"], [score(0, "maximum", 8, "free")])
    player.tap(player.box("full_house", "free"))
    expect(player.sheet).to_have_accessible_name("Ada · Full house, Free")
    expect(player.value(51)).to_have_accessible_name("51: 3-3-3-6-6")
    player.tap(player.value(51))
    expect(player.action("undo")).to_contain_text("21 + 30")
    player.expect_totals(59)
    player.tap(player.box("minimum", "free"))
    assert player.offered() == [0, 5, 6, 7]


def test_entered_dice_can_be_put_right_and_preview_every_box(player):
    player.start()
    player.enter("336")
    player.tap("Take back the last die")
    for face in "355":
        player.tap(face)
    previews = {"ones": 0, "threes": 9, "fives": 10, "full_house": 25, "chance": 19}
    for box, points in previews.items():
        player.expect_preview(box, points)
    player.tap("Clear dice")
    expect(player.box("threes")).to_have_accessible_name("Threes: empty")
    player.expect_totals(0, 0)


def test_undo_names_each_score_and_goes_back_round_the_table(player):
    player.start()
    expect(player.action("undo")).to_be_disabled()
    player.write_fixed("full_house")
    player.write("sixes", 18)
    expect(player.action("undo")).to_contain_text("Ben: Sixes 18")
    player.undo()
    player.expect_card("Ben")
    player.expect_totals(25, 0)
    expect(player.action("undo")).to_contain_text("Ada: Full house 25")
    player.undo()
    player.expect_card("Ada")
    player.expect_totals(0, 0)
    expect(player.action("undo")).to_be_disabled()


def test_any_card_can_be_written_on_and_the_turn_stays(player):
    player.start()
    player.show_card("Ben")
    expect(player.seats.filter(has_text="on turn")).to_contain_text("Ada")
    player.write("fives", 15)
    player.confirm()
    player.expect_totals(0, 15)
    player.expect_card("Ada")


def test_the_way_to_the_bonus_is_in_view(player, sit_down):
    sit_down(player, "classic", ["Ada"], [score(0, "sixes", 30), score(0, "fives", 25)])
    expect(player.page.get_by_text("8 to go")).to_be_in_viewport()
    player.write("fours", 8)
    expect(player.page.get_by_text("Earned")).to_be_in_viewport()
    player.expect_totals(98)
