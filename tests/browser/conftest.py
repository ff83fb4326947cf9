"""One browser and one server for each test process, and a fresh phone for each test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import chromium
from tests.browser.support.phones import phones
from tests.browser.support.rig import RigFactory
from tests.browser.support.static_host import SITE_PATH
from tests.support.processes import Server
from yahtzee.offline import site

expect.set_options(timeout=chromium.PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**chromium.launch_options())
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """The opening page's address. A test that stops the server takes `server` instead."""
    database = tmp_path_factory.mktemp("browser") / "games.sqlite3"
    with Server(database, {"YAHTZEE_RATE_LIMIT": "off"}) as server:
        yield f"{server.url}/"


@pytest.fixture
def phone(browser, home):
    """Opens the app on a new device. A script error or a CSP violation there fails the test."""
    with phones(browser, home) as phone:
        yield phone


@pytest.fixture(scope="session")
def rig_factory(playwright, tmp_path_factory):
    with RigFactory(playwright, tmp_path_factory) as rig_factory:
        yield rig_factory


@pytest.fixture
def rig(rig_factory):
    """A new server, with phones that are ready to play without it."""
    with rig_factory.rig() as rig:
        yield rig


@pytest.fixture
def installing_phone(phone, browser, rig_factory):
    """A new device that downloads the engine, and is spared compiling the app."""

    def installing_phone(address, context=None, script=""):
        context = context or browser.new_context(**{**chromium.PHONE, "service_workers": "allow"})
        context.add_init_script(rig_factory.compiled_app + script)
        return phone(address, context)

    return installing_phone


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    site.write(folder / SITE_PATH)
    return folder


@pytest.fixture
def player(phone):
    return phone()


@pytest.fixture
def sit_down(home):
    """Brings a phone to a game that is already under way."""

    def sit_down(player, rules, names, moves=(), **fields):
        players = [{"name": name} for name in names]
        record = {"format": 1, "rules": rules, "players": players, "moves": [*moves], **fields}
        answer = player.page.request.post(f"{home}api/games", data=record)
        assert answer.status == 201, answer.text()
        player.open(f"{home}games/{answer.json()['id']}")

    return sit_down
