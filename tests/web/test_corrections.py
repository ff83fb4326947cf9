"""A messy table, without JavaScript: corrections, changes of players, and giving a game up."""

import pytest

from tests.support.scorebook import dated, over, under_way
from tests.support.stories import ADA, BLEDAR, THREE_OF_EACH, enter, play, roll, table, write
from tests.web.owner import Owner
from yahtzee import limits, moves, record


@pytest.fixture
def owner(client):
    return Owner(client)


@pytest.fixture
def three(owner):
    """Ada, Bledar and Chiara after one round, on the page of players."""
    owner.sit_down(dated(under_way({"Ada": 10, "Bledar": 30, "Chiara": 20})))
    owner.from_menu("Players")
    return owner


def card_shown(page):
    return page.one(id="card")["aria-label"]


def test_a_filled_box_says_that_it_can_be_corrected(owner):
    page = owner.sit_down(dated(write(table(), fours=12)))
    assert page.one(data_box="fours")["aria-label"] == "Fours: 12 written, tap to correct"


def test_bonus_and_total_follow_a_correction_from_five_turns_ago_and_its_undo(owner):
    assert owner.sit_down(dated(write(table(), **THREE_OF_EACH))).totals == [98]
    assert owner.write("ones", 2).totals == [62]
    assert owner.page.one(data_action="undo").text == "Undo Ada: Ones 3 → 2"
    assert owner.press(data_action="undo").totals == [98]


@pytest.mark.parametrize(
    ("points", "reason"),
    [
        ("7", "No dice score 7 in Twos."),
        ("-2", "No dice score -2 in Twos."),
        ("1e1", "“points” must be a whole number, not “1e1”."),
        ("", "“points” is missing."),
    ],
)
def test_an_impossible_correction_is_refused_with_the_reason(owner, points, reason):
    game = dated(write(table(), twos=6))
    owner.sit_down(game)
    owner.press(data_box="twos")
    assert reason in owner.press(data_points=4, typed={"points": points}).text
    assert owner.open(f"/games/{game.id}").totals == [6]


def test_a_correction_keeps_the_minimum_below_the_maximum(owner):
    owner.sit_down(dated(write(table("advanced"), ADA, "free", minimum=7, maximum=9)))
    picker = owner.press(data_box="minimum", data_column="free")
    assert [each["data-points"] for each in picker.elements if each["data-points"]] == [*"05678"]
    assert owner.press(data_points=8, typed={"points": "9"}).totals == [16]
    assert owner.alert == "Minimum must be lower than Maximum, which holds 9."


def test_an_erased_box_of_an_ordered_column_is_filled_next(owner):
    owner.sit_down(dated(write(table("advanced"), ADA, "down", ones=1, twos=2)))
    owner.press(data_box="ones", data_column="down")
    page = owner.press("Erase")
    assert page.all("Ones, Down: empty")
    assert page.all("Threes, Down: closed")


@pytest.mark.parametrize(
    ("game", "kept", "left"),
    [
        (write(table(), yahtzee=50, second_yahtzee=100), 150, 0),
        (enter(write(table("official"), yahtzee=50), "fours", "44444"), 170, 20),
    ],
    ids=["second Yahtzee", "joker"],
)
def test_taking_a_yahtzee_away_asks_about_its_100s(owner, game, kept, left):
    owner.sit_down(dated(game))
    assert "also takes away the 100 points" in owner.write("yahtzee", 0).text
    assert owner.press("Keep it").totals == [kept]
    owner.write("yahtzee", 0)
    assert owner.press("Take them away").totals == [left]


def test_a_correction_after_the_end_changes_the_winner_and_erasing_reopens_the_game(owner):
    assert "Ada wins by 2 " in owner.sit_down(over({"Ada": 20, "Bledar": 18})).text
    owner.press(id="overview")
    owner.press("18")
    assert "Bledar wins by 1 " in owner.press(data_points=21).text
    owner.press(id="overview")
    owner.press("21")
    assert card_shown(owner.press("Erase")) == "Bledar’s card"
    assert "Ada and Bledar tie with 20" in owner.write("chance", 20).text


def test_a_correction_from_a_stale_screen_changes_nothing(owner):
    owner.sit_down(dated(write(table(), twos=6)))
    picker = owner.press(data_box="twos")
    owner.press(data_points=4)
    page = owner.press(data_points=8, on=picker)
    assert (page.status, page.totals) == (409, [4])


def test_the_log_tells_every_move_newest_first(owner):
    told = {
        roll("12346"): "Ada rolled 1, 2, 3, 4, 6",
        moves.Score(ADA, "chance"): "Ada: Chance 16",
        moves.Correct(ADA, "chance", 17, by=BLEDAR): "Ada: Chance 16 → 17 on Bledar’s phone",
        moves.Undo(ADA): "Undone: Ada: Chance 16 → 17",
        moves.Erase(ADA, "chance"): "Ada: Chance erased",
        moves.Join(2, "Cy"): "Cy joined",
        moves.Rename(2, "<b>x</b>"): "Cy is now called <b>x</b>",
        moves.Reorder((1, 2, 0)): "New order: Bledar, <b>x</b>, Ada",
        moves.Leave(BLEDAR): "Bledar left",
        moves.Return(BLEDAR): "Bledar came back",
        moves.Configure(virtual_dice=True): "Changed to virtual dice",
        moves.Abandon(): "The game was abandoned",
        moves.Resume(): "The game was resumed",
    }
    owner.sit_down(dated(play(table(players=2), *told)))
    owner.from_menu("Move log")
    assert owner.texts("li") == [f"{line} 7:30 PM" for line in reversed(told.values())]


