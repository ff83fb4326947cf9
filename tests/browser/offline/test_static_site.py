"""What `yahtzee site` writes, on a host of plain files and on a disk."""

import json

from playwright.sync_api import expect

from tests.browser.offline.test_care import FULL
from tests.browser.support import chromium
from tests.browser.support.static_host import SITE_PATH, StaticHost
from tests.support.scorebook import over
from yahtzee import record


def save_a_copy_after_ten_games(player):
    """From Your data, to the opening page."""
    expect(player.page.get_by_text("No backup has been saved yet.")).to_be_visible()
    games = [record.write(over({"Ada": 20, "Ben": 9}, day)) for day in range(10)]
    backup = json.dumps({"format": 1, "games": games}).encode()
    file = {"name": "old.json", "mimeType": "application/json", "buffer": backup}
    player.page.get_by_label("File to import").set_input_files(file)
    player.tap("Import")
    player.expect_text("10 games were imported.")
    for name in ("Back", "Scorebook", player.page.locator(".ranked a").first):
        player.tap(name)
    with player.page.expect_download():
        player.link("Save a copy").click()
    expect(player.link("Save a copy")).to_be_hidden()
    player.open(f"{player.home}data")
    expect(player.page.get_by_text("Last backup saved here:")).to_be_visible()
    player.tap("Back")
    player.expect_text("Downloaded, with the coach for Classic")


def test_a_first_visit_under_a_path_and_then_no_network(playwright, phone, site_files, tmp_path):
    profile = chromium.lasting_phone(playwright, tmp_path / "profile", installing=True)
    with StaticHost(site_files) as host:
        host.flowing.clear()
        player = phone(host.url, profile)
        profile.set_default_timeout(chromium.ENGINE_PATIENCE_MS)
        player.page.locator("progress[value]:visible").wait_for()
        host.flowing.set()
        player.wait_until_ready()

        devtools = profile.new_cdp_session(player.page)
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        player.tap("Menu")
        expect(player.button("Your data")).to_be_visible()
        expect(player.button("Join a game")).to_have_count(1)
        player.tap("Your data")
        expect(player.button("Import")).to_be_visible()
        expect(player.page.get_by_text("Move to a new phone")).to_have_count(0)
        save_a_copy_after_ten_games(player)
        player.start()
        player.write_fixed("full_house")
        expect(player.button("Invite")).to_have_count(0)
        assert all(path.startswith(f"/{SITE_PATH}/") for path in host.asked)
        assert [path for path in host.asked if not (site_files / path[1:]).exists()] == []

    player.page.reload()
    player.write_fixed("yahtzee")
    player.expect_totals(25, 50)
    expect(player.page.get_by_text("Offline", exact=True)).to_be_hidden()

    player.page.evaluate(FULL)
    player.quick("yahtzee").click()
    expect(player.page.get_by_role("alert").first).to_contain_text("cannot save the game")
    player.expect_totals(25, 50)
    for name in ("Opening page", "Menu", "Your data"):
        player.tap(name)
    with player.page.expect_download() as download:
        player.link("Backup").click()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 11


def test_an_address_inside_the_app_leads_a_newcomer_to_its_start(phone, site_files):
    with StaticHost(site_files) as host:
        player = phone(f"{host.url}games/unknown")
        expect(player.page).to_have_url(host.url)
        player.expect_text("The app could not be loaded")  # this phone allows no service worker


def test_opened_from_a_disk_it_says_how_to_start_the_app(phone, site_files):
    player = phone((site_files / SITE_PATH / "index.html").as_uri())
    player.expect_text("This page needs a web address")
    player.expect_text("make run")
