"""Slow is not gone, and partial is never passed off as whole."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.offline.test_play import from_main_menu
from tests.browser.support.chromium import ENGINE_PATIENCE_MS
from tests.browser.support.faulty_network import LATE, LOST_ANSWER, LOST_REQUEST, FaultyNetwork
from tests.support.scorebook import over
from yahtzee import record

GAMES = 30
# The export arrives in ten pieces, seven seconds apart.
TRICKLE = """() => {
  const real = fetch;
  self.fetch = async (url, request) => {
    const response = await real(url, request);
    if (!`${url}`.includes("export")) return response;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const size = Math.ceil(bytes.length / 10);
    return new Response(new ReadableStream({async start(stream) {
      request.signal.onabort = () => stream.error();
      for (let at = 0; at < 10; at++) {
        stream.enqueue(bytes.slice(at * size, (at + 1) * size));
        await new Promise(resolve => { setTimeout(resolve, 7000); self.pieces = at + 1; });
      }
      stream.close();
    }}), response);
  };
}"""


@pytest.fixture(scope="module")
def backup():
    """Three pieces' worth, as spaces make up for more games. The names try the cutting."""
    games = (over({'A"]},\\': 20, "Ben": 10}, day) for day in range(GAMES))
    lines = (record.dumps(game) + " " * 80_000 for game in games)
    return '{"format":1,"settings":{"theme":"dark"},"games":[\n' + ",\n".join(lines) + "\n]}\n"


def choose(player, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.get_by_label("File to import").set_input_files(file)


def import_(player, text):
    choose(player, text)
    player.tap("Import")


def export(player):
    with player.page.expect_download() as download:
        player.tap(player.link("Backup"))
    return download.value.suggested_filename, json.loads(download.value.path().read_bytes())


def test_the_engine_answers_for_a_slow_server_and_the_page_does_not_say_offline(rig):
    player = rig.phone()
    player.start()
    rig.network.fail(LATE)
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 1)
    # If the server was slow with the start already, the engine answers first and uploads.
    with player.page.expect_request(re.compile(r"/score$|/sync/games\?unsent")):
        player.quick("yahtzee").click()
    player.page.clock.run_for(200)
    player.expect_totals(50, 0)
    player.expect_unsent(1)
    expect(player.page.get_by_text("Offline", exact=True)).to_be_hidden()
    player.page.clock.resume()
    rig.network.mend()
    player.wait_until_uploaded()
    assert rig.scores(player.game_id) == [(0, "yahtzee")]


def test_a_large_import_goes_in_pieces_and_a_lost_one_is_sent_again(phone, server, backup):
    with FaultyNetwork() as network:
        network.upstream = server.port
        player = phone(f"{network.url}data")
        import_(
            player,
            backup.replace('"points":10', '"points":1').replace(
                '"points":1,', '"points":10,', GAMES - 1
            ),
        )
        player.expect_alert(
            f"Game {GAMES}, move 2: No dice score 1 in Chance. Nothing was changed."
        )
        assert export(player)[1]["games"] == []

        faults = iter([None, LOST_REQUEST])
        network.rule = lambda asked: next(faults, None) if asked == "POST /sync/backup" else None
        import_(player, backup)
        player.expect_alert(f"{GAMES} games were imported.")
        assert network.asked.count("POST /sync/backup") == 4
        exported = export(player)[1]
        assert exported["games"] == json.loads(backup)["games"]
        assert exported["settings"]["theme"] == "dark"


def test_an_import_that_was_cut_short_says_so_until_it_is_repeated(phone, server, backup):
    with FaultyNetwork() as network:
        network.upstream = server.port
        player = phone(f"{network.url}data")
        network.rule = lambda asked: LOST_ANSWER if asked == "POST /sync/backup" else None
        with player.page.expect_request("**/sync/backup"):
            choose(player, backup)
            player.button("Import").click()
        player.page.reload()
        network.mend()
        warning = player.page.get_by_text("The last import did not finish.")
        expect(warning).to_be_visible()
        choose(player, backup)
        player.button("Import").click()
        assert len(export(player)[1]["games"]) == GAMES  # the export waits for the import
        expect(warning).to_be_hidden()


def test_an_answer_that_keeps_coming_is_waited_for_however_long_it_takes(player, sit_down):
    sit_down(player, "classic", ["Ada"])
    player.open(f"{player.home}data")
    player.page.evaluate(TRICKLE)
    with player.page.expect_download() as download:
        player.link("Backup").click()
        for sent in range(1, 11):
            player.page.wait_for_function("sent => window.pieces >= sent", arg=sent)
            player.page.clock.fast_forward(7000)
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1


def test_a_phone_that_lacks_games_exports_them_all_or_says_so(rig, backup):
    player = rig.phone()
    from_main_menu(player, "Your data")
    rig.network.fail(LATE, "/sync/games")
    with player.page.expect_request("**/sync/games?*"):
        import_(player, backup)
    name, exported = export(player)
    assert (len(exported["games"]), "partial" in name) == (GAMES, False)

    rig.server.stop()
    name, exported = export(player)
    assert (exported["games"], "partial" in name) == ([], True)
    player.expect_alert("This file lacks the games")
    player.tap("Back")
    player.tap("Scorebook")
    expect(player.page.get_by_text("reached this phone yet, and are left out")).to_be_visible()

    rig.network.mend()
    rig.server.start()
    expect(player.page.get_by_text("left out")).to_have_count(0, timeout=ENGINE_PATIENCE_MS)
    rig.server.stop()
    player.tap("Back")
    from_main_menu(player, "Your data")
    name, exported = export(player)
    assert (exported["games"], "partial" in name) == (json.loads(backup)["games"], False)


def test_the_engine_imports_a_large_file_in_pieces(rig, backup):
    player = rig.phone()
    from_main_menu(player, "Your data")
    rig.server.stop()
    import_(player, backup)
    player.expect_alert(f"{GAMES} games were imported.")
    assert export(player)[1]["games"] == json.loads(backup)["games"]
