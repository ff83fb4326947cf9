"""What a control does, where that needs a browser."""

from playwright.sync_api import expect

from tests.browser.support.positions import roll, score
from yahtzee.rules import RULES


def test_the_arrow_at_the_foot_of_a_card_scrolls_and_scores_nothing(player, sit_down):
    sit_down(player, "maxi_yatzy", ["Ada"], [roll(0, 1, 2, 3, 4, 5, 6)])
    player.page.set_viewport_size({"width": 360, "height": 440})
    player.tap(player.page.locator("[data-scroll=down]"))
    assert player.page.locator("#card").evaluate("card => card.scrollTop") > 0
    player.expect_totals(0)
    expect(player.sheet).to_be_hidden()


def test_the_pads_side_arrows_scroll_and_open_nothing(phone, sit_down):
    player = phone(viewport={"width": 740, "height": 600})
    sit_down(player, "yamb", ["Ada", "Ben", "Cy", "Dee"])
    card = player.page.locator("#card")
    for arrow, has_moved in (("right", True), ("left", False)):
        player.tap(player.page.locator(f"[data-scroll={arrow}]"))
        assert (card.evaluate("card => card.scrollLeft") > 0) == has_moved
        expect(player.sheet).to_be_hidden()


def test_long_names_can_be_told_apart_on_the_narrowest_phone(phone):
    player = phone(viewport={"width": 320, "height": 568})
    names = [f"Maximiliane Alexandra {which}" for which in ("Senior", "Junior")]
    player.start(names=names, dice="Virtual dice")
    player.roll()
    expect(player.page.locator(".tip")).to_be_visible()
    assert player.page.locator("[data-owner]").bounding_box()["width"] > 120
    player.open(f"{player.page.url}/players")
    for name in names:
        whole = player.page.get_by_text(name, exact=True).filter(visible=True)
        expect(whole).to_be_in_viewport(ratio=1)
        assert whole.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_many_saved_rolls_stay_in_one_line_above_the_points(player, sit_down):
    boxes = [box.id for box in RULES["maxi_yatzy"].boxes[1:18]]
    sit_down(player, "maxi_yatzy", ["Ada"], [score(0, box, 0) | {"rolls": 1} for box in boxes])
    player.tap(player.box("ones"))
    rolls = player.sheet.get_by_role("radio")
    expect(rolls).to_have_count(37)
    assert rolls.first.bounding_box()["y"] == rolls.last.bounding_box()["y"]


def test_the_systems_back_closes_a_sheet_and_only_then_leaves_the_game(player):
    player.start()
    player.write("ones", 3)
    for opener in (player.box("twos"), "Menu and settings"):
        player.tap(opener)
        player.page.go_back()
        expect(player.sheet).to_be_hidden()
        player.wait()
        player.expect_card("Ben")
    player.tap("Menu and settings")
    player.page.reload()
    player.wait()
    player.from_menu("Move log")
    player.page.go_back()
    player.expect_card("Ben")
    player.page.go_back()
    expect(player.action("start")).to_be_visible()


def test_entered_dice_come_back_with_an_undo_and_outlast_a_correction(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"], [score(0, "ones", 3), score(1, "ones", 1)])
    player.enter("33366")
    player.take("chance", 21)
    player.undo()
    player.expect_preview("full_house", 25)
    player.wait()
    player.write("ones", 2)
    player.expect_totals(2, 1)
    player.expect_preview("full_house", 25)
    player.wait()
    player.tap("Clear dice")
    player.page.reload()
    expect(player.button("Enter dice")).to_be_visible()


def test_enter_chooses_neither_prize_nor_penalty_and_a_choice_of_player_keeps_the_typing(player):
    player.start()
    player.open(f"{player.page.url}/extra")
    player.page.get_by_label("Points", exact=True).fill("10")
    player.page.get_by_label("What for?").fill("Die on the floor")
    player.page.keyboard.press("Enter")
    player.choice("Ben").check()
    player.tap("− Take away")
    player.expect_totals(0, -10)


def test_rolls_used_go_from_the_card_into_its_picker_and_last_one_turn(player, sit_down):
    sit_down(player, "maxi_yatzy", ["Ada"], [])
    player.choice("1").check()
    player.write_fixed("small_straight")
    expect(player.page.get_by_role("radio", checked=True)).to_have_count(0)
    player.choice("2").check()
    player.tap(player.box("ones"))
    player.tap("Another number")
    player.sheet.get_by_label("Points", exact=True).fill("7")
    player.tap("Write it")
    expect(player.seats).to_contain_text("3 saved rolls")


def test_a_latecomers_name_is_still_there_after_back(player):
    player.start()
    for typed in ("", "Dee"):
        player.from_menu("Players")
        expect(player.page.get_by_label("New name")).to_have_value(typed)
        player.page.get_by_label("New name").fill("Dee")
        player.page.go_back()
        player.expect_card("Ada")
        player.wait()
