"""The history, the records and a player's figures."""

import pytest

from tests.support.scorebook import dated, over, under_way
from tests.support.stories import ADA, THREE_OF_EACH, finish, table, write
from tests.web.owner import Owner
from yahtzee.moves import Abandon, Undo


@pytest.fixture
def owner(client):
    return Owner(client)


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("/history", "Your games will be kept here."),
        ("/records", "Finish a game, and its records appear here."),
        ("/records/player?name=Stranger", "Finish a game, and its records appear here."),
    ],
)
def test_a_new_device_sees_nothing_of_another(app, owner, address, says):
    Owner(app.test_client()).keep(over({"Stranger": 20}))
    assert says in owner.open(address).text


def test_the_history_lists_games_in_every_state_newest_first(owner):
    owner.keep(
        dated(under_way({"Ada": 9}, "advanced"), 2),
        over({"Ada": 18, "Bledar": 20, "Chiara": 20}, 3),
        dated(under_way({"<b>x</b>": 5}, "yatzy").play(Abandon()), 1),
    )
    assert owner.history() == [
        "Classic Jan 3, 2020 ★ Bledar 20 ★ Chiara 20 Ada 18",
        "Advanced · in play, turn 2 Jan 2, 2020 Ada 9",
        "Yatzy · abandoned Jan 1, 2020 <b>x</b> 5",
    ]


def test_the_history_is_filtered_by_player_and_by_rules(owner):
    owner.keep(
        over({"Ada": 11}, 1),
        over({"ada ": 12}, 2, "yatzy"),
        dated(under_way({"Bledar": 13}, "yatzy"), 3),
    )

    def totals(**filters):
        return [int(line.split()[-1]) for line in owner.history(**filters)]

    assert totals(player="ADA") == [12, 11]
    assert owner.texts("option")[:3] == ["All players", "Ada", "Bledar"]
    assert totals(rules="yatzy") == [13, 12]
    assert totals(player="ada", rules="yatzy") == [12]
    assert totals(player="bledar", rules="classic") == []
    assert "No game matches." in owner.page.text


def test_pages_hold_20_games_and_keep_the_filter(owner):
    owner.keep(over({"Bledar": 5}, 0), *(over({"Ada": 5}, day) for day in range(1, 22)))
    newest = owner.history(player="ada")
    assert len(newest) == 20
    assert not owner.press("Older").all("Older")
    assert owner.games == ["Classic Jan 1, 2020 ★ Ada 5"]
    assert not owner.press("Newer").all("Newer")
    assert owner.games == newest


def test_a_past_game_opens_as_its_ranking_with_the_full_card_one_tap_on(owner):
    owner.keep(dated(finish(write(table(players=2), chance=20, sixes=18))))
    owner.open("/history")
    page = owner.press(*owner.texts("li"))
    assert page.totals == [38, 0]
    page = owner.press(id="overview")
    assert page.all(role="img", aria_label="Totals, turn by turn")
    rows = owner.texts("tr")
    assert {"Sixes 18 0", "Upper section 18 0", "Lower section 20 0"} <= set(rows)
    assert rows[-15:-12] == ["0 0 0", "1 20 0", "2 38 0"]


def test_a_players_figures(owner):
    best = write(table(players=2), **THREE_OF_EACH, yahtzee=50)
    owner.keep(
        over({"Ada": 9, "Bledar": 9}, 1),
        dated(finish(best), 2),
        over({"ada": 6, "Bledar": 7}, 3),
        over({"Ada": 30}, 4, "yatzy"),
    )
    assert owner.figures("Ada ") == {
        "Games": "3",
        "Wins": "2",
        "Best": "148",
        "Average": "54.3",
        "Bonus rate": "33%",
        "Yahtzees": "1",
        "Wins in a row": "0",
        "Longest streak": "2",
    }
    trend = ["Jan 1, 2020 9", "Jan 2, 2020 148", "Jan 3, 2020 6"]
    assert owner.texts("tr")[:4] == ["Date Ada", *trend]
    assert owner.texts("tr")[-2:] == ["Against Ahead Level Behind", "Bledar 1 1 1"]
    assert owner.figures("Ada", rules="yatzy")["Best"] == "30"


