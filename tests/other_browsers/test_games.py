"""Whole games in WebKit, which is Safari's engine, and in Firefox."""

import pytest

from tests.browser.support.positions import SHORT_CARD, SHORT_GAME
from tests.browser.support.static_host import SITE_PATH, StaticHost
from tests.other_browsers import drivers
from tests.other_browsers.player import Player
from tests.support import remote
from yahtzee.offline import site

# Selenium's own WebKit driver calls what it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

SCORES = [(seat, box) for box in SHORT_GAME for seat in (0, 1)]


@pytest.fixture(params=["webkit", "firefox"])
def player(request, tmp_path_factory):
    start = {"webkit": drivers.webkit, "firefox": drivers.firefox}[request.param]
    with start(tmp_path_factory.mktemp(request.param)) as driver:
        yield Player(driver)


def play(player, *boxes):
    for box in boxes:
        for name, points in zip(("Ada", "Ben"), SHORT_GAME[box], strict=True):
            player.expect_card(name)
            if box == "full_house":
                player.write_fixed(box)
            else:
                player.write(box, points)


def stored_scores(server, game_id):
    moves = remote.stored_moves(server, game_id)
    return [(move["player"], move["box"]) for move in moves if move["type"] == "score"]


def open_data(player):
    player.tap(text="Menu")
    player.tap(text="Your data")


def test_a_game_goes_on_offline_reaches_the_server_and_moves_to_the_static_site(
    player, server, tmp_path
):
    player.open(f"{server.url}/?choose={SHORT_CARD}")
    game_id = player.start()
    play(player, "sixes")
    player.wait_until(lambda: stored_scores(server, game_id) == SCORES[:2], "the server to have it")
    player.wait_until_ready()

    server.stop()
    play(player, "full_house")
    player.expect_totals(18 + 35 + 25, 12 + 25)
    player.open(f"{server.url}/games/{game_id}")
    player.wait_until_ready()
    play(player, "chance")
    player.expect_totals(99, 61)
    player.tap(text="Opening page")
    open_data(player)
    backup = player.download("Backup", tmp_path)

    server.start()
    player.wait_until(lambda: stored_scores(server, game_id) == SCORES, "the sync")

    site.write(tmp_path / SITE_PATH)
    with StaticHost(tmp_path) as host:
        player.open(host.url)  # another port, and so a storage of its own
        open_data(player)
        player.find("input[type=file]").send_keys(str(backup))
        player.tap("button", "Import")
        player.expect_text("1 game was imported.")
