"""Getting ready, updates, and storage that fails."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.test_interruptions import NEXT_VERSION
from tests.browser.support import chromium
from tests.browser.support.faulty_network import CUT_SHORT, LOST_REQUEST, FaultyNetwork
from tests.support.processes import Server

DENIED = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
SAVING = "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
FULL = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
# As Safari's does after the page was in the background.
CUT_CONNECTION = """times => {
  const transaction = IDBDatabase.prototype.transaction;
  window.failures = times;
  IDBDatabase.prototype.transaction = function (...given) {
    if (window.failures-- > 0) throw new DOMException("closing", "InvalidStateError");
    return transaction.apply(this, given);
  };
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise(resolve => (worker.onstatechange = resolve));
  }
}"""
FAILED = "The download for offline play did not finish."


@pytest.fixture
def network(home):
    with FaultyNetwork() as network:
        network.upstream = int(home.rstrip("/").rsplit(":", 1)[1])
        yield network


@pytest.fixture
def newcomer(installing_phone, network):
    """Opens a page on a phone that has never been here."""
    return lambda path="", script="": installing_phone(network.url + path, script=script)


def engine_requests(network):
    return [asked for asked in network.asked if "/engine/" in asked]


def version_of(player):
    return player.page.locator("body").get_attribute("data-version")


def test_the_engine_waits_for_the_first_page_and_a_broken_download_is_taken_up(newcomer, network):
    network.fail(CUT_SHORT, "python_stdlib.zip")
    player = newcomer("settings")
    player.expect_text(FAILED)
    scripts = [at for at, asked in enumerate(network.asked) if re.search(r"/assets/.*\.js$", asked)]
    assert max(scripts) < network.asked.index(engine_requests(network)[0])

    network.mend()
    player.tap("Download now")
    player.wait_until_ready()
    player.expect_text("✓ This phone is ready to play with no network.")
    wasm = [asked for asked in engine_requests(network) if "wasm" in asked]
    assert len(wasm) == len(set(wasm)) > 0


def test_a_service_worker_that_could_not_install_is_owned_up_to(newcomer, network):
    network.fail(LOST_REQUEST, "shell.html")
    newcomer("settings").expect_text(FAILED)


def test_nothing_is_downloaded_unasked_while_saving_data(newcomer, network):
    player = newcomer("settings", SAVING)
    expect(player.page.get_by_text("Your browser asks to save data")).to_be_visible()
    assert not engine_requests(network)
    network.fail(LOST_REQUEST, "/engine/")
    player.tap("Download now")
    player.expect_text(FAILED)
    assert engine_requests(network)


def test_settings_say_that_plain_http_cannot_play_offline(phone, home):
    player = phone(f"{home.replace('127.0.0.1', chromium.HOME_NETWORK_HOST)}settings")
    expect(player.page.get_by_text("Offline play needs an HTTPS address.")).to_be_visible()


def test_denied_storage_is_told_and_online_play_goes_on(newcomer, network):
    player = newcomer(script=DENIED)
    expect(player.page.get_by_role("alert")).to_contain_text("does not let the app store data")
    player.start()
    player.write_fixed("yahtzee")
    player.expect_totals(50, 0)
    assert not engine_requests(network)


def test_full_storage_is_told_and_play_goes_on_from_the_pending_moves(rig):
    player = rig.phone()
    player.start()
    rig.network.fail(LOST_REQUEST)
    player.write_fixed("full_house")
    player.page.evaluate(FULL)
    player.quick("yahtzee").click()
    expect(player.page.get_by_text("storage is full")).to_be_visible()
    player.expect_totals(25, 0)

    rig.network.mend()
    player.wait()
    player.quick("small_straight").click()
    player.expect_totals(55, 50)
    scores = [(0, "full_house"), (1, "yahtzee"), (0, "small_straight")]
    assert rig.scores(player.game_id) == scores


def test_errors_of_storage_and_of_the_engine_pass(rig):
    player = rig.phone()
    player.start()
    rig.server.stop()
    player.page.evaluate(CUT_CONNECTION, 1)
    player.write_fixed("full_house")
    player.expect_totals(25, 0)
    expect(player.page.get_by_role("alert")).to_have_count(0)

    player.page.evaluate(CUT_CONNECTION, 10**6)
    player.quick("yahtzee").click()
    player.expect_alert("Keep this page open")
    player.page.evaluate("failures = 0")
    player.wait()
    player.expect_totals(25, 50)

    crash = "() => { self.onmessage = ({ports}) => ports[0].postMessage({error: 'crashed'}) }"
    player.page.workers[0].evaluate(crash)
    player.write_fixed("small_straight")
    player.expect_totals(55, 50)
    player.wait_until_ready()


def test_the_engine_can_tell_an_ipad(rig):
    player = rig.phone()
    points = "navigator.maxTouchPoints"
    assert player.page.workers[0].evaluate(points) == player.page.evaluate(points) > 0


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_game(rig):
    player, network = rig.phone(), rig.network
    player.start()
    old, game_id = version_of(player), player.game_id
    rig.server.stop()
    player.write_fixed("full_house")

    network.fail(CUT_SHORT, "app.zip")
    rig.server = Server(rig.server.database, command=NEXT_VERSION)
    with rig.server:
        network.upstream = rig.server.port
        player.wait_until_uploaded()
        player.page.evaluate(UPDATE)
        assert [asked for asked in engine_requests(network) if "app.zip" in asked]
        player.write_fixed("yahtzee")

        network.fail(LOST_REQUEST)
        player.page.reload()
        player.wait_until_ready()
        player.write_fixed("small_straight")
        assert version_of(player) == old

        network.fail(LOST_REQUEST, "/sync")
        player.page.evaluate(UPDATE)
        player.write_fixed("large_straight")
        assert version_of(player) == old
        assert all("app.zip" in asked for asked in engine_requests(network))

        network.fail(LOST_REQUEST)
        player.page.reload()
        player.boxes.first.wait_for()
        assert version_of(player) == "next"
        player.expect_totals(55, 90)
        player.expect_unsent(2)
        network.mend()
        player.wait_until_uploaded()
        assert len(rig.scores(game_id)) == 4
