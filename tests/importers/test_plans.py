"""What the plan proposes for odd rows and sheets, and how its owner overrides it."""

import pytest

from tests.importers.support import asked, left_out, reading_of, totals, workbook

HEADS = ["Date", "Ada", "Ben"]
GAMES = [["2021-03-14", 232, 209], ["2021-03-21", 189, 247], ["2022-01-09", 201, 166]]
TEXT = "\n".join(",".join(map(str, row)) for row in [HEADS, *GAMES])


def scores_in(data, **options):
    return [scores for _, scores in totals(data, **options)]


def test_any_row_or_sheet_can_be_ticked_on_or_off():
    text = f"{TEXT}\n,232,247"
    assert left_out(text) == {"5": "sum_row"}
    assert [each["Ada"] for each in scores_in(text, ticks={"5": True, "3": False})] == [
        232,
        201,
        232,
    ]
    data = workbook(hidden=["Old"], New=[HEADS, *GAMES], Old=[HEADS, *GAMES[:2]])
    assert left_out(data) == {"Old": "copied_sheet"}
    assert len(totals(data, ticks={"Old": True, "New": False})) == 2


def test_averages_above_the_first_game_are_left_out():
    assert left_out(TEXT.replace("\n", "\n,207,207\n", 1)) == {"2": "sum_row"}


@pytest.mark.parametrize(
    ("rows", "question"),
    [
        ([["Year", "Ada", "Ben"], [2018, 204, 199], [2019, 214, 188]], "no_dates"),
        ([HEADS, ["2021-04-14", 312, 287], ["2021-05-14", 275, 321]], "unlike_games"),
        (
            [["Name", "Score", "Date"], ["Cy", 312, "1998-03-14"], ["Ben", 247, "2021-03-21"]],
            "partly_copied",
        ),
    ],
)
def test_a_sheet_that_may_not_hold_games_is_asked_about(rows, question):
    data = workbook(Main=[HEADS, *GAMES], Other=rows)
    assert asked(data) == [question]
    assert totals(data, ticks={"Other": False}) == totals(TEXT)


def test_running_totals_that_were_carried_over_give_only_their_rises():
    text = "Game,Ada,Ben\n1,5232,5209\n2,5421,5456\n3,5622,5622"
    assert asked(text) == ["running_totals"]
    assert scores_in(text, answers={"running_totals": True}) == [
        {"Ada": 189, "Ben": 247},
        {"Ada": 201, "Ben": 166},
    ]


@pytest.mark.parametrize("number", ["#REF!", "-", "１", "1.0"])
def test_an_oddly_written_number_does_not_split_its_game(number):
    text = f"Game;Name;Score\n{number};Ada;232\n1;Ben;209\n2;Ada;189\n2;Ben;247"
    assert scores_in(text) == scores_in(TEXT)[:2]


def test_a_missing_number_in_a_list_by_name_joins_the_game_that_lacks_the_player():
    text = "Name;Game;Score\nAda;1;232\nAda;2;189\nBen;;209\nBen;2;247"
    assert scores_in(text) == scores_in(TEXT)[:2]


@pytest.mark.parametrize("error", ["#NV", "#ЗНАЧ!", "#N/D", "Err:502"])
def test_an_error_is_neither_a_score_nor_a_name(error):
    assert left_out(TEXT.replace("189", error)) == {"3": "not_a_score"}
    text = f"Game,Player,Score\n1,Ada,232\n1,{error},209"
    assert asked(text) == ["no_name"]
    assert scores_in(text, ticks={"3": True}) == [{"Ada": 232, "Player 2": 209}]


def test_an_odd_total_and_a_future_date_are_kept_and_pointed_out():
    reading = reading_of(f"{TEXT}\n2022-02-06,2380,179\n2122-02-07,211,243")
    assert len(reading.results) == 5
    assert [(each.where.row, each.reason.code) for each in reading.remarks] == [
        (5, "unusual_total"),
        (6, "future_date"),
    ]
