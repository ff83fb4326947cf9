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


OFFER = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: () => dispatchEvent(new Event("appinstalled")),
}))"""


def test_after_a_first_game_a_card_gives_this_phones_steps_until_it_is_dismissed(
    phone, home, sit_down
):
    player = phone()
    card = player.page.get_by_role("region", name="Take it anywhere")
    expect(card).to_have_count(0)
    sit_down(player, "official", ["Ada"], [{"type": "total", "player": 0, "points": 200}])
    player.open()
    expect(card.get_by_text("In the browser’s menu")).to_be_visible()
    player.page.evaluate(OFFER)
    player.tap("Add to Home Screen")
    expect(card.get_by_text("On the home screen")).to_be_visible()
    player.page.add_init_script("navigator.standalone = false")
    player.open()
    expect(card.get_by_text("Tap Share")).to_be_visible()
    player.tap(card.get_by_role("button", name="Close"))
    player.open()
    expect(card).to_be_hidden()


def test_on_plain_http_the_card_says_what_that_address_cannot_do(phone, home):
    player = phone(home.replace("127.0.0.1", chromium.HOME_NETWORK_HOST))
    record = {"format": 1, "rules": "basic", "players": [{"name": "Ada"}]}
    record["moves"] = [{"type": "total", "player": 0, "points": 200}]
    post = "record => fetch('api/games', {method: 'POST', body: JSON.stringify(record)})"
    player.page.evaluate(post, record)
    player.page.reload()
    expect(player.page.get_by_text("cannot work offline or use the camera")).to_be_visible()
