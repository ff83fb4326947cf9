"""When the server is back: two phones, clashes and lost databases."""

import shutil

from playwright.sync_api import expect

from tests.browser.support.faulty_network import LOST_ANSWER, LOST_REQUEST
from tests.browser.support.positions import score
from tests.support import remote
from tests.support.scorebook import over
from yahtzee import record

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
    confirm_if_asked(player)


def confirm_if_asked(player):
    """A card that is not on turn asks first."""
    if player.action("confirm").is_visible():
        player.confirm()


def delete_game(player):
    player.from_menu("End game…")
    player.tap("Delete")
    player.tap("Delete")
    player.tap("To the opening page")


def test_two_phones_keep_their_own_cards_and_then_clash(rig):
    ada, ben = rig.phone(), rig.phone()
    ada.start()
    game_id = ada.game_id
    visit(ben, game_id)
    rig.server.stop()
    for box in ("full_house", "yahtzee"):
        write_fixed_for(ada, "Ada", box)
    for box in ("small_straight", "large_straight"):
        write_fixed_for(ben, "Ben", box)
    rig.server.start()
    for player in (ada, ben):
        player.wait_until_uploaded()
    for player in (ada, ben):
        player.expect_totals(75, 70)
    assert sorted(rig.scores(game_id), key=lambda move: move[0]) == [
        (0, "full_house"),
        (0, "yahtzee"),
        (1, "small_straight"),
        (1, "large_straight"),
    ]

    # The merged game has the length and the last move of Ada's copy, and differs before that.
    rig.network.fail(LOST_REQUEST)
    ada.show_card("Ada")
    ada.write("sixes", 18)
    confirm_if_asked(ada)
    write_fixed_for(ada, "Ben", "full_house")
    ada.expect_totals(93, 95)
    assert remote.play(rig.server, game_id, **score(0, "sixes", 12))[0] == 200
    rig.network.mend()
    ada.wait_until_uploaded()
    refusal = ada.page.get_by_role("alert").get_by_role("listitem")
    expect(refusal).to_contain_text("18")
    expect(refusal).to_contain_text("Sixes is already filled.")
    ada.expect_totals(87, 95)

    rig.network.fail(LOST_REQUEST)
    ada.page.evaluate(FOLLOW, f"/games/{game_id}?seat=1")
    ada.expect_text("Offline")
    ada.expect_totals(87, 95)
    ada.tap("Change 12 to 18")
    rig.network.mend()
    for player in (ada, ben):
        player.wait_until_uploaded()
        player.expect_totals(93, 95)
    expect(refusal).to_have_count(0)


def test_a_rolled_back_or_lost_database_gets_the_games_back_but_not_a_deleted_one(rig, tmp_path):
    server, player = rig.server, rig.phone()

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
    # Or this page's own sync might delete the game again while the next page is on its way.
    player.page.goto("about:blank")
    player.open()
    player.wait_until_ready()
    expect(player.link("Continue")).to_have_count(1)
    assert sorted(rig.scores(kept)) == [(0, "full_house"), (0, "small_straight"), (1, "yahtzee")]
    assert remote.call(server, f"/api/games/{deleted}")[0] == 410

    (tmp_path / "nothing").mkdir()
    put_database(tmp_path / "nothing")
    player.open(f"{player.home}games/{kept}")
    player.wait_until_ready()
    player.expect_totals(55, 50)
    assert len(rig.scores(kept)) == 3
    assert remote.call(server, f"/api/games/{deleted}")[0] == 404

    server.stop()
    delete_game(player)
    server.start()
    player.wait_until_uploaded()
    assert remote.call(server, f"/api/games/{kept}")[0] == 410


def test_a_card_that_lies_open_is_offered_back_with_no_tap(rig):
    server, player = rig.server, rig.phone()
    player.start()
    player.write_fixed("full_house")
    server.stop()
    for file in server.database.parent.iterdir():
        file.unlink()
    with player.page.expect_response(lambda answer: "/sync/games?unsent" in answer.url):
        server.start()
    assert rig.scores(player.game_id) == [(0, "full_house")]


def test_two_phones_that_play_their_own_rematches_keep_two_games(rig):
    ada, ben = rig.phone(), rig.phone()
    first = remote.call(rig.server, "/api/games", record.write(over({"Ada": 20, "Ben": 10})))[1]
    for player in (ada, ben):
        visit(player, first["id"])
    ada.tap("Rematch")
    write_fixed_for(ada, "Ada", "yahtzee")
    ada.wait_until_uploaded()
    rig.network.fail(LOST_REQUEST)
    for move in (score(1, "sixes", 12), score(0, "ones", 1)):
        remote.play(rig.server, ada.game_id, **move)
    ben.tap(ben.action("rematch"))
    ben.show_card("Ada")
    ben.write("yahtzee", 0)
    ben.confirm()
    ben.write("sixes", 18)
    ben.write("twos", 4)
    ben.write("ones", 2)  # the third box in which the two games differ
    assert ben.game_id == ada.game_id
    ben.tap(ben.box("full_house"))  # the picker stays open while the game gets its new id
    rig.network.mend()
    expect(ben.page.locator("#game")).not_to_have_attribute("data-game", ada.game_id)
    ben.tap(ben.value(25))
    confirm_if_asked(ben)
    ben.wait_until_uploaded()
    assert rig.scores(ada.game_id) == [(0, "yahtzee"), (1, "sixes"), (0, "ones")]
    assert rig.scores(ben.game_id)[1:] == [
        (1, "sixes"),
        (1, "twos"),
        (0, "ones"),
        (1, "full_house"),
    ]
    expect(ben.refusals).to_have_count(0)


def test_the_server_and_the_phone_give_one_tap_on_start_the_same_id(rig):
    player = rig.phone()
    rig.network.fail(LOST_ANSWER)
    player.start(names=["Ada 🩷", "Ben"])  # only the phone's Python knows this heart
    assert remote.call(rig.server, f"/api/games/{player.game_id}")[0] == 200


def test_after_the_cookie_was_cleared_delete_all_still_deletes_all(rig):
    player = rig.phone()
    player.start()
    game_id = player.game_id
    player.wait_until_uploaded()
    player.page.context.clear_cookies()
    player.open()
    player.wait_until_ready()
    expect(player.link("Continue")).to_be_visible()
    for name in ("Menu", "Your data", "Delete all of this device’s data", "Delete everything"):
        player.tap(name)
    player.expect_text("All of this device’s data was deleted.")
    assert remote.call(rig.server, f"/api/games/{game_id}")[0] == 410
