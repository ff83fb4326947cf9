"""The card's forms, as a browser without JavaScript sends them."""

import pytest

from tests.web.visitor import Visitor

PARTIAL = {"HX-Request": "true", "HX-Request-Type": "partial", "HX-Target": "div#game"}


@pytest.fixture
def visitor(client):
    return Visitor(client)


def stored_moves(client, card):
    return client.get(f"/api{card.path}").json["record"]["moves"]


@pytest.mark.parametrize(
    ("box", "points", "status", "reason"),
    [
        ("twos", "7", 422, "No dice score 7 in Twos."),
        ("chance", "4", 422, "No dice score 4 in Chance."),
        ("threes", "-3", 422, "No dice score -3 in Threes."),
        ("chance", "1e2", 400, "must be a whole number, not “1e2”."),
        ("chance", "", 400, "“points” is missing."),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(
    client, visitor, box, points, status, reason
):
    card = visitor.start()
    visitor.press(data_box=box)
    page = visitor.press(data_points=0, typed={"points": points})
    assert page.status == status
    assert reason in page.text
    assert stored_moves(client, card) == []


@pytest.mark.parametrize(
    "typed",
    [{"seat": "2"}, {"seat": "-1"}, {"seat": ""}, {"place": "main.sevens.7"}, {"dice": "12"}],
    ids=str,
)
def test_a_garbled_form_stores_nothing(client, visitor, typed):
    card = visitor.start()
    assert visitor.press(data_quick="yahtzee", typed=typed).status in (400, 422)
    assert stored_moves(client, card) == []


def test_a_stale_screen_writes_nothing_and_gets_the_fresh_card(visitor):
    stale = visitor.start()
    visitor.press(data_quick="full_house")
    page = visitor.press(data_quick="yahtzee", on=stale)
    assert page.status == 409
    assert "Ada’s card had changed in the meantime" in page.text
    assert page.totals == [25, 0]


def test_two_people_on_their_own_cards_do_not_conflict(app, visitor):
    card = visitor.start()
    ben = Visitor(app.test_client())
    ben.open(f"{card.path}?seat=1")
    visitor.press(data_quick="full_house")
    ben.press(data_quick="yahtzee")
    assert ben.press(data_action="confirm").totals == [25, 50]


def test_roll_or_undo_sent_twice_happens_once(client, visitor):
    card = visitor.start(dice="virtual")
    for _ in range(2):
        visitor.press(data_action="roll", on=card)
    scored = visitor.press(data_box="chance")
    for _ in range(2):
        visitor.press(data_action="undo", on=scored)
    assert [move["type"] for move in stored_moves(client, card)] == ["roll", "score", "undo"]


def test_holding_all_five_dice_costs_no_roll(visitor):
    visitor.start(dice="virtual")
    visitor.press(data_action="roll")
    page = visitor.press(data_action="roll", typed={"held": list("01234")})
    assert page.status == 422
    assert "All the dice are held." in page.text
    assert "2 rolls left" in page.one(data_action="roll").text


def test_the_menu_offers_a_deliberate_scratch(visitor):
    visitor.start(["Ada"], rules="advanced", dice="virtual")
    visitor.press(data_action="roll")
    visitor.press(data_action="roll")
    visitor.from_menu("Scratch a box")
    page = visitor.press("Yahtzee, 1st roll")
    assert page.one(data_box="yahtzee", data_column="first_roll").text == "0"


def test_a_closed_box_says_why(visitor):
    visitor.start(rules="advanced")
    page = visitor.press(data_box="threes", data_column="down")
    assert "The Down column is filled in order: Ones comes next." in page.text
    assert not page.all(data_points=0)


def test_htmx_gets_a_fragment_of_the_same_card(client, visitor):
    card = visitor.start()
    answer = client.get(card.path, headers=PARTIAL)
    assert "HX-Request-Type" in answer.vary
    assert answer.text.count("data-box=") == 14
    assert "<html" not in answer.text
    assert "<template" not in answer.text


def test_an_unknown_game_leads_back_to_the_opening_page(visitor):
    page = visitor.open(f"/games/{'a' * 22}")
    assert page.status == 404
    assert "There is no game at this address." in page.text
    assert visitor.press("To the opening page").path == "/"


def test_every_address_stays_under_a_path_prefix(client):
    visitor = Visitor(client, "/family/dice")
    pages = [visitor.page, visitor.start(), visitor.write("chance", 20)]
    pages += [visitor.press(name) for name in ("Overview", "Back", "Menu and settings", "Rules")]
    addresses = {
        element[name]
        for page in pages
        for element in page.elements
        for name in ("href", "src", "action", "formaction")
        if element[name] and not element[name].startswith("#")
    }
    assert pages[2].totals == [20, 0]
    assert {address for address in addresses if not address.startswith("/family/dice/")} == set()
