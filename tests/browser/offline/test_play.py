"""After one visit, with the server stopped or the network failing."""

import json

from playwright.sync_api import expect

from tests.browser.support.chromium import ENGINE_PATIENCE_MS
from tests.browser.support.faulty_network import BAD_GATEWAY, LATE, LOST_ANSWER, LOST_REQUEST
from tests.browser.support.positions import only_chance_left, roll
from tests.support import remote
from tests.support.menus import taps_to
from tests.support.scorebook import over
from yahtzee import record


def from_main_menu(player, name):
    player.tap("Menu")
    player.tap(name)


def test_the_whole_scorebook_works_and_is_uploaded_later(rig):
    player = rig.phone()
    player.start()
    player.write_fixed("full_house")
    continued = player.game_id
    rig.server.stop()

    player.open()
    player.tap(player.link("Continue"))
    player.expect_text("Offline")
    player.write("sixes", 18)
    player.write("fives", 10)
    player.undo()
    player.show_card("Ben")
    player.write("sixes", 24)
    player.expect_totals(25, 24)
    player.expect_unsent(4)

    player.tap("Opening page")
    player.expect_text("only on this phone")
    from_main_menu(player, "Your data")
    old = over({"Dritë": 27})
    file = {"name": "a.json", "mimeType": "application/json", "buffer": record.dumps(old).encode()}
    player.page.get_by_label("File to import").set_input_files(file)
    player.tap("Import")
    player.expect_text("1 game was imported.")
    with player.page.expect_download() as download:
        player.tap(player.link("Backup"))
    exported = json.loads(download.value.path().read_bytes())
    assert {game["id"] for game in exported["games"]} == {continued, old.id}

    player.tap("Back")
    player.tap("Scorebook")
    expect(player.page.get_by_role("main")).to_contain_text("Dritë")
    player.tap("Games")
    expect(player.link("Dritë 27")).to_be_visible()

    player.open(f"{player.home}settings")
    player.tap(player.choice("Dark"))
    player.expect_text("✓ This phone is ready to play with no network.")
    player.choose_language("Shqip")
    player.expect_text("This language needs the network once.")

    rig.server.start()
    player.wait_until_uploaded()
    assert remote.call(rig.server, f"/api/games/{continued}")[1]["totals"] == [25, 24]
    assert remote.call(rig.server, f"/api/games/{old.id}")[1]["totals"] == [27]
    assert "Cilësimet" in player.page.request.get(f"{player.home}settings").text()


def test_the_coach_works_with_the_one_table_that_was_wanted(rig):
    def tables():
        return {asked.rsplit("/")[-1] for asked in rig.network.asked if "/tables/" in asked}

    player = rig.phone()
    assert not tables()
    game = {
        "format": 1,
        "rules": "basic",
        "coach": True,
        "players": [{"name": "Ada"}, {"name": "Robot", "computer": "perfect"}],
        "moves": [*only_chance_left(2), roll(0, 6, 6, 1, 1, 1)],
    }
    game_id = remote.call(rig.server, "/api/games", game)[1]["id"]
    with player.page.expect_request_finished(lambda request: "/tables/" in request.url):
        player.open(f"{player.home}games/{game_id}")
    player.wait_until_ready()
    rig.server.stop()

    player.tap("Hint")
    player.tap(player.sheet.get_by_role("button", name="Hold these").first)
    assert player.roll()[:2] == [6, 6]
    player.take("chance", sum(player.dice()))
    player.tap("Review")
    expect(player.page.get_by_role("region", name="Robot")).to_contain_text("Luck")
    assert tables() == {"basic.bin"}

    player.open()
    player.wait_until_ready()
    strength = player.page.get_by_role("combobox")
    player.choose_card("Basic")
    expect(strength.get_by_role("option", name="Perfect")).to_be_enabled()
    player.choose_card("Yatzy")
    expect(player.page.get_by_text("need the network once for these rules")).to_be_visible()
    expect(strength).to_have_value("easy")
    player.choice("Real dice").check()
    player.tap(player.action("start"))
    player.write_fixed("yahtzee")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Turn 2")


def test_a_roll_stands_however_the_network_fails_in_mid_turn(rig):
    player = rig.phone()
    player.start("Basic", ["Ada"])
    shown = []
    boxes = ("ones", "twos", "threes", "fours")
    for face, fault in enumerate((LOST_REQUEST, LOST_ANSWER, LATE, BAD_GATEWAY), 1):
        shown.append(player.roll())
        player.hold(0, 1)
        rig.network.fail(fault)
        shown.append(player.roll())
        assert shown[-1][:2] == shown[-2][:2]
        player.expect_text("Offline")
        expect(player.page.get_by_role("alert")).to_have_count(0)
        player.take(boxes[face - 1], face * shown[-1].count(face))
        rig.network.mend()
        player.wait_until_uploaded()

    moves = remote.stored_moves(rig.server, player.game_id)
    assert [move["dice"] for move in moves if move["type"] == "roll"] == shown
    assert rig.scores(player.game_id) == [(0, box) for box in boxes]
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_reload_two_tabs_a_killed_tab_and_a_killed_browser_lose_nothing(rig):
    player = rig.phone()
    rig.server.stop()
    player.start()
    player.write_fixed("full_house")
    player.page.reload()
    player.write_fixed("yahtzee")
    game_id, first = player.game_id, player.page

    player.page = first.context.new_page()
    player.open(first.url)
    player.wait_until_ready()
    player.expect_card("Ada")
    player.write_fixed("small_straight")
    second, player.page = player.page, first
    player.expect_totals(55, 50)
    second.close()
    player.write_fixed("large_straight")
    player.expect_totals(55, 90)

    profile = rig.kill_browser(player)
    rig.server.start()
    # The opening page now comes from a server that has never heard of this game.
    player = rig.switch_on(profile)
    player.tap(player.link("Continue"))
    player.expect_totals(55, 90)
    player.wait_until_uploaded()
    assert rig.scores(game_id) == [
        (0, "full_house"),
        (1, "yahtzee"),
        (0, "small_straight"),
        (1, "large_straight"),
    ]


def test_from_the_home_screen_a_cold_start_opens_the_card_in_play(rig):
    player = rig.phone()
    player.start()
    player.write_fixed("full_house")
    address = player.page.url
    last_screen = "caches.match(new URL('../last-screen', location)).then(kept => kept?.text())"
    assert any(
        player.wait() or 'data-version="1"' in (player.page.evaluate(last_screen) or "")
        for _ in range(1000)
    )
    rig.server.stop()
    player.page.add_init_script("navigator.standalone = true")  # all that an iPhone may tell
    player.open()
    player.write_fixed("yahtzee")
    player.expect_totals(25, 50)
    assert player.page.url == address
    assert len(player.page.workers) == 1  # the one that the shell started early
    player.page.go_back()
    expect(player.link("Continue")).to_be_visible()

    for name in (player.link("Continue"), *taps_to("Settings"), player.choice("Dark")):
        player.tap(name)
    player.open()
    expect(player.page.locator("#chrome")).to_have_attribute("data-theme", "dark")


def test_a_remembered_opening_page_gains_the_game_that_was_started_after_it(rig):
    player = rig.phone()
    player.page.evaluate("() => { Cache.prototype.put = async () => {} }")  # as if closed at once
    player.start()
    rig.server.stop()
    player.open()
    expect(player.link("Continue")).to_be_visible(timeout=ENGINE_PATIENCE_MS)
