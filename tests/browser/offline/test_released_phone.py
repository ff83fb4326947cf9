"""A phone that still runs a release, from that commit's own files, with today's server."""

import io
import json
import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.offline.test_care import UPDATE, version_of
from tests.browser.support import chromium
from tests.browser.support.faulty_network import LOST_REQUEST, FaultyNetwork
from tests.browser.support.positions import score
from tests.support import remote
from tests.support.processes import Server
from yahtzee import paths

HELPERS = {"d595f05": "tests/browser/player.py", "67eaeea": "tests/browser/support/player.py"}
ROOT = Path(__file__).parents[3]


@pytest.fixture(params=HELPERS)
def commit(request):
    return request.param


@pytest.fixture
def release(commit, tmp_path, monkeypatch):
    """That commit's files, with today's build of htmx and Pyodide, which no commit holds."""
    archive = None
    with suppress(OSError, subprocess.CalledProcessError):
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", "--format=zip", commit])
    if archive is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"this copy lacks the commit {commit}")
    monkeypatch.setitem(sys.modules, "tests.browser.chromium", chromium)  # its helper imports that
    folder = tmp_path / "release"
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    shutil.copytree(paths.STATIC / "vendor", folder / "static" / "vendor")
    compile_texts = [sys.executable, "-m", "babel.messages.frontend", "--quiet", "compile"]
    subprocess.run([*compile_texts, "-d", folder / "yahtzee" / "translations"], check=True)
    if (bundle := folder / "scripts" / "bundle.py").exists():
        (folder / ".esbuild").symlink_to(ROOT / ".esbuild")
        subprocess.run([sys.executable, bundle], check=True)
    return folder


def released_server(release, database):
    script = (
        f"import sys; sys.path.insert(0, {str(release)!r}); from yahtzee.cli import main; main()"
    )
    return Server(database, command=[sys.executable, "-c", script, "serve"])


def scores(server, game_id):
    moves = remote.stored_moves(server, game_id)
    return {(move["player"], move["box"]): move["points"] for move in moves if "box" in move}


def settings_on_server(player):
    return json.loads(player.page.request.get(f"{player.home}sync").json()["profile"])


def choose_theme(player, theme):
    player.tap("Menu and settings")
    if player.button("More").count():  # a release has no such step
        player.tap("More")
    player.tap("Settings")
    player.tap(player.choice(theme))
    player.tap("Back")


def test_it_syncs_and_plays_on_and_then_updates_with_no_loss(
    playwright, phone, rig_factory, commit, release, tmp_path
):
    database = tmp_path / "games.sqlite3"
    with FaultyNetwork() as network:
        with released_server(release, database) as old_server:
            network.upstream = old_server.port
            player = phone(network.url, chromium.lasting_phone(playwright, tmp_path / "profile"))
            player.page.set_default_timeout(chromium.ENGINE_PATIENCE_MS)
            # That commit's own helper knows its pages.
            old_helper = runpy.run_path(release / HELPERS[commit])["Player"]
            old = old_helper(player.page, network.url)
            old.wait_until_ready()
            old_version = version_of(old)
            assert old_version != paths.version()
            old.start()
            old.write_fixed("full_house")
            game_id = old.game_id
        network.fail(LOST_REQUEST)

        with Server(database) as server:
            network.upstream = server.port
            sync_with_a_clash(old, network, server, game_id)
            play_on(old, network, server, game_id)
            assert version_of(old) == old_version
            update_with_moves_pending(old, player, network, server, game_id, rig_factory)


def come_back_without_updating(old, network):
    network.fail(LOST_REQUEST, "service-worker.js")
    old.wait_until_uploaded()


def sync_with_a_clash(old, network, server, game_id):
    old.write_fixed("yahtzee")
    old.write("sixes", 18)
    old.write_fixed("small_straight")
    choose_theme(old, "Dark")
    old.expect_totals(43, 80)
    assert remote.play(server, game_id, **score(0, "sixes", 12))[0] == 200

    come_back_without_updating(old, network)
    old.expect_totals(37, 80)
    expect(old.page.get_by_role("alert").get_by_role("listitem")).to_contain_text("18")
    assert settings_on_server(old)["theme"] == "dark"
    assert scores(server, game_id) == {
        (0, "full_house"): 25,
        (1, "yahtzee"): 50,
        (0, "sixes"): 12,
        (1, "small_straight"): 30,
    }


