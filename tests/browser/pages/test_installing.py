"""The home screen. Only these tests let the service worker run."""

from playwright.sync_api import expect

from tests.browser.support import chromium

CONTROLLED = """patience => new Promise((resolve, reject) => {
  if (navigator.serviceWorker.controller) resolve();
  navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
  setTimeout(reject, patience, new Error("no service worker took over"));
})"""


def wait_for_worker(player):
    player.page.evaluate(CONTROLLED, chromium.PATIENCE_MS)


def test_chromium_finds_nothing_against_installing(playwright, phone, tmp_path):
    # An ordinary test context is incognito, where nothing can be installed.
    profile = chromium.lasting_phone(playwright, tmp_path / "profile", installing=True)
    player = phone(context=profile)
    wait_for_worker(player)
    devtools = profile.new_cdp_session(player.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["url"].endswith("manifest.json")
    assert manifest["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_games_played_in_the_browser_are_in_the_installed_app(phone):
    in_browser = phone()
    in_browser.start()
    in_browser.write_fixed("yahtzee")
    manifest = in_browser.page.context.new_cdp_session(in_browser.page).send("Page.getAppManifest")
    # iOS gives a home-screen app the cookies, and no other storage.
    cookies = {"cookies": in_browser.page.context.cookies(), "origins": []}
    installed = phone(manifest["manifest"]["startUrl"], storage_state=cookies)
    installed.tap(installed.page.get_by_role("link", name="Continue"))
    installed.expect_totals(50, 0)


def test_the_app_opens_while_the_server_is_away(phone, server):
    player = phone(server.url, service_workers="allow")
    player.start()
    player.write_fixed("yahtzee")
    wait_for_worker(player)
    server.stop()
    player.page.reload()
    says_so = player.page.get_by_role("heading", name="The server is away")
    expect(says_so.or_(player.box("ones")).first).to_be_visible()
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(20, 82, 63)")

    server.start()
    player.page.reload()
    player.expect_totals(50, 0)
