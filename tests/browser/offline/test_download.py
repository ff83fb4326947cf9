"""The engine's download goes in pieces, and goes on from wherever it broke off."""

import sys
import threading
from collections import Counter

import pytest

from tests.browser.support import chromium
from tests.browser.support.faulty_network import BAD_GATEWAY, CUT_SHORT, LOST_REQUEST, FaultyNetwork
from tests.browser.support.static_host import StaticHost
from tests.support.processes import Server

NEXT_VERSION_AND_RUNTIME = (
    sys.executable,
    "-c",
    "from yahtzee import paths; paths.version = paths.runtime_version = lambda: 'next'\n"
    "from yahtzee.cli import main; main()",
    "serve",
)
WATCH_FOR_FAILURE = """new MutationObserver(() => {
  if (document.querySelector("#shell[data-state=away]")) window.wasCalledFailed = true;
}).observe(document, {subtree: true, attributes: true});"""
WATCH_FOR_UPDATES = """async () => {
  const registration = await navigator.serviceWorker.ready;
  registration.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker.onstatechange = () => (document.documentElement.dataset.update = worker.state);
  });
  await registration.update();
}"""


@pytest.fixture
def network(site_files):
    """The way to a static host that knows no `Range`."""
    with StaticHost(site_files) as host, FaultyNetwork() as network:
        network.upstream = host.server_port
        network.site_url = host.url.replace(f"http://127.0.0.1:{host.server_port}/", network.url)
        yield network


@pytest.fixture
def visit_site(installing_phone, network):
    return lambda: installing_phone(network.site_url, script=WATCH_FOR_FAILURE)


def repeated_pieces(network):
    counts = Counter(asked for asked in network.asked if "/pieces/" in asked)
    assert len(counts) > 20
    return [asked for asked, count in counts.items() if count > 1]


class HeldPiece:
    """A rule for the network: the third request for a piece of the standard library hangs."""

    def __init__(self):
        self.seen = []
        self.reached, self.let_go = threading.Event(), threading.Event()

    def __call__(self, asked):
        if "/pieces/python_stdlib.zip/" not in asked:
            return None
        self.seen.append(asked)
        if len(self.seen) != 3:
            return None
        self.reached.set()
        self.let_go.wait()
        return LOST_REQUEST


@pytest.fixture
def held(network):
    network.rule = held = HeldPiece()
    yield held
    held.let_go.set()


def test_a_download_goes_on_after_the_browser_stopped_the_service_worker(visit_site, network, held):
    player = visit_site()
    assert held.reached.wait(chromium.ENGINE_PATIENCE_MS / 1000)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    player.wait_until_ready()
    assert repeated_pieces(network) == [held.seen[2]]
    assert not player.page.evaluate("window.wasCalledFailed")


def test_a_silent_piece_and_other_faults_that_pass_are_not_called_a_failure(
    visit_site, network, held
):
    faults = {
        "service-worker.js": [LOST_REQUEST, BAD_GATEWAY],
        "shell.html": [BAD_GATEWAY],
        "/pieces/pyodide.asm.wasm.gz/": [CUT_SHORT, LOST_REQUEST, BAD_GATEWAY, None, CUT_SHORT],
    }

    def next_fault(asked):
        due = (left.pop(0) for name, left in faults.items() if name in asked and left)
        return held(asked) or next(due, None)

    network.rule = next_fault
    player = visit_site()
    player.wait_until_ready()
    assert not any(faults.values())
    assert [asked for asked in repeated_pieces(network) if "wasm" not in asked] == [held.seen[2]]
    assert not player.page.evaluate("window.wasCalledFailed")


def test_an_update_that_broke_off_goes_on_by_itself(rig, rig_factory):
    player, network = rig.phone(), rig.network
    player.page.add_init_script(rig_factory.compiled_app)
    rig.server.stop()
    network.fail(LOST_REQUEST, "/pieces/babel.zip/")
    with Server(rig.server.database, command=NEXT_VERSION_AND_RUNTIME) as updated:
        network.upstream = updated.port
        player.page.evaluate(WATCH_FOR_UPDATES)
        player.page.locator("html[data-update=redundant]").wait_for(state="attached")
        network.mend()
        player.page.clock.fast_forward("01:00")
        player.page.locator("html[data-update=activated]").wait_for(state="attached")
    assert ["babel.zip" in asked for asked in repeated_pieces(network)] == [True]

    player.open()
    player.wait_until_ready()
    assert player.page.locator("body").get_attribute("data-version") == "next"
