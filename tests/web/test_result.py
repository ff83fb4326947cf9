"""The end of a game."""

import pytest

from tests.support.scorebook import dated, over
from tests.support.stories import BLEDAR, finish, play, table, write
from tests.web.owner import Owner
from yahtzee import Score, Total


@pytest.fixture
def owner(client):
    return Owner(client)


def test_equal_totals_share_a_rank(owner):
    page = owner.sit_down(over({"Ada": 9, "Bledar": 20, "Chiara": 9, "Di": 5}))
    ranks = [element.text for element in page.all(**{"class": "rank"})]
    assert ranks == ["★", "2", "2", "4"]


def test_a_solo_game_is_no_win_and_is_compared_with_that_players_best(owner):
    first = owner.sit_down(over({"Ada": 20}, day=1))
    assert "Ada scored 20" in first.text
    assert "★" not in first.text
    assert "Turn 1 was the best Chance brought 20" in first.text
    assert "New record" in owner.sit_down(over({"Ada": 25}, day=3)).text


def praise(page):
    return [element.text for element in page.all(**{"class": "who"})]


def test_each_player_gets_one_true_thing_from_their_history_or_else_their_card(owner):
    said = [
        praise(owner.sit_down(over({"Ada": ada, "Bo": bo}, day)))
        for day, (ada, bo) in enumerate([(30, 8), (20, 10), (9, 9), (6, 7), (5, 6), (29, 9)])
    ]
    assert said[0] == ["Ada Best box: Chance, 30", "Bo Best box: Chance, 8"]
    assert said[1] == ["Ada 2 wins in a row", "Bo A new personal best. It was 8."]
    assert said[5] == ["Ada Second-best game ever", "Bo Second-best game ever"]
    assert praise(owner.sit_down(over({"Ada": 5, "Cy": 6}, 7)))[1] == "Ada Best box: Chance, 5"
    assert praise(owner.sit_down(over({"Ada": 18, "Cy": 19}, 8)))[1] == "Ada 3 above their average"


def test_the_result_and_its_picture_tell_the_margin_and_the_deciding_turn(owner):
    game = write(write(table("classic", 2), ones=1, yahtzee=50), BLEDAR, ones=4, twos=2)
    result = owner.sit_down(dated(finish(game)))
    story, picture = (
        result.one(data_story="").text,
        owner.press(id="sharing").one(id="picture").text,
    )
    assert "51 to Bledar’s 6" in story
    for line in ("Ada wins by 45", "Bledar ahead", "Turn 2 decided it", "Yahtzee brought 50"):
        assert line in story
        assert line in picture


@pytest.mark.parametrize(
    ("game", "told"),
    [
        (finish(table("classic", 2)), "Ada and Bledar tie with 0"),
        (
            play(table("classic", 2), Total(0, 200), Total(1, 190)),
            "Ada wins by 10 200 to Bledar’s 190",
        ),
        (
            table("generala", 2).play(Score(0, "yahtzee", dice=(4,) * 5, rolls=1)),
            "Ada wins with a first roll Turn 1 decided it Generala, with the first roll",
        ),
    ],
)
def test_an_ending_with_no_course_has_no_chart(owner, game, told):
    assert owner.sit_down(dated(game)).one(data_story="").text == told
    assert told[:14] in owner.press(id="sharing").one(id="picture").text


def test_a_game_without_jokers_has_no_row_for_them(owner):
    owner.sit_down(over({"Ada": 20}, rules="official"))
    assert "Jokers" not in owner.press(id="overview").text


def test_a_first_game_with_only_totals_still_has_a_word_for_everyone(owner):
    game = play(table("classic", 3), Total(0, 200), Total(1, 185), Total(2, 90))
    assert praise(owner.sit_down(dated(game))) == [
        "Ada Played to the end",
        "Bledar Only 15 behind",
        "Chiara Played to the end",
    ]


def test_a_past_game_is_a_personal_best_only_over_earlier_ones(owner):
    games = [over({"Ada": ada, "Bo": bo}, day) for day, ada, bo in [(1, 20, 8), (2, 30, 15)]]
    owner.keep(*games, over({"Ada": 9, "Bo": 12, "Cy": 25}, 3))
    assert "Bo A new personal best. It was 8." in praise(owner.open(f"/games/{games[1].id}"))
    first = over({"Cy": 28, "Ada": 5}, 0)
    assert praise(owner.sit_down(first))[0] == "Cy 3 above their average"


def test_a_tie_of_all_is_no_win_in_a_row(owner):
    owner.keep(over({"Ada": 20, "Bo": 15}))
    result = owner.sit_down(over({"Ada": 9, "Bo": 9}, 2))
    assert praise(result) == ["Ada Best box: Chance, 9", "Bo Best box: Chance, 9"]


def test_wins_in_a_row_are_not_told_where_the_standing_counts_otherwise(owner):
    for day, (ada, bo) in enumerate([(30, 8), (9, 9), (10, 6)]):
        result = owner.sit_down(over({"Ada": ada, "Bo": bo}, day))
    assert result.one(data_rivalry="").text == "2–0"
    assert "in a row" not in result.text


def test_a_hundred_players_get_a_result_and_a_picture_of_the_first_ten(owner):
    result = owner.sit_down(over({f"Guest {at}": 5 + at % 25 for at in range(99)} | {"Ada": 30}))
    assert "Ada wins by 1 " in result.one(data_story="").text
    assert len(praise(result)) == 100
    assert owner.press(id="sharing").one(id="picture").text.count("Best box") == 10
