"""One browser and one server for each test process, and a fresh phone for each test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.player import Player
from tests.processes import Server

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
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def phone(address=home, context=None, **options):
        context = context or browser.new_context(**{**chromium.PHONE, **options})
        contexts.append(context)
        context.set_default_timeout(chromium.PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("console", note_violation)
        scripts = options.get("java_script_enabled", True)
        if scripts:
            context.clock.install()
        player = Player(context.new_page(), address, scripts)
        player.open(address)
        return player

    yield phone
    for context in contexts:
        context.close()
    assert not faults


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
