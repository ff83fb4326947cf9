"""Jokers with real dice: picking one, and correcting one."""

import pytest

from tests.support.scorebook import dated
from tests.support.stories import enter, table, write
from tests.web.owner import Owner

WITH_50 = write(table("official", virtual_dice=False), yahtzee=50, fives=15)
JOKER_IN_CHANCE = enter(WITH_50, "chance", "55555")


@pytest.fixture
def owner(client):
    return Owner(client)


@pytest.mark.parametrize(
    ("game", "box", "points", "total"),
    [
        (WITH_50, "sixes", 30, 195),
        (WITH_50, "sixes", 24, 89),
        (WITH_50, "chance", 25, 90),
        (WITH_50, "chance", 30, 95),  # a joker of sixes would have to go in Sixes
        (write(WITH_50, sixes=12), "chance", 30, 207),
        (write(table("official"), yahtzee=0), "sixes", 30, 30),
        (table("official"), "sixes", 30, 30),
    ],
)
def test_points_that_only_a_joker_can_score_are_a_joker(owner, game, box, points, total):
    owner.sit_down(dated(game))
    assert owner.write(box, points).totals == [total]


def test_the_same_joker_from_two_phones_is_one_score(owner):
    owner.sit_down(dated(WITH_50))
    picker = owner.press(data_box="sixes")
    owner.press(data_points=30)
    page = owner.press(data_points=30, on=picker)
    assert (page.status, page.totals) == (200, [195])


@pytest.mark.parametrize(("points", "total"), [(30, 195), (0, 165)])
def test_a_corrected_joker_stays_a_joker(owner, points, total):
    assert owner.sit_down(dated(JOKER_IN_CHANCE)).totals == [190]
    assert owner.write("chance", points).totals == [total]
    assert owner.press(data_action="undo").totals == [190]


def test_points_that_no_joker_scores_ask_about_its_100(owner):
    owner.sit_down(dated(WITH_50))
    assert owner.write("sixes", 30).totals == [195]
    assert "also takes away the 100 points" in owner.write("sixes", 24).text
    assert owner.press(data_action="confirm").totals == [89]


def test_erasing_a_jokers_0_asks_about_its_100(owner):
    owner.sit_down(dated(JOKER_IN_CHANCE))
    owner.write("chance", 0)
    owner.press(data_box="chance")
    assert "also takes away the 100 points" in owner.press("Erase").text
    assert owner.press("Take them away").totals == [65]


def offered_jokers(page):
    return [each["aria-label"] for each in page.elements if each["data-joker"]]


def test_the_picker_offers_the_jokers_that_may_go_in_its_box(owner):
    card = owner.sit_down(dated(write(WITH_50, fours=8, sixes=6)))
    assert offered_jokers(owner.press(data_box="ones")) == []
    assert offered_jokers(owner.press(data_box="full_house", on=card)) == [
        "25: With another Yahtzee"
    ]
    assert offered_jokers(owner.press(data_box="chance", on=card)) == [
        "20: With another Yahtzee",
        "25: With another Yahtzee",
    ]
    assert owner.press("25: With another Yahtzee").totals == [204]


def test_a_correction_drops_or_adds_a_joker_when_the_player_says_so(owner):
    owner.sit_down(dated(JOKER_IN_CHANCE))
    owner.press(data_box="chance")
    assert owner.press(data_points=25, typed={"joker": "off"}).totals == [90]
    owner.press(data_box="chance")
    assert owner.press(data_points=25, typed={"joker": ["off", "on"]}).totals == [190]


def test_a_correction_to_five_sixes_is_a_joker_if_the_yahtzee_came_first(owner):
    owner.sit_down(dated(write(table("official"), fives=20, yahtzee=50, sixes=24)))
    assert owner.write("sixes", 30).totals == [200]
    assert owner.write("fives", 25).totals == [205]


@pytest.mark.parametrize("picked", [{"points": 30}, {"face": "66666"}])
def test_the_question_on_a_visited_card_names_a_jokers_points(owner, picked):
    game = dated(write(table("official", players=2), yahtzee=50))
    owner.keep(game)
    fields = {"seat": 0, "after": game.seats[0].last, "place": "main.sixes", **picked}
    assert "30" in owner.open(f"/games/{game.id}/confirm", query_string=fields).text
    assert owner.press(data_action="confirm").totals == [180, 0]


@pytest.mark.parametrize(("box", "points", "total"), [("fives", 25, 75), ("yahtzee", 0, 15)])
def test_dice_entered_for_this_turn_make_no_joker_of_a_correction(owner, box, points, total):
    owner.sit_down(dated(write(table("official", virtual_dice=False), fives=15, yahtzee=50)))
    owner.press("Another Yahtzee")
    owner.press("5")
    assert owner.write(box, points).totals == [total]
