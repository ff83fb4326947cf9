"""A workbook on the static site, where the phone has to fetch its reader first."""

from tests.browser.support import chromium
from tests.browser.support.static_host import StaticHost
from tests.importers.support import workbook


def choose_file(player, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    player.page.get_by_label("File to import").set_input_files(file)
    player.tap("Import")


def test_a_workbook_fetches_its_reader_and_a_csv_does_not(
    playwright, installing_phone, site_files, tmp_path
):
    profile = chromium.lasting_phone(playwright, tmp_path / "profile", installing=True)
    with StaticHost(site_files) as host:
        player = installing_phone(host.url, profile)
        profile.set_default_timeout(chromium.ENGINE_PATIENCE_MS)
        player.wait_until_ready()
        player.tap("Menu")
        player.tap("Your data")
        choose_file(player, "a.csv", "Jürgen;Ada\n200;180\n210;170\n190;220".encode("cp1252"))
        player.page.get_by_text("Western").click()
        player.page.get_by_label("Row 3").uncheck()
        player.expect_text("2 games were found. Nothing is stored yet.")
        assert not any("workbooks" in path for path in host.asked)
        player.tap("Import 2 games")
        player.tap("Undo this import")
        player.tap("Remove 2 games")
        player.expect_text("2 games were removed.")
        player.tap("Your data")
        choose_file(player, "a.xlsx", workbook(Games=[["Ada", "Ben"], [241, 176]]))
        player.expect_text("1 game was found. Nothing is stored yet.")
    player.tap("Import 1 game")
    player.tap("Undo this import")
    player.tap("Remove 1 game")
    player.tap("Bring them back")
    player.expect_text("1 game was imported.")
    player.tap("Scorebook")
    player.tap("Add a past game")
    player.page.get_by_label("Name 1").fill("Cy")
    player.page.get_by_label("Total 1").fill("300")
    player.tap("Save")
    player.expect_totals(300)
    assert "/games/" in player.page.url