def test_a_long_log_is_paged(owner):
    owner.sit_down(over({"Ada": 20, "Bledar": 18}, rules="advanced"))
    owner.from_menu("Move log")
    assert len(owner.texts("li")) == 100
    assert not owner.press("Older").all("Older")
    assert owner.texts("li")[19:] == ["Ada: Maximum, Free 20 7:30 PM"]


def rename(owner, seat, name):
    form = owner.page.one(id=f"name-{seat}").form
    return owner.open(form["action"], "POST", data={"seat": seat, "name": name})


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(" Dritë ", "Dritë"), ("<b>x</b>", "<b>x</b>"), ("", "Player 2"), ("ada", "ada 2")],
)
def test_a_renamed_player_keeps_the_card(three, typed, shown):
    rename(three, BLEDAR, typed)
    assert three.press("Back to the game").totals == [10, 30, 20]
    assert three.texts("bdi")[:3] == ["Ada", shown, "Chiara"]


def test_reordering_changes_whose_turn_it_is_and_no_card(three):
    three.press("Move Chiara up")
    three.press("Move Ada to the end")
    page = three.press("Back to the game")
    assert three.texts("bdi")[:3] == ["Chiara", "Bledar", "Ada"]
    assert (card_shown(page), page.totals) == ("Chiara’s card", [10, 30, 20])


def test_a_latecomer_plays_until_caught_up(three):
    three.press("Add", typed={"name": "Dritë"})
    assert card_shown(three.press("Back to the game")) == "Dritë’s card"
    page = three.write("sixes", 18)
    assert (card_shown(page), page.totals) == ("Ada’s card", [10, 30, 20, 18])


def test_a_latecomer_sent_twice_sits_down_once(three):
    page = three.page
    statuses = [three.press("Add", typed={"name": "Dritë"}, on=page).status for _ in range(2)]
    assert statuses == [200, 422]
    assert len(three.press("Back to the game").totals) == 4


def test_whoever_leaves_is_skipped_until_they_come_back(three):
    three.press("Leave: Ada")
    assert card_shown(three.press("Back to the game")) == "Bledar’s card"
    three.from_menu("Players")
    three.press("Come back: Ada")
    assert card_shown(three.press("Back to the game")) == "Ada’s card"


def test_whoever_leaves_cannot_win_and_the_last_player_cannot_leave(owner):
    owner.sit_down(over({"Ada": 20, "Bledar": 18}))
    owner.from_menu("Players")
    owner.press("Leave: Ada")
    owner.press(data_action="confirm")
    assert "The last player cannot leave." in owner.press("Leave: Bledar").text
    assert "Bledar wins with 18" in owner.press("Back to the game").text


def test_an_abandoned_game_leaves_the_opening_page_and_can_be_resumed(owner):
    game = dated(under_way({"Ada": 10}))
    owner.sit_down(game)
    owner.from_menu("Abandon")
    assert "This game was abandoned." in owner.press(data_box="ones").text
    assert "Continue" not in owner.open("/").text
    owner.open(f"/games/{game.id}")
    owner.press("Resume")
    assert owner.write("ones", 3).totals == [13]
    assert "Continue" in owner.open("/").text


def test_deleting_asks_first_and_can_be_taken_back(owner):
    game = over({"Dritë": 20, "O'Neil \"<b>": 18})
    owner.sit_down(game)
    before = owner.client.get(f"/api/games/{game.id}").json
    owner.from_menu("Delete")
    assert owner.press("Keep it").totals == [20, 18]
    owner.from_menu("Delete")
    deleted = owner.press("Delete")
    assert owner.open(f"/games/{game.id}").status == 410
    assert owner.history() == []
    assert owner.press("Bring it back", on=deleted).totals == [20, 18]
    assert owner.client.get(f"/api/games/{game.id}").json == before
    assert len(owner.history()) == 1


def test_a_game_larger_than_any_other_form_can_be_brought_back(owner):
    owner.sit_down(over({f"Guest {n}": 20 for n in range(40)}, rules="advanced"))
    owner.from_menu("Delete")
    owner.press("Delete")
    assert owner.press("Bring it back").totals == [20] * 40


@pytest.mark.parametrize("game_id", ["x", "profile", "é" * 22, "a" * 65])
def test_nothing_is_restored_under_an_id_that_no_game_can_have(owner, game_id):
    sent = {"record": record.dumps(under_way({"Ada": 20}))}
    assert owner.client.post(f"/games/{game_id}/restore", data=sent).status_code == 404
    assert owner.history() == []


def test_only_the_game_at_this_address_is_restored(owner):
    sent = {"record": record.dumps(over({"Ada": 20}))}
    assert owner.client.post(f"/games/{'a' * 22}/restore", data=sent).status_code == 400
    assert owner.history() == []


def test_a_game_that_outgrew_the_limit_of_the_api_is_brought_back(owner, monkeypatch):
    game = over({"Ada": 20})
    owner.keep(game)
    monkeypatch.setattr(limits, "RECORD_BYTES", 500)
    owner.open(f"/games/{game.id}/delete", "POST")
    assert owner.press("Bring it back").totals == [20]
