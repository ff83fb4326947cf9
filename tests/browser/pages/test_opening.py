"""The opening page, and the players' names."""

import re

from playwright.sync_api import expect


def expect_names(player, *names):
    expect(player.name_fields).to_have_count(len(names))
    for at, name in enumerate(names):
        expect(player.name_fields.nth(at)).to_have_value(name)


def test_start_works_with_the_defaults_untouched(player):
    player.tap(player.action("start"))
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Classic")
    expect(player.seats).to_contain_text(["Player 1", "Player 2"])
    expect(player.boxes).to_have_count(14)
    expect(player.button("Enter dice")).to_be_visible()


def test_players_are_added_reordered_and_removed(player):
    player.choose_card("Yatzy")
    player.seat_players(["Ada", "Ben"])
    player.tap("+ New name")
    expect(player.name_fields.last).to_be_focused()
    player.page.keyboard.type("Cy")
    player.tap(player.page.get_by_role("button", name=re.compile("^Move .* up")).last)
    expect_names(player, "Ada", "Cy", "Ben")
    player.tap("Remove Ada")
    expect_names(player, "Cy", "Ben")
    player.tap(player.action("start"))
    expect(player.seats).to_contain_text(["Cy", "Ben"])
    expect(player.boxes).to_have_count(15)


def test_enter_in_a_name_goes_to_the_next_one(player):
    player.name_fields.first.fill("Ada")
    player.page.keyboard.press("Enter")
    player.page.keyboard.type("Ben")
    expect_names(player, "Ada", "Ben")


def test_basic_refuses_a_fifth_player_and_keeps_the_names(player):
    names = ["Ada", "Ben", "Cy", "Di", "Ed"]
    player.seat_players(names)
    player.choose_card("Basic")
    player.tap(player.action("start"))
    expect(player.page.get_by_role("alert")).to_have_text("Basic takes 1 to 4 players.")
    expect_names(player, *names)


def test_rules_bring_their_dice_until_the_table_chooses(player):
    player.choose_card("Basic")
    expect(player.choice("Virtual dice")).to_be_checked()
    player.choose_card("Classic")
    expect(player.choice("Real dice")).to_be_checked()
    player.choice("Virtual dice").check()
    player.choose_card("Yatzy")
    expect(player.choice("Virtual dice")).to_be_checked()


def test_the_winner_of_the_roll_off_starts(player):
    player.seat_players(["Ada", "Ben", "Cy"])
    player.page.get_by_text("More options").click()
    player.choice("Roll for it").check()
    player.tap(player.action("start"))
    last_round = player.page.get_by_role("list").last.get_by_role("listitem")
    expect(last_round.first).to_be_visible()
    faces = {
        entry.inner_text().strip(): entry.get_by_role("img").get_attribute("aria-label")
        for entry in last_round.all()
    }
    winner = max(faces, key=faces.get)
    assert list(faces.values()).count(faces[winner]) == 1
    player.expect_text(f"{winner} starts")
    player.tap("Play")
    player.expect_card(winner)


def test_the_last_table_is_seated_again_and_earlier_names_are_offered(player):
    player.start(names=["Ada", "Ben"])
    player.tap("Opening page")
    expect_names(player, "Ada", "Ben")
    player.start(names=["Cy", "Ben"])
    player.open()
    expect_names(player, "Cy", "Ben")
    player.tap("+ Ada")
    expect_names(player, "Cy", "Ben", "Ada")


def test_the_latest_unfinished_games_are_one_tap_away_and_the_others_two(player, sit_down):
    for name in ("Ada", "Ben", "Cy"):
        sit_down(player, "classic", [name])
    for name in ("Ben", "Cy"):
        player.tap("Opening page")
        player.tap(player.page.get_by_role("link", name=re.compile(f"^Continue.* {name} 0")))
        player.expect_card(name)
    for target in ("Opening page", player.link("All unfinished games"), player.link("Ada 0")):
        player.tap(target)
    player.expect_card("Ada")


def test_names_are_shown_as_typed_and_twins_are_told_apart(player):
    typed = ["<b>x</b>", "", "  Dritë ", "李", "O'Neil", "=1+1", "🎲", "李"]
    shown = ["<b>x</b>", "Player 2", "Dritë", "李", "O'Neil", "=1+1", "🎲", "李 2"]
    player.start(names=typed)
    assert player.seats.locator("bdi").all_text_contents() == shown
    player.tap(player.box("chance"))
    expect(player.sheet).to_have_accessible_name("<b>x</b> · Chance")
    player.tap(player.value(20))
    expect(player.action("undo")).to_contain_text("<b>x</b>: Chance 20")
    player.tap("Overview")
    expect(player.page.get_by_role("columnheader")).to_contain_text(shown)


def test_a_half_filled_form_lasts_through_a_look_at_the_rules(player):
    player.tap("+ New name")
    expect_names(player, "", "", "")
    player.tap(player.page.locator("#change-card"))
    player.tap("Back")
    expect_names(player, "", "", "")

    player.name_fields.first.fill("Ada")
    player.tap(player.page.locator("#change-card"))
    player.tap("Rules of Yatzy")
    expect(player.page).to_have_url(re.compile("/rules/yatzy$"))
    player.tap("Play this card")
    expect_names(player, "Ada", "", "")
    expect(player.page.locator("#chosen-card")).to_contain_text("Yatzy")


def test_the_last_tables_dice_stay_when_it_changes_its_rules(player):
    player.start(dice="Virtual dice")
    player.tap("Opening page")
    player.choose_card("Yatzy")
    expect(player.choice("Virtual dice")).to_be_checked()


def test_the_roll_offs_winner_is_in_view_on_the_smallest_phone(phone):
    player = phone(viewport={"width": 320, "height": 568})
    player.seat_players([f"Massimiliana{letter}" for letter in "abcdefgh"])
    player.page.get_by_text("More options").click()
    player.choice("Roll for it").check()
    player.tap(player.action("start"))
    expect(player.page.locator(".starter")).to_be_in_viewport(ratio=1)
    for name in player.page.locator("main bdi").all():
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
        assert name.bounding_box()["height"] < 30
