"""Saving a file from an iPhone's home-screen app, whose share sheet is stood in for."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages.test_scorebook import keep_games, open_data, over, visit

# Each share fails with the next of `refusals`, for as long as there is one.
HOME_SCREEN_APP = """refusals => {
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({files: [file]}) => {
    document.documentElement.dataset.asked = "yes";
    if (refusals.length) throw new DOMException("", refusals.shift());
    window.sharedFile = file;
    document.documentElement.dataset.shared = file.name.split(".").at(-1);
  };
}"""
BACKUP, RESULTS = "Backup", "Results, as CSV"


def export(player, link, refusals=()):
    keep_games(player, over({"Ada": 20}))
    open_data(player)
    player.page.evaluate(HOME_SCREEN_APP, list(refusals))
    player.tap(player.link(link))


def expect_shared(player, ending):
    expect(player.page.locator("html")).to_have_attribute("data-shared", ending)


@pytest.mark.parametrize(("link", "ending"), [(BACKUP, "json"), (RESULTS, "csv")])
def test_an_export_goes_to_the_share_sheet(player, link, ending):
    export(player, link)
    expect_shared(player, ending)
    assert "Ada" in player.page.evaluate("sharedFile.text()")


def test_the_picture_goes_to_the_share_sheet(player):
    visit(player, over({"Ada": 20}))
    player.page.evaluate(HOME_SCREEN_APP, [])
    player.tap("Share")
    player.tap("Save picture")
    expect_shared(player, "png")


def test_a_file_that_came_too_long_after_its_tap_is_offered_for_a_second_one(player):
    export(player, BACKUP, ["NotAllowedError"])
    expect(player.sheet).to_contain_text("Your file is ready")
    player.wait()
    player.tap("Save")
    expect_shared(player, "json")
    assert len(json.loads(player.page.evaluate("sharedFile.text()"))["games"]) == 1
    expect(player.sheet).to_be_hidden()


def test_a_file_that_cannot_be_shared_at_all_is_downloaded(player):
    export(player, BACKUP, ["NotAllowedError", "NotAllowedError"])
    expect(player.sheet).to_contain_text("Your file is ready")
    player.wait()
    with player.page.expect_download():
        player.tap("Save")


def test_closing_the_share_sheet_is_taken_for_an_answer(player):
    export(player, BACKUP, ["AbortError"])
    expect(player.page.locator("html")).to_have_attribute("data-asked", "yes")
    expect(player.sheet).to_be_hidden()
