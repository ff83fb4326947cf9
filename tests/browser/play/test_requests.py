"""What a tap asks of the network."""

from playwright.sync_api import expect

from tests.browser.support.chromium import HOME_NETWORK_HOST
from tests.browser.support.positions import roll


def taps_sent(player):
    """Fills with the requests for pages and moves, leaving out streams and downloads."""
    sent = []

    def note(request):
        if request.is_navigation_request() or "hx-request" in request.headers:
            sent.append(request)

    player.page.on("request", note)
    return sent


def test_one_document_lasts_from_the_opening_page_on(player):
    sent = taps_sent(player)
    player.start()
    player.write("ones", 3)
    for name in ("Overview", "Back", "Menu and settings", "Rules", "Back", "Opening page"):
        player.tap(name)
    player.page.go_back()
    player.expect_totals(3, 0)
    assert sent
    assert [request.url for request in sent if request.is_navigation_request()] == []


def test_a_score_is_one_request_for_a_fragment_and_the_picker_none(player):
    player.start()
    untouched = player.box("sixes").element_handle()
    sent = taps_sent(player)
    player.tap(player.box("ones"))
    expect(player.value(3)).to_be_visible()
    assert sent == []
    player.tap(player.value(3))
    player.expect_totals(3, 0)
    assert [request.method for request in sent] == ["POST"]
    assert "<html" not in sent[0].response().text()
    assert untouched.evaluate("box => box.isConnected")


def test_holding_makes_no_request(player, sit_down):
    sit_down(player, "basic", ["Ada"], [roll(0, 1, 2, 3, 3, 4)])
    sent = taps_sent(player)
    player.hold(2, 3)
    expect(player.action("roll")).to_contain_text("Roll 3 dice")
    assert sent == []


def test_scoring_works_on_plain_http_in_the_home_network(phone, home):
    player = phone(home.replace("127.0.0.1", HOME_NETWORK_HOST))
    assert not player.page.evaluate("isSecureContext")
    player.start()
    player.write("fours", 12)
    player.switch_dice()
    chance = sum(player.roll())
    player.take("chance", chance)
    player.tap("Opening page")
    player.tap(player.page.get_by_role("link", name="Continue"))
    player.expect_totals(12, chance)