def test_each_rule_set_has_its_high_scores_which_lead_to_their_games(owner):
    owner.keep(over({"Ada": 10, "Bledar": 25}, 1), over({"Ada": 30}, 0, "yatzy"))
    owner.open("/records")
    assert owner.texts("li") == ["Bledar Jan 1, 2020 25", "Ada Jan 1, 2020 10"]
    owner.press("Yatzy")
    assert owner.press(*owner.texts("li")).totals == [30]


def test_the_scorebook_opens_on_the_card_that_is_played_most(owner):
    played = ("classic", "yatzy", "yatzy", "official")
    owner.keep(*(over({"Ada": 9}, day, rules) for day, rules in enumerate(played)))
    owner.open("/")
    current = owner.press("Scorebook").all(aria_current="page")
    assert [each.text for each in current] == ["People", "Yatzy"]


def test_a_tie_is_a_win_for_both(owner):
    owner.keep(over({"Ada": 20, "Bledar": 20, "Chiara": 19}))
    assert [owner.figures(name)["Wins"] for name in ("Ada", "Bledar", "Chiara")] == ["1", "1", "0"]


def test_records_count_finished_games_as_they_now_stand(owner):
    games = [over({"Ada": total}, day) for day, total in enumerate((10, 20, 30))]
    owner.keep(*games, dated(write(table(), yahtzee=50).play(Abandon())))

    def standing():
        return [owner.figures("Ada")[figure] for figure in ("Games", "Best", "Average")]

    assert standing() == ["3", "30", "20.0"]
    owner.open(f"/games/{games[2].id}?seat=0")
    owner.write("chance", 6)
    assert standing() == ["3", "20", "12.0"]
    owner.open(f"/games/{games[1].id}/delete", "POST")
    assert standing() == ["2", "10", "8.0"]


@pytest.mark.parametrize(("total", "honoured"), [(21, True), (20, False)])
def test_a_new_record_is_celebrated_when_it_happens(owner, total, honoured):
    owner.keep(over({"Bledar": 20}))
    owner.sit_down(dated(finish(under_way({"Ada": total})).play(Undo(ADA)), 2))
    assert ("New record" in owner.write("second_yahtzee", 0).text) is honoured


def test_a_run_of_wins_is_celebrated(owner):
    owner.keep(over({"Ada": 20, "Bledar": 5}))
    assert "2 wins in a row" in owner.sit_down(over({"Ada": 9, "Bledar": 5}, 2)).text


def test_two_names_can_be_merged_and_separated_again(owner):
    owner.keep(over({"Mum": 30}, 1), over({"Ada": 10}, 2))
    owner.figures("Ada")
    merged = owner.press("Merge", typed={"name": "mum"})
    assert owner.figures("Ada")["Average"] == owner.figures("Mum")["Average"] == "20.0"
    assert len(owner.history(player="ada")) == 2
    owner.press("Separate", on=merged)
    assert (owner.figures("Ada")["Best"], owner.figures("Mum")["Best"]) == ("10", "30")


@pytest.mark.parametrize("name", ["Dritë", "李", "O'Neil", "<b>x</b>", "=1+1", "🎲", "a/b?c&d#"])
def test_any_name_leads_to_its_figures(owner, name):
    owner.keep(over({name: 20}))
    owner.open("/records")
    owner.press(f"{name} 1 game · best 20 20.0")
    assert owner.texts("h1") == [name]


def test_a_result_can_be_shared_as_text_without_scripts(owner):
    owner.sit_down(over({"Ada": 18, "O'Neil": 20}))
    text = owner.press("Share").one(aria_label="The result as text")["value"]
    assert text == "Classic, Jan 1, 2020: O'Neil 20 · Ada 18"
