"""A control does what it looks like, and what was typed is kept as meant."""

import pytest

from tests.browser.support.positions import BASIC_BUT_CHANCE
from tests.web.visitor import Visitor


class Table(Visitor):
    def sit(self, rules, *moves):
        record = {"format": 1, "rules": rules, "players": [{"name": "Ann"}, {"name": "Bob"}]}
        self.url = self.client.post("/api/games", json=record | {"moves": moves}).json["url"]
        return self.open(self.url)

    def go(self, path):
        return self.open(f"{self.url}{path}")

    @property
    def game(self):
        return self.client.get(f"/api{self.url}").json

    @property
    def moves(self):
        return self.game["record"]["moves"]


@pytest.fixture
def table(client):
    return Table(client)


def move(kind, player=0, **fields):
    return {"type": kind, "player": player, **fields}


def test_undo_names_whose_score_it_takes_back_while_another_has_rolled(table):
    rolled = move("roll", 1, dice=[1, 2, 3, 4, 6])
    page = table.sit("basic", move("score", box="fives", points=15), rolled)
    assert page.one(**{"class": "undoes"}).text == "Ann: Fives 15"


def test_what_changes_nothing_is_not_logged(table):
    table.sit("classic", move("score", box="ones", points=3), move("total", 1, points=200))
    table.go("/box?seat=0&place=main.ones")
    table.press(data_points=3)
    for path in ("/totals", "/describing"):
        table.go(path)
        assert table.press("Save").status == 200
    table.client.post(f"{table.url}/rename", data={"seat": 0, "name": "Ann"})
    table.client.post(f"{table.url}/configure", data={"coach": "off"})
    assert len(table.moves) == 2


def test_extra_points_are_changed_and_erased_from_their_list_even_after_a_roll(table):
    prizes = [move("adjust", 1, points=100, note="Bet"), move("adjust", points=7)]
    table.sit("basic", *prizes, move("roll", 1, dice=[1, 2, 3, 4, 6]))
    table.go("/extra?seat=0")
    table.press("Bet Bob +100 Change")
    assert table.press("Save as minus", typed={"typed": "10", "note": "Lost"}).totals == [7, -10]
    table.go("/extra?seat=0")
    table.press("Lost Bob −10 Change")
    assert table.press("Erase").totals == [7, 0]
    assert "Bob +" not in (listed := table.go("/extra?seat=0").text)
    assert "Extra points Ann +7 Change" in listed
    table.go("")
    assert table.press(data_action="undo").totals == [7, -10]


def test_extra_points_go_to_the_player_who_is_chosen_after_typing(table):
    table.sit("classic", move("score", 1, box="ones", points=3))
    table.go("/extra?seat=0")
    assert table.press("+ Add", typed={"typed": "5", "seat": "1"}).totals == [0, 8]


def test_one_save_stores_every_changed_total_and_no_other(table):
    table.sit("classic", move("total", points=100), move("total", 1, points=200))
    table.go("/totals")
    assert table.press("Save", typed={"total0": "110", "total1": "210"}).totals == [110, 210]
    opened = table.go("/totals")
    table.client.post(f"/api{table.url}/moves", json=move("total", 1, points=220))
    assert table.press("Save", typed={"total0": "120"}, on=opened).totals == [120, 220]


def test_the_jokers_switch_acts_at_once(table):
    table.sit(
        "official", move("score", box="yahtzee", points=50), move("score", box="chance", points=20)
    )
    for total in (170, 70):
        table.go("/box?seat=0&place=main.chance")
        assert table.press("With another Yahtzee").totals == [total, 0]


def test_another_number_and_a_one_tap_score_save_rolls(table):
    table.sit("maxi_yatzy")
    table.press(data_box="ones")
    table.press("Another number", typed={"rolls": "1"})
    table.press("Write it", typed={"other": "7"})
    table.press(data_quick="small_straight", typed={"rolls": "2"})
    assert [each["rolls"] for each in table.moves] == [1, 2]


def test_another_number_counts_as_made_and_has_its_star_everywhere(table):
    table.sit("classic")
    table.go("/number?seat=0&place=main.yahtzee")
    table.press("Write it", typed={"other": "20"})
    assert (table.moves[0]["points"], table.moves[0]["adjust"]) == (50, -30)
    assert len(table.go("/box?seat=0&place=main.second_yahtzee").all(data_points=0)) == 1
    assert len([each for each in table.page.elements if each["data-points"]]) == 2
    for path in ("?seat=0", "/overview", "/log"):
        assert "20*" in table.go(path).text


def test_a_stored_number_on_a_scratch_replays_as_it_was(table):
    table.sit("official", move("score", box="yahtzee", points=0, adjust=20))
    table.client.post(f"/api{table.url}/moves", json=move("score", box="sixes", dice=[6] * 5))
    assert table.game["totals"] == [50, 0]


def test_a_winning_roll_has_its_star(table):
    table.sit("generala", move("score", box="yahtzee", dice=[4] * 5, rolls=1))
    for path in ("?seat=0", "/overview", "/log"):
        assert f"{table.game['totals'][0]}★" in table.go(path).text


def test_a_latecomer_needs_a_name(table):
    table.sit("classic")
    page = table.go("/players")
    assert "Type a name first." in table.press("Add", typed={"name": "  "}).text
    assert (
        table.press("Add, and back to the game", typed={"name": "Dee"}, on=page).totals == [0] * 3
    )


def test_triples_rules_say_which_joker_is_played(table):
    assert "We play the free joker" in table.open("/rules/triple").text


def test_a_box_is_announced_from_its_picker_and_then_scored_by_its_dice(table):
    table.sit("advanced")
    assert not table.press(data_box="four_of_a_kind", data_column="free").all("Announce it first")
    table.go("")
    table.press(data_box="four_of_a_kind", data_column="announced")
    assert (
        table.press("Announce it first")
        .one(**{"class": "announcement"})
        .text.endswith("is announced.")
    )
    table.press(data_box="four_of_a_kind", data_column="announced")
    assert table.press(data_hand="4444").totals == [108, 0]


def test_the_last_turn_says_what_is_needed_unless_totals_are_hidden(table):
    scratches = [move("score", 1, box=box, points=0) for box in BASIC_BUT_CHANCE]
    page = table.sit("basic", move("total", points=24), *scratches)
    assert page.one(data_needs="").text == "Bob needs 25 in Chance to win 24 would tie"
    table.client.post("/settings", data={"hide_totals": "on"})
    assert not table.go("").all(data_needs="")


def test_the_speaker_switches_the_sound(table):
    table.sit("basic")
    assert [table.press("Sound").one("Sound")["aria-checked"] for _ in "12"] == ["true", "false"]
