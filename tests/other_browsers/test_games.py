"""Whole games in WebKit, which is Safari's engine, and in Firefox."""

import pytest

from tests.browser.support.static_host import SITE_PATH, StaticHost
from tests.other_browsers import drivers
from tests.other_browsers.player import Player
from tests.support import remote
from yahtzee.offline import site

# Selenium's own WebKit driver calls what it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

# Each box of Official, with Ada's points and Ben's.
CARDS = [
    ("ones", 3, 2),
    ("twos", 6, 6),
    ("threes", 9, 9),
    ("fours", 12, 12),
    ("fives", 15, 15),
    ("sixes", 18, 18),
    ("three_of_a_kind", 20, 17),
    ("four_of_a_kind", 22, 0),
    ("full_house", 25, 25),
    ("small_straight", 30, 30),
    ("large_straight", 40, 40),
    ("yahtzee", 50, 50),
    ("chance", 21, 24),
]
FIXED = ("full_house", "small_straight", "large_straight", "yahtzee")
SCORES = [(seat, box) for box, *_ in CARDS for seat in (0, 1)]


@pytest.fixture(params=["webkit", "firefox"])
def player(request, tmp_path_factory):
    start = {"webkit": drivers.webkit, "firefox": drivers.firefox}[request.param]
    with start(tmp_path_factory.mktemp(request.param)) as driver:
        yield Player(driver)


def play(player, rounds):
    for box, *points_by_seat in rounds:
        for name, points in zip(("Ada", "Ben"), points_by_seat, strict=True):
            player.expect_card(name)
            if box in FIXED:
                player.write_fixed(box)
            else:
                player.write(box, points)


def stored_scores(server, game_id):
    moves = remote.stored_moves(server, game_id)
    return [(move["player"], move["box"]) for move in moves if move["type"] == "score"]


def test_a_whole_game_online(player, server):
    player.open(server.url)
    game_id = player.start("Official")
    play(player, CARDS)
    player.expect_text("Ada wins with 306")
    player.expect_totals(306, 248)
    player.wait_until(lambda: stored_scores(server, game_id) == SCORES, "the server to have it")


def test_a_whole_game_offline_reaches_the_server_later(player, server):
    player.open(server.url)
    player.wait_until_ready()
    server.stop()
    game_id = player.start("Official")
    play(player, CARDS[:6])
    player.expect_totals(63 + 35, 62)

    player.open(f"{server.url}/games/{game_id}")
    player.wait_until_ready()
    play(player, CARDS[6:])
    player.expect_text("Ada wins with 306")

    server.start()
    player.wait_until(lambda: remote.call(server, f"/api/games/{game_id}")[0] == 200, "the sync")
    assert stored_scores(server, game_id) == SCORES
    player.expect_totals(306, 248)


def open_data(player):
    player.tap(text="Menu")
    player.tap(text="Your data")


def test_an_export_from_the_static_site_imports_on_another(player, tmp_path):
    site.write(tmp_path / SITE_PATH)
    with StaticHost(tmp_path) as old_host, StaticHost(tmp_path) as new_host:
        player.open(old_host.url)
        player.wait_until_ready()
        player.start("Official")
        play(player, CARDS[:1])
        player.expect_totals(3, 2)
        player.tap(text="Opening page")
        open_data(player)
        backup = player.download("Backup", tmp_path)

        player.open(new_host.url)  # another port, and so a storage of its own
        player.wait_until_ready()
        open_data(player)
        player.find("input[type=file]").send_keys(str(backup))
        player.tap("button", "Import")
        player.expect_text("1 game was imported.")
        player.tap(text="Back")
        player.tap(text="Continue")
        player.expect_totals(3, 2)
