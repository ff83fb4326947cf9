"""With no engine to step in, a tap is kept on the phone until the server has answered it."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.test_care import DENIED
from tests.browser.support import guests
from tests.browser.support.chromium import HOME_NETWORK_HOST
from tests.browser.support.faulty_network import LATE, LOST_ANSWER, FaultyNetwork
from tests.browser.support.positions import score
from tests.support import remote

AWAY = "The server is not answering."
KEPT = "Your last tap is kept"
SLOW_STORAGE = """Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {set(handle) {
  this.addEventListener("success", () => setTimeout(handle, 1500));
}})"""


@pytest.fixture
def network(server):
    with FaultyNetwork() as network:
        network.upstream = server.port
        yield network


@pytest.fixture
def player(phone, network):
    """On plain HTTP, as in a home network."""
    return phone(network.url.replace("127.0.0.1", HOME_NETWORK_HOST))


def write_threes(player):
    player.tap(player.box("threes"))
    player.value(9).click()


def totals(server, game_id):
    return remote.call(server, f"/api/games/{game_id}")[1]["totals"]


def close_tab(player):
    closed, player.page = player.page, player.page.context.new_page()
    closed.close()


@pytest.mark.parametrize("host", [HOME_NETWORK_HOST, "127.0.0.1"])
def test_a_tap_outlives_back_and_a_closed_tab(phone, server, host):
    player = phone(server.url.replace("127.0.0.1", host))
    player.start()
    game_id = player.game_id
    server.stop()
    write_threes(player)
    player.expect_alert(KEPT)
    player.page.go_back()
    server.start()
    expect(player.link("Continue")).to_contain_text("Ada 9")

    player.tap(player.link("Continue"))
    server.stop()
    write_threes(player)
    player.expect_alert(KEPT)
    close_tab(player)
    server.start()
    player.open(f"{player.home}/games/{game_id}")
    player.expect_totals(9, 9)
    assert len(remote.stored_moves(server, game_id)) == 2


def test_a_server_that_hangs_is_told_soon_and_no_cancel_is_offered(player, network, server):
    player.start()
    network.fail(LATE)
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 1)
    with player.page.expect_request("**/score"):
        player.quick("yahtzee").click()
    player.page.clock.run_for(2000)
    player.expect_alert(KEPT)
    expect(player.button("Cancel")).to_have_count(0)
    player.page.clock.resume()
    network.mend()
    player.expect_totals(50, 0)
    assert len(remote.stored_moves(server, player.game_id)) == 1


def test_without_storage_the_page_does_not_claim_to_keep_the_tap(player, server):
    player.page.add_init_script(DENIED)
    player.open()
    player.start()
    server.stop()
    write_threes(player)
    player.expect_alert("Keep this page open")
    server.start()
    player.expect_totals(9, 0)


def test_a_kept_tap_is_sent_even_if_storage_is_slow_to_open(player, server):
    player.start()
    address = player.page.url
    server.stop()
    write_threes(player)
    player.expect_alert(KEPT)
    close_tab(player)
    server.start()
    player.page.add_init_script(SLOW_STORAGE)
    player.open(address)
    player.expect_totals(9, 0)


def test_a_game_can_be_brought_back_though_the_answer_to_deleting_it_was_lost(player, network):
    player.start()
    player.write_fixed("yahtzee")
    faults = iter([LOST_ANSWER])
    network.rule = lambda asked: next(faults, None) if asked.endswith("/delete") else None
    for name in ("Menu and settings", "End game…", "Delete", "Delete", "Bring it back"):
        player.tap(name)
    player.expect_totals(50, 0)


def test_a_refused_score_stays_until_it_is_written_or_dropped(player, network, server):
    player.start()
    game_id = player.game_id

    def refuse_threes(seat, other_phones_score):
        network.upstream = None
        write_threes(player)
        player.expect_alert(KEPT)
        assert remote.play(server, game_id, **score(seat, *other_phones_score))[0] == 200
        close_tab(player)
        network.upstream = server.port
        player.open(f"{player.home}games/{game_id}")

    refuse_threes(0, ("ones", 3))
    expect(player.refusals).to_contain_text("Ada: Threes 9")
    player.page.reload()
    player.tap("Write 9")
    player.expect_totals(12, 0)
    expect(player.refusals).to_have_count(0)

    refuse_threes(1, ("threes", 6))
    expect(player.button("Change 6 to 9")).to_be_visible()
    player.write("chance", 20)  # play goes on beside it
    player.tap("Drop it")
    player.tap("Opening page")
    player.page.reload()
    expect(player.link("Continue")).to_be_visible()
    expect(player.refusals).to_have_count(0)
    assert totals(server, game_id) == [12, 26]


@pytest.mark.parametrize("fault", ["stopped", "silent"])
def test_an_idle_card_and_the_tv_say_that_the_server_is_gone(player, phone, network, server, fault):
    player.start()
    tv = phone(guests.invite(player).watch)
    if fault == "stopped":
        server.stop()
    else:
        network.fail(LATE)
    for screen in (player, tv):
        if fault == "silent":
            with screen.page.expect_request("**/healthz"):
                screen.page.clock.fast_forward(10_000)
            screen.page.clock.fast_forward(10_000)
        screen.expect_alert(AWAY)
    network.mend()
    if not server.running:
        server.start()
    for screen in (player, tv):
        expect(screen.page.get_by_role("alert")).to_have_count(0)
