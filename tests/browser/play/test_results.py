"""The overview, the end of a game, and the rules pages."""

import re

from playwright.sync_api import expect

from tests.browser.support.positions import only_chance_left, score


def row(player, name):
    return player.page.get_by_role("row", name=re.compile(f"^{name}")).get_by_role("cell")


def winners(player):
    return player.page.get_by_role("link", name="winner")


def test_the_overview_shows_everyone_and_leads_to_each_card(player, sit_down):
    moves = [score(0, "fours", 12), score(1, "fours", 0), score(2, "chance", 22)]
    sit_down(player, "classic", ["Ada", "Ben", "Cy"], moves)
    player.tap("Overview")
    expect(row(player, "Fours")).to_have_text(["12", "0", ""])
    player.expect_totals(12, 0, 22)
    player.tap("Cy")
    player.expect_card("Cy")
    player.page.go_back()
    expect(row(player, "Chance")).to_have_text(["", "", "22"])


def test_a_desktop_shows_everyone_on_one_pad(phone):
    player = phone(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    player.start()
    player.write("fours", 12)
    expect(row(player, "Fours")).to_have_text(["12", ""])
    player.write("fours", 16)
    expect(row(player, "Fours")).to_have_text(["12", "16"])


def test_a_tie_is_shared_and_the_last_move_can_be_undone(player, sit_down):
    moves = [*only_chance_left(3), score(0, "chance", 20), score(1, "chance", 19)]
    sit_down(player, "official", ["Ada", "Ben", "Cy"], moves)
    player.write("chance", 20)
    player.expect_text("Ada and Cy tie with 20")
    expect(winners(player)).to_have_text([re.compile("Ada"), re.compile("Cy")])
    player.undo()
    player.write("chance", 21)
    player.expect_text("Cy wins by 1")


def test_a_rematch_has_the_same_table_and_the_next_player_starts(player, sit_down):
    moves = [*only_chance_left(2), score(0, "chance", 20), score(1, "chance", 19)]
    sit_down(player, "official", ["Ada", "Ben"], moves)
    finished = player.page.url
    player.tap("Rematch")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Official")
    player.expect_card("Ben")
    player.expect_totals(0, 0)
    player.open(finished)
    player.expect_text("Ada wins by 1")


def test_each_rule_set_has_a_page_with_an_example_for_every_box(player):
    player.tap("Menu")
    player.tap("Rules")
    boxes = {"Basic": 13, "Classic": 14, "Advanced": 12, "Official": 13, "Yatzy": 15}
    for rules, count in boxes.items():
        player.tap(rules)
        expect(player.button(rules)).to_have_attribute("aria-current", "page")
        expect(player.page.get_by_role("definition").get_by_role("img")).to_have_count(count)


def test_a_game_leads_to_its_own_rules_and_back(player):
    player.start("Yatzy")
    player.write("one_pair", 12)
    player.from_menu("Rules")
    expect(player.button("Yatzy")).to_have_attribute("aria-current", "page")
    player.tap("Back")
    player.expect_totals(12, 0)


def finish(player, sit_down, totals):
    last = [score(seat, "chance", total) for seat, total in enumerate(totals.values())]
    sit_down(player, "official", totals, [*only_chance_left(len(totals)), *last])


def test_the_full_card_for_four_fits_a_phone(player, sit_down):
    finish(player, sit_down, {"Sandra": 20, "Sandro": 20, "Chiara": 9, "Bledar": 8})
    player.tap("The full card")
    assert player.page.locator("#cards").evaluate("c => c.scrollWidth - c.clientWidth") == 0
    expect(row(player, "Lower section")).to_have_text(["20", "20", "9", "8"])


def test_at_a_large_table_the_winner_is_in_view(player, sit_down):
    finish(player, sit_down, {name: 20 + (name == "L") for name in "ABCDEFGHIJKL"})
    expect(winners(player)).to_be_in_viewport(ratio=1)
