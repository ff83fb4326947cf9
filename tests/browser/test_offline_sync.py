"""When the server is back: two phones, clashes, lost databases and random faults."""

import random
import shutil
from collections import Counter

from playwright.sync_api import expect

from tests import remote
from tests.browser.chromium import ENGINE_PATIENCE_MS
from tests.browser.faulty_network import BAD_GATEWAY, LATE, LOST_ANSWER, LOST_REQUEST
from tests.browser.positions import score

SEED = 5
GAMES = 10
TAPS_A_GAME = 10
# What the player saw: the moves that the card took, and those that were later listed as refused.
WITNESS = """() => {
  window.seen = {accepted: [], refused: []};
  document.addEventListener("htmx:finally:request", ({detail: {ctx}}) => {
    const isMove = ctx.request.method === "POST" && /(score|roll|undo)$/.test(ctx.request.action);
    if (isMove && ctx.response?.status === 200) seen.accepted.push(ctx.request.body.get("move"));
  });
  new MutationObserver(() => {
    for (const line of document.querySelectorAll("#refusals:not([hidden]) li")) {
      seen.refused.push(line.dataset.move);
    }
  }).observe(document.body, {subtree: true, childList: true});
}"""
# In one step, since the other phone's moves may change the card at any moment.
TAP_ANYTHING = """chance => {
  const choices = document.querySelectorAll(
    "[data-quick], .offer, #undo:enabled, #rolling[method=post] #roll:enabled");
  choices[Math.floor(chance * choices.length)]?.click();
}"""
# A link within the app, which keeps the engine running where loading the page would not.
FOLLOW = """async address => {
  const {default: htmx} = await import(document.querySelector("[rel=modulepreload]").href);
  await htmx.ajax("GET", address, "#app");
}"""


def visit(player, game_id):
    player.page.evaluate(FOLLOW, f"/games/{game_id}")
    player.page.locator(f'#game[data-game="{game_id}"]').wait_for()
    player.wait()


def write_fixed_for(player, name, box):
    player.show_card(name)
    player.write_fixed(box)


def delete_game(player):
    player.tap("Menu and settings")
    player.tap("Delete")
    player.tap("Delete")
    player.tap("To the opening page")


def test_two_phones_keep_their_own_cards_and_then_clash(outing):
    ada, ben = outing.phone(), outing.phone()
    ada.start()
    game_id = ada.game_id
    visit(ben, game_id)
    outing.server.stop()
    for box in ("full_house", "yahtzee"):
        write_fixed_for(ada, "Ada", box)
    for box in ("small_straight", "large_straight"):
        write_fixed_for(ben, "Ben", box)
    outing.server.start()
    for player in (ada, ben):
        player.wait_until_uploaded()
    for player in (ada, ben):
        player.expect_totals(75, 70)
    assert sorted(outing.scores(game_id), key=lambda move: move[0]) == [
        (0, "full_house"),
        (0, "yahtzee"),
        (1, "small_straight"),
        (1, "large_straight"),
    ]

    # The merged game has the length and the last move of Ada's copy, and differs before that.
    outing.network.fail(LOST_REQUEST)
    ada.show_card("Ada")
    ada.write("sixes", 18)
    write_fixed_for(ada, "Ben", "full_house")
    ada.expect_totals(93, 95)
    assert remote.play(outing.server, game_id, **score(0, "sixes", 12))[0] == 200
    outing.network.mend()
    ada.wait_until_uploaded()
    refusal = ada.page.get_by_role("alert").get_by_role("listitem")
    expect(refusal).to_contain_text("18")
    expect(refusal).to_contain_text("Sixes is already filled.")
    ada.expect_totals(87, 95)

    outing.network.fail(LOST_REQUEST)
    ada.page.evaluate(FOLLOW, f"/games/{game_id}?seat=1")
    ada.expect_text("Offline")
    ada.expect_totals(87, 95)
    ada.tap("Enter again")
    ada.tap(ada.value(18))
    outing.network.mend()
    for player in (ada, ben):
        player.wait_until_uploaded()
        player.expect_totals(93, 95)
    expect(refusal).to_have_count(0)


