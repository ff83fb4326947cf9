"""Playing on the other pads and on house rules, without JavaScript."""

import random

import pytest

from tests.support.cards import grandmas, house, largest, random_card
from tests.support.stories import ADA, finish, play, roll, table, write
from tests.web.visitor import Visitor
from yahtzee import Adjust, Score, Total, ids, record
from yahtzee.rules import RULES


@pytest.fixture
def open_game(client):
    visitor = Visitor(client)

    def open_game(game):
        visitor.url = client.post("/api/games", json=record.write(game)).json["url"]
        visitor.open(visitor.url)
        return visitor

    return open_game


def pages_of(client, url):
    pad = {"Yahtzee-Layout": "pad"}
    yield client.get(url, headers=pad)
    yield client.get(f"/watch/{ids.watch(url.rpartition('/')[2])}")
    for page in ("", "/overview", "/log", "/print", "/menu", "/extra", "/dice?seat=0"):
        yield client.get(url + page)


RANDOM = [random_card(random.Random(seed)) for seed in range(12)]


@pytest.mark.parametrize("rules", [*RULES, grandmas(), largest(), *RANDOM])
def test_every_page_of_a_game_shows_on_every_card(client, open_game, rules):
    game = table(rules, players=2, virtual_dice=True).play(Adjust(ADA, 7))
    rolled = game.play(game.roll(ADA, seed="a"))
    for each in (rolled, finish(rolled)):
        visitor = open_game(each)
        assert {page.status_code for page in pages_of(client, visitor.url)} == {200}
        assert visitor.page.totals == [7, 0]
    card = open_game(rolled)
    assert len([each for each in card.page.elements if each["data-die"]]) == game.rules.dice
    for place in game.rules.places_in[game.rules.columns[-1]][-4:]:
        where = f"{place.column.id}.{place.box.id}"
        assert client.get(f"{card.url}/box?seat=0&place={where}").status_code == 200


def test_generalas_picker_offers_the_first_roll_values_and_the_win(open_game):
    visitor = open_game(write(table("generala", players=2), 1, sixes=30, fives=25, fours=20))
    picker = visitor.press(data_box="straight")
    assert [each.text for each in picker.elements if each["data-points"]] == [
        "0 Scratch",
        "20",
        "25 1st roll",
    ]
    assert visitor.press(data_points=25).totals == [25, 75]
    visitor.press(data_box="yahtzee")
    visitor.press("★ 50")
    assert "Ada wins with a first roll" in visitor.page.text


def test_entered_dice_earn_first_roll_points_when_the_table_says_so(open_game):
    visitor = open_game(table("generala"))
    visitor.press("Enter dice")
    visitor.press("3", typed={"rolls": "1"})
    for face in "3355":
        visitor.press(face)
    assert visitor.press(data_box="full_house").totals == [35]


def test_maxi_lets_a_real_table_note_its_rolls_and_never_refuses_them(open_game):
    visitor = open_game(table("maxi_yatzy"))
    visitor.press(data_box="ones")
    assert "2 saved rolls" in visitor.press(data_points=3, typed={"rolls": "1"}).text
    assert "2 saved rolls" in visitor.write("twos", 4).text
    visitor.press(data_box="threes")
    page = visitor.press(data_points=9, typed={"rolls": "9"})
    assert (page.totals, "saved roll" in page.one(id="game").text) == ([16], False)


def test_yamb_shows_its_spread(open_game):
    game = write(table("yamb"), column="free", ones=3, maximum=26, minimum=8)
    assert "(Max − Min) × Ones 0 0 54 0" in open_game(game).page.text


def test_a_kniffel_joker_is_offered_with_the_highest_points_of_a_box(open_game):
    visitor = open_game(write(table("kniffel"), yahtzee=50))
    visitor.press(data_box="large_straight")
    assert visitor.press("40: With another Kniffel").totals == [140]
    assert visitor.write("fives", 25).totals == [215]


def test_a_typed_box_has_a_number_pad_also_after_a_roll(open_game):
    visitor = open_game(table(grandmas()).play(roll("22446")))
    visitor.press(data_box="evens")
    assert visitor.press("Write it", typed={"typed": "18"}).totals == [18]
    visitor.press(data_box="evens")
    assert visitor.press("Write it", typed={"typed": "118"}).totals == [118]
    visitor.press(data_box="evens")
    assert "from 0 to 999" in visitor.press("Write it", typed={"typed": "lots"}).text


def test_another_number_is_shown_and_undone_as_one(open_game):
    visitor = open_game(table())
    visitor.press(data_box="full_house")
    visitor.press("Another number")
    page = visitor.press("Write it", typed={"other": "28"})
    assert (page.totals, page.one(data_box="full_house").text) == ([28], "Full house 28*")
    assert visitor.press(data_action="undo").totals == [0]
    assert visitor.page.one(data_box="full_house").text == "Full house"


def test_another_number_also_corrects(open_game):
    visitor = open_game(write(table(), twos=4))
    visitor.press(data_box="twos")
    visitor.press("Another number")
    assert visitor.press("Write it", typed={"other": "7"}).totals == [7]
    assert visitor.write("twos", 8).totals == [8]


def test_extra_points_take_a_note_that_stays_text(open_game):
    visitor = open_game(finish(table(players=2)))
    visitor.from_menu("Extra points")
    typed = {"seat": "1", "typed": "10", "note": "<b>Die</b> off the table"}
    visitor.press("− Take away", typed=typed)
    assert "Extra points decided it" in visitor.page.text
    assert "Bledar: <b>Die</b> off the table −10" in visitor.open(f"{visitor.url}/log").text


def test_the_names_of_a_house_card_stay_as_typed_in_any_language(client):
    card = house(name="Chance", boxes={"ones": {"name": "<i>100%</i>"}, "twos": {"name": "Sixes"}})
    url = client.post("/api/games", json=record.write(table(card))).json["url"]
    page = Visitor(client).open(url, headers={"Accept-Language": "sq"})
    names = [page.one(data_box=box).text for box in ("ones", "twos", "sixes")]
    [heading] = [each.text for each in page.elements if each.tag == "h1"]
    assert (names, heading[:6]) == (["<i>100%</i>", "Sixes", "Gjashta"], "Chance")


def test_an_explanation_follows_a_changed_box(open_game):
    page = open_game(table(grandmas())).press(data_box="full_house")
    assert "3 of one face and 2 of another, or 5 equal dice: 30 points." in page.text


def test_a_card_with_only_its_total_says_why_its_boxes_are_closed(open_game):
    visitor = open_game(play(table(players=2), Total(ADA, 218), Score(1, "ones", points=3)))
    visitor.open(f"{visitor.url}?seat=0")
    assert "holds only its total" in visitor.press(data_box="ones").text


def test_the_api_gives_definitions_and_takes_them(client):
    assert client.get("/api/rules").json.keys() == RULES.keys()
    assert client.get("/api/rules/poker").json["error"]["code"] == "not_found"
    card = client.get("/api/rules/maxi_yatzy").json | {"name": "Ours", "rolls": 4}
    sent = {"format": 1, "rules": card, "players": [{"name": "Ada"}]}
    game = client.post("/api/games", json=sent).json
    rolled = client.post(f"/api/games/{game['id']}/moves", json={"type": "roll", "player": 0}).json
    assert (rolled["record"]["rules"], len(rolled["record"]["moves"][0]["dice"])) == (card, 6)
    refused = client.post("/api/games", json={**sent, "rules": card | {"dice": 9}})
    assert (refused.status_code, "rules.dice" in refused.json["error"]["message"]) == (400, True)