def play_on(old, network, server, game_id):
    """First today's server answers the old page, and then the old engine does."""
    old.expect_card("Ada")
    old.write("ones", 3)
    old.expect_totals(40, 80)
    assert scores(server, game_id)[0, "ones"] == 3

    network.fail(LOST_REQUEST)
    old.open()
    old.wait_until_ready()
    old.tap(old.link("Continue"))
    old.expect_card("Ben")
    old.write("ones", 4)
    old.expect_totals(40, 84)
    come_back_without_updating(old, network)
    assert scores(server, game_id)[1, "ones"] == 4


def update_with_moves_pending(old, player, network, server, game_id, rig_factory):
    network.fail(LOST_REQUEST)
    old.write("twos", 6)
    choose_theme(old, "Light")
    old.open()
    old.wait_until_ready()
    old.action("start").press("Enter")  # the refused score's panel lies over it
    old.wait()
    old.write("threes", 9)
    new_game_id = old.game_id

    network.rule = lambda asked: None if is_app_file(asked) else LOST_REQUEST
    old.page.evaluate(UPDATE)
    player.page.add_init_script(rig_factory.compiled_app)
    network.fail(LOST_REQUEST)
    player.open(f"{network.url}games/{game_id}")
    player.wait_until_ready()
    assert version_of(player) == paths.version()
    player.expect_totals(46, 84)
    expect(player.page.get_by_role("alert").get_by_role("listitem")).to_contain_text("18")
    player.write("twos", 8)
    player.expect_totals(46, 92)
    assert (0, "twos") not in scores(server, game_id)

    network.mend()
    player.wait_until_uploaded()
    stored = scores(server, game_id)
    assert (len(stored), stored[0, "twos"], stored[1, "twos"]) == (8, 6, 8)
    assert scores(server, new_game_id) == {(0, "threes"): 9}
    assert settings_on_server(player)["theme"] == "light"


def is_app_file(asked):
    return asked.startswith(("GET /service-worker.js", "GET /assets/", "GET /engine/"))


@pytest.mark.parametrize("commit", ["d595f05"])
def test_it_plays_on_in_a_game_that_it_can_no_longer_read_and_gets_it_whole_after_updating(
    playwright, phone, rig_factory, commit, release, tmp_path
):
    database = tmp_path / "games.sqlite3"
    with FaultyNetwork() as network:
        with released_server(release, database) as old_server:
            network.upstream = old_server.port
            player = phone(network.url, chromium.lasting_phone(playwright, tmp_path / "profile"))
            player.page.set_default_timeout(chromium.ENGINE_PATIENCE_MS)
            old_helper = runpy.run_path(release / HELPERS[commit])["Player"]
            old = old_helper(player.page, network.url)
            old.wait_until_ready()
            old.start("Official")
            game_id = old.game_id
            network.fail(LOST_REQUEST)
        old.write_fixed("yahtzee")

        with Server(database) as server:
            network.upstream = server.port
            come_back_without_updating(old, network)
            network.fail(LOST_REQUEST)
            for move in (
                {"type": "remove", "player": 1},
                {"type": "score", "player": 0, "box": "sixes", "dice": [6] * 5},
                {"type": "correct", "player": 0, "box": "sixes", "points": 24, "joker": True},
            ):
                assert remote.play(server, game_id, **move)[0] == 200
            old.write("ones", 2)  # on Ben's card, which is gone
            come_back_without_updating(old, network)
            expect(old.page.get_by_role("alert")).to_contain_text("Ben has left the game.")

            network.fail(LOST_REQUEST)
            old.open(f"{network.url}games/{game_id}")
            old.wait_until_ready()
            old.write("twos", 6)
            old.expect_totals(56, 2)  # its own record, without the newer moves
            come_back_without_updating(old, network)

            network.mend()
            old.page.evaluate(UPDATE)
            player.page.add_init_script(rig_factory.compiled_app)
            with player.page.expect_response(f"**/sync/games?id={game_id}"):
                player.open()
            player.wait_until_ready()
            network.fail(LOST_REQUEST)
            player.open(f"{network.url}games/{game_id}")
            player.expect_totals(180)