def test_a_rolled_back_or_lost_database_gets_the_games_back_but_not_a_deleted_one(outing, tmp_path):
    server, player = outing.server, outing.phone()

    def put_database(source):
        server.stop()
        shutil.rmtree(server.database.parent)
        shutil.copytree(source, server.database.parent)
        server.start()

    player.start(names=["Gone"])
    deleted = player.game_id
    player.tap("Opening page")
    player.start()
    kept = player.game_id
    player.write_fixed("full_house")
    server.stop()
    shutil.copytree(server.database.parent, tmp_path / "backup")
    server.start()
    player.write_fixed("yahtzee")
    visit(player, deleted)
    delete_game(player)
    player.tap(player.link("Continue"))
    player.wait_until_uploaded()

    put_database(tmp_path / "backup")
    player.write_fixed("small_straight")
    player.expect_totals(55, 50)
    player.open()
    player.wait_until_ready()
    expect(player.link("Continue")).to_have_count(1)
    assert sorted(outing.scores(kept)) == [(0, "full_house"), (0, "small_straight"), (1, "yahtzee")]
    assert remote.call(server, f"/api/games/{deleted}")[0] == 410

    (tmp_path / "nothing").mkdir()
    put_database(tmp_path / "nothing")
    player.open(f"{player.home}games/{kept}")
    player.wait_until_ready()
    player.expect_totals(55, 50)
    assert len(outing.scores(kept)) == 3
    assert remote.call(server, f"/api/games/{deleted}")[0] == 404

    server.stop()
    delete_game(player)
    server.start()
    player.wait_until_uploaded()
    assert remote.call(server, f"/api/games/{kept}")[0] == 410


def test_a_card_that_lies_open_is_offered_back_with_no_tap(outing):
    server, player = outing.server, outing.phone()
    player.start()
    player.write_fixed("full_house")
    server.stop()
    for file in server.database.parent.iterdir():
        file.unlink()
    with player.page.expect_response(lambda answer: answer.request.method == "PUT"):
        server.start()
    assert outing.scores(player.game_id) == [(0, "full_house")]


def test_under_random_faults_each_accepted_move_is_stored_once_or_shown_as_refused(outing):
    chance, weather = random.Random(SEED), random.Random(SEED)
    faults = [None] * 24 + [LOST_REQUEST, LOST_ANSWER, LOST_ANSWER, BAD_GATEWAY] * 2

    def fault(asked):
        # A late sync is waited for so long that the game would be over.
        return weather.choice([*faults, LATE, LATE] if asked.startswith("POST") else faults)

    players, games = [outing.phone(), outing.phone()], []
    for player in players:
        player.page.evaluate(WITNESS)
    for number in range(GAMES):
        rules = ("classic", "basic", "official")[number % 3]
        game = {"format": 1, "rules": rules, "players": [{"name": "Ada"}, {"name": "Ben"}]}
        games.append(remote.call(outing.server, "/api/games", game)[1]["id"])
        outing.network.mend()
        for player in players:
            visit(player, games[-1])
        outing.network.rule = fault
        crash = chance.randrange(TAPS_A_GAME) if number % 5 == 0 else None
        for tap in range(TAPS_A_GAME):
            player = chance.choice(players)
            player.page.evaluate(TAP_ANYTHING, chance.random())
            if tap == crash:
                outing.server.kill()
            player.wait()
        if not outing.server.running:
            outing.server.start()

    outing.network.mend()
    for player in players:
        player.page.clock.fast_forward(ENGINE_PATIENCE_MS)
        player.wait_until_uploaded()
    seen = [player.page.evaluate("seen") for player in players]
    accepted, refused = (
        {move for each in seen for move in each[kind]} for kind in ("accepted", "refused")
    )
    stored = Counter(m["id"] for game in games for m in remote.stored_moves(outing.server, game))
    assert len(accepted) > GAMES * TAPS_A_GAME / 3
    assert refused
    assert {move: stored[move] for move in accepted} == {
        move: int(move not in refused) for move in accepted
    }
