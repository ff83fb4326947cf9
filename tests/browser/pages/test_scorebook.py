"""The family's scorebook on a phone: corrections, records, sharing, data and settings."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import only_chance_left, roll, score
from tests.browser.support.scenes import keep_games, visit
from tests.support.scorebook import over

SHARES = """files => {
  window.shared = new Promise(resolve => {
    navigator.share = async ({text, files}) => resolve([text, files?.map(file => file.type)]);
  });
  navigator.canShare = () => files;
}"""
SHAKE = """force => {
  for (let jolt = 0; jolt < 6; jolt++) {
    dispatchEvent(new DeviceMotionEvent("devicemotion", {acceleration: {x: force, y: 0, z: 0}}));
  }
}"""
FEELS = """() => {
  window.felt = [];
  navigator.vibrate = () => felt.push("vibration");
  AudioBufferSourceNode.prototype.start = () => felt.push("sound");
}"""


def switch_on(player, *settings):
    player.from_menu("Settings")
    for name in settings:
        player.tap(player.page.get_by_role("switch", name=name))
    player.tap("Back")


def open_data(player):
    player.tap("Menu")
    player.tap("Your data")


def test_a_late_correction_takes_the_100s_away_after_asking(player, sit_down):
    sit_down(player, "classic", ["Ada"], [score(0, "yahtzee", 50), score(0, "second_yahtzee", 100)])
    player.write("yahtzee", 0)
    player.tap("Keep it")
    expect(player.sheet).to_be_hidden()
    player.expect_totals(150)
    player.write("yahtzee", 0)
    player.tap("Take them away")
    player.expect_totals(0)
    player.undo()
    player.expect_totals(150)


def test_a_record_is_celebrated_and_a_correction_takes_it_back(player, sit_down):
    keep_games(player, over({"Ben": 25}, rules="official"))
    sit_down(player, "official", ["Ada", "Ben"], [*only_chance_left(2), score(0, "chance", 20)])
    player.write("chance", 26)
    player.expect_text("New record")
    player.tap("The full card")
    player.tap("26")
    player.tap(player.value(16))
    player.expect_text("Ada wins by 4")
    expect(player.page.get_by_text("New record")).to_have_count(0)


def test_a_typed_name_is_saved_by_the_tap_that_leaves_the_page(player, sit_down):
    sit_down(player, "classic", ["Ada", "Ben"])
    player.from_menu("Players")
    player.page.get_by_role("textbox", name="Name of Ada").fill("Dritë")
    player.tap("Back to the game")
    player.expect_card("Dritë")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_deleted_game_can_be_brought_back(player, sit_down, reloads):
    sit_down(player, "classic", ["Ada"], [score(0, "chance", 20)])
    player.from_menu("End game…")
    player.tap("Delete")
    player.tap("Delete")
    if reloads:
        player.page.reload()
    player.tap("Bring it back")
    player.page.reload()
    player.expect_totals(20)


@pytest.mark.parametrize(("takes_files", "files"), [(True, ["image/png"]), (False, None)])
def test_a_result_is_shared_as_a_picture_or_else_as_text(player, takes_files, files):
    visit(player, over({"Ada": 18, "<b>李</b>": 20}))
    player.page.evaluate(SHARES, takes_files)
    player.tap("Share")
    player.tap(player.sheet.get_by_role("button", name="Share"))
    assert player.page.evaluate("shared") == ["Classic, Jan 1, 2020: <b>李</b> 20 · Ada 18", files]


def test_a_phone_that_cannot_share_copies_the_text_and_saves_the_picture(phone):
    player = phone(permissions=["clipboard-read", "clipboard-write"])
    visit(player, over({"Ada": 20}))
    player.page.evaluate("navigator.share = undefined")
    player.tap("Share")
    expect(player.sheet.get_by_role("button", name="Share")).to_have_count(0)
    player.tap("Copy")
    expect(player.button("Copied")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()") == "Classic, Jan 1, 2020: Ada 20"
    with player.page.expect_download() as download:
        player.tap("Save picture")
    png = download.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1200, 1265))


def test_a_downloaded_backup_imports_on_another_phone_once(phone):
    old, new = phone(), phone()
    keep_games(old, over({"Dritë": 20}))
    open_data(old)
    with old.page.expect_download() as download:
        old.tap(old.page.get_by_role("link", name="Backup"))
    open_data(new)
    for outcome in ("1 game was imported.", "0 games were imported. 1 game was already here."):
        new.page.get_by_label("File to import").set_input_files(download.value.path())
        new.tap("Import")
        expect(new.page.get_by_role("alert")).to_have_text(outcome)


def test_an_oversized_file_is_refused_before_it_is_sent(player, tmp_path):
    with (film := tmp_path / "film.mp4").open("wb") as file:
        file.truncate(101 * 2**20)
    open_data(player)
    field = player.page.get_by_label("File to import")
    field.set_input_files(film)
    refusal = "This is larger than the limit of 100 MB."
    expect(field).to_have_js_property("validationMessage", refusal)


def test_moving_to_a_new_phone_by_link_and_wiping_the_old_one(phone):
    old = phone()
    keep_games(old, over({"Dritë": 20}))
    open_data(old)
    old.tap(old.page.get_by_role("button", name="Move to a new phone"))
    new = phone()
    new.open(old.page.get_by_role("textbox", name="Link").input_value())
    new.tap("Continue")
    new.expect_text("1 game is now on this phone.")
    for name in ("Close", "Delete all of this device’s data", "Delete everything"):
        old.tap(name)
    old.expect_text("All of this device’s data was deleted.")
    for player, games in ((old, 0), (new, 1)):
        player.open(f"{player.home}history")
        expect(player.page.get_by_role("listitem")).to_have_count(games)


def test_a_chosen_theme_overrides_the_system(phone):
    player = phone(color_scheme="dark")
    player.tap("Menu")
    player.tap("Settings")
    player.tap(player.choice("Light"))
    player.open()
    expect(player.page.locator("html")).to_have_css("color-scheme", "light only")


def test_a_large_advanced_card_has_44_px_boxes_that_scroll_under_its_headings(player, sit_down):
    sit_down(player, "advanced", ["Ada"])
    switch_on(player, "Large card")
    sizes = player.boxes.evaluate_all("all => all.flatMap(b => [b.offsetWidth, b.offsetHeight])")
    assert min(sizes) >= 44
    player.boxes.last.scroll_into_view_if_needed()
    expect(player.boxes.first).not_to_be_in_viewport(ratio=1)
    expect(player.page.get_by_role("columnheader", name="Announced")).to_be_in_viewport(ratio=1)


def test_hidden_totals_appear_with_the_last_score(player, sit_down):
    sit_down(player, "official", ["Ada", "Ben"], [*only_chance_left(2), score(0, "chance", 20)])
    switch_on(player, "Hide totals until the end")
    expect(player.seats.first).to_have_accessible_name("Ada")
    player.write("chance", 26)
    player.expect_totals(20, 26)


def test_sorted_dice_are_held_where_they_are_shown(player, sit_down):
    sit_down(player, "basic", ["Ada"], [roll(0, 6, 4, 1, 5, 2)])
    switch_on(player, "Sorted dice")
    player.page.keyboard.press("5")
    player.roll()
    expect(player.page.get_by_role("checkbox", checked=True)).to_have_accessible_name("Hold the 6")


def test_dice_rattle_and_buzz_only_when_asked_to(player, sit_down):
    sit_down(player, "basic", ["Ada"])
    player.page.evaluate(FEELS)
    player.roll()
    assert player.page.evaluate("felt") == []
    switch_on(player, "Sound", "Vibration")
    player.roll()
    assert set(player.page.evaluate("felt")) == {"sound", "vibration"}


def test_one_hard_shake_is_one_roll_once_it_is_switched_on(player, sit_down):
    def shake(force):
        player.page.evaluate(SHAKE, force)
        player.wait()

    sit_down(player, "basic", ["Ada"])
    shake(30)
    switch_on(player, "Shake to roll")
    shake(5)
    expect(player.action("roll")).to_have_text("Roll")
    shake(30)
    expect(player.action("roll")).to_contain_text("2 rolls left")


def test_merging_two_names_leaves_the_page_where_it_was(player):
    keep_games(player, over({"Ada": 20, "Bledar": 18, "Chiara": 9}))
    player.open(f"{player.home}records/player?name=ada")
    player.page.get_by_role("combobox", name="The other name").select_option("Chiara")
    player.button("Merge").scroll_into_view_if_needed()
    player.tap("Merge")
    expect(player.button("Separate")).to_be_visible()
    assert player.page.evaluate("scrollY") > 0
