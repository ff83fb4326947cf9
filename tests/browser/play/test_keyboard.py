"""Playing without a pointer, and what a screen reader hears meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import only_chance_left, roll, score
from tests.browser.support.scenes import keep_games
from tests.support.scorebook import over

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}


@pytest.fixture
def player(phone):
    return phone(**DESKTOP)


def press(player, *keys):
    player.wait()  # also for htmx, which starts a moment after the page has loaded
    for key in keys:
        player.page.keyboard.press(key)
        player.wait()


def reach(player, target, key="Tab"):
    """Tab on until the focus is there."""
    target = player.button(target) if isinstance(target, str) else target
    for _ in range(60):
        if target.evaluate_all("found => found.includes(document.activeElement)"):
            return
        player.page.keyboard.press(key)
    pytest.fail(f"{key} does not lead to {target}")


def use(player, target, key="Tab"):
    reach(player, target, key)
    press(player, "Enter")


def speech(player):
    return player.page.locator("#speech[role=status]")


def focused(player):
    return player.page.locator("#app :focus, dialog[open] :focus")


def test_a_whole_game_by_keyboard_alone(player):
    use(player, "Remove Player 2")
    reach(player, player.name_fields, "Shift+Tab")
    player.page.keyboard.type("Rue 15")
    use(player, player.page.locator("#change-card"))
    use(player, player.page.locator("[name=choose][value=basic]"))
    use(player, player.action("start"))
    for turn in range(13):
        press(player, "r")
        if turn == 0:
            kept = player.dice()[:2]
            press(player, "1", "2", "R")
            assert player.dice()[:2] == kept
        use(player, player.page.locator("[data-box]:not(.filled)"), "Shift+Tab")
        if player.sheet.is_visible():
            use(player, player.value(0))
        expect(focused(player)).to_have_count(1)
    expect(speech(player)).to_contain_text(re.compile(r"Rue 15 scored \d+"))
    use(player, "Rematch")
    player.expect_card("Rue 15")


def test_rolls_holds_scores_and_turns_are_announced(player, sit_down):
    sit_down(player, "basic", ["Ada", "Ben"])
    press(player, "r")
    dice = player.dice()
    expect(speech(player)).to_have_text(f"Ada rolled {', '.join(map(str, dice))}. 2 rolls left.")
    press(player, "1", "5", "3", "1")
    expect(speech(player)).to_have_text(f"Hold the {dice[2]}. Hold the {dice[4]}. Roll 3 dice")
    use(player, player.box("chance"), "Shift+Tab")
    expect(speech(player)).to_have_text(f"Ada: Chance {sum(dice)}. Ben’s turn")
    press(player, "u")
    expect(speech(player)).to_have_text("Ada took a move back. Ada’s turn")


def test_after_the_last_roll_the_focus_is_on_a_box(player, sit_down):
    sit_down(player, "basic", ["Ada"], [roll(0, 1, 2, 3, 4, 6)] * 2)
    use(player, player.action("roll"))
    expect(focused(player)).to_have_accessible_name(re.compile("tap to write$"))


def test_arrows_move_on_the_card_and_in_the_picker_and_the_focus_comes_back(phone, sit_down):
    player = phone(is_mobile=False, has_touch=False)
    sit_down(player, "classic", ["Ada", "Ben"])
    reach(player, player.box("ones"))
    press(player, "ArrowDown", "ArrowRight")
    expect(player.box("large_straight")).to_be_focused()
    press(player, "Tab", "ArrowUp", "ArrowLeft", "Enter", "Escape")
    expect(player.box("ones")).to_be_focused()
    press(player, "Enter")
    reach(player, player.value(0))
    press(player, "ArrowRight", "ArrowRight", "Enter")
    player.expect_totals(2, 0)
    expect(player.box("ones")).to_be_focused()


def test_the_card_is_one_arrow_away_from_the_tray_and_alt_arrows_stay_the_browsers(
    player, sit_down
):
    sit_down(player, "basic", ["Ada"], [roll(0, 1, 2, 3, 4, 6)])
    reach(player, player.action("roll"))
    press(player, "ArrowUp", "Alt+ArrowUp")
    expect(player.box("chance")).to_be_focused()


def test_real_dice_are_typed_and_the_end_is_announced(player, sit_down):
    sit_down(player, "official", ["Ada", "Ben"], [*only_chance_left(2), score(0, "chance", 20)])
    press(player, "e", "6", "1", "Backspace", *"6554")
    player.expect_preview("chance", 26)
    expect(player.box("chance")).to_be_focused()
    press(player, "Enter")
    expect(speech(player)).to_have_text("Ben: Chance 26. Ben wins with 26")
    expect(focused(player)).to_have_count(1)


def test_shortcuts_rest_in_a_dialog_and_when_switched_off(player, sit_down):
    sit_down(player, "basic", ["Ada"])
    use(player, "Menu and settings")
    press(player, "r")
    use(player, "More")
    use(player, "Settings")
    reach(player, player.page.get_by_role("switch", name="Keyboard shortcuts"))
    press(player, "Space")
    use(player, "Back", "Shift+Tab")
    press(player, "r")
    expect(player.page.get_by_role("checkbox", name="Not rolled yet")).to_have_count(5)


def test_a_new_page_takes_the_focus_and_a_filter_keeps_it(player):
    keep_games(player, over({"Ada": 20}), over({"Bledar": 20}))
    use(player, "Scorebook")
    expect(player.page.get_by_role("heading", name="Scorebook")).to_be_focused()
    use(player, "Games")
    who = player.page.get_by_role("combobox", name="Player")
    reach(player, who)
    press(player, "ArrowDown", "ArrowDown")
    expect(player.page.get_by_role("listitem")).to_have_text([re.compile("Bledar")])
    expect(who).to_be_focused()


def test_a_setting_keeps_the_focus(player):
    use(player, "Menu")
    use(player, "Settings")
    reach(player, player.page.get_by_role("group", name="Theme").get_by_role("radio"))
    press(player, "ArrowRight", "ArrowRight")
    expect(player.choice("Dark")).to_be_focused()
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_page_of_players_keeps_the_focus(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben", "Cy"])
    use(player, "Menu and settings")
    use(player, "Players and other phones")
    reach(player, player.page.get_by_role("textbox", name="Name of Cy"))
    player.page.keyboard.type("Eru")
    press(player, "Tab", "Tab")
    expect(player.button("Move Eru up")).to_be_focused()
    press(player, "Enter", "Enter")
    expect(player.button("Move Eru to the end")).to_be_focused()
    press(player, "Tab", "Enter")
    expect(focused(player)).to_have_accessible_name(re.compile("Come back ?: Eru"))


def test_plain_dice_take_the_shortcuts_and_are_announced(player):
    player.open(f"{player.home}dice")
    press(player, "r")
    kept = player.dice()[:4]
    press(player, *"1234r")
    dice = player.dice()
    assert dice[:4] == kept
    said = f"{', '.join(map(str, dice))}. Roll 2 · sum {sum(dice)}"
    expect(speech(player)).to_have_text(said)


def test_an_arrow_leads_into_a_picker_and_entered_dice_are_read_out(player, sit_down):
    sit_down(player, "classic", ["Ada"])
    use(player, player.box("ones"))
    press(player, "ArrowDown", "ArrowRight", "Enter")
    player.expect_totals(1)
    press(player, "e", *"33355")
    expect(speech(player)).to_have_text("3, 3, 3, 5, 5. Choose a box")
