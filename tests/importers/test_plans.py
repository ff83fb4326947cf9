"""What the plan proposes for odd rows and sheets, and how its owner overrides it."""

import random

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


@pytest.mark.parametrize("rows", [2, 3])
@pytest.mark.parametrize("heads", [["Ada"], ["Game", "Ada"], ["Game", "Ada", "Ben"]])
def test_no_sheet_among_many_like_ones_is_left_out_by_chance(heads, rows):
    chance = random.Random(rows)

    def row(number):
        return [number if head == "Game" else round(chance.gauss(230, 35)) for head in heads]

    sheets = {f"Sheet{at}": [heads, *map(row, range(1, rows + 1))] for at in range(50)}
    reading = reading_of(workbook(**sheets))
    assert (len(reading.results), reading.left_out) == (50 * rows, [])


def test_a_lone_score_may_equal_the_best_of_another_sheet():
    assert len(totals(workbook(A1=[["Ada"], [200], [250], [210]], A2=[["Ada"], [250], [220]]))) == 5


MEANWHILE = [HEADS, ["2021-03-15", 212, 239], ["2021-08-01", 178, 204]]
LATER = [HEADS, ["2023-03-15", 212, 239], ["2023-08-01", 178, 204]]


@pytest.mark.parametrize(
    ("main", "other", "is_asked"),
    [
        ("Scores", MEANWHILE, True),
        ("Home", MEANWHILE, True),
        ("2021", LATER, True),
        ("Yahtzee", LATER, True),
        ("Home", LATER, False),
        ("Home", [["Date", "Cy", "Dee"], *MEANWHILE[1:]], False),
    ],
)
def test_like_scores_under_another_name_are_asked_about(main, other, is_asked):
    data = workbook(**{main: [HEADS, *GAMES], "Scrabble": other})
    assert asked(data) == ["maybe_other_sheet"] * is_asked
    assert totals(data, ticks={"Scrabble": False}) == totals(TEXT)
    assert len(totals(data, ticks={"Scrabble": True})) == 5


@pytest.mark.parametrize(
    "names",
    [
        ("Games 2021", "Games 2023"),
        ("2021", "2023 (so far)"),
        ("Winter 2021", "Summer 2023"),
        ("Yahtzee 2021", "Yahtzee 2023"),
    ],
)
@pytest.mark.parametrize("first_column", [0, 1], ids=["dated", "undated"])
def test_a_sheet_for_each_year_is_read_unasked_whatever_else_its_name_says(names, first_column):
    tables = ([row[first_column:] for row in rows] for rows in ([HEADS, *GAMES], LATER))
    assert len(totals(workbook(**dict(zip(names, tables, strict=True))))) == 5


@pytest.mark.parametrize(
    "text",
    [
        f"{TEXT}\n,210,205",
        f"{TEXT}\n2022-02-01,280,150\n,207,207",
        f"{TEXT}\n,207,207\n2022-02-01,280,150",
        "Date,Ada\n2021-03-14,232\n,189\n2022-01-09,201\n,207",
    ],
    ids=["rounded", "out of date", "between games", "solo"],
)
def test_what_may_be_an_average_is_asked_about(text):
    assert asked(text) == ["no_date"]
    kept = scores_in(text, answers={"doubtful_rows": False})
    assert len(kept) == text.count("\n") - 1
    assert {207, 210}.isdisjoint(each["Ada"] for each in kept)


def test_a_word_over_the_only_card_may_be_no_name():
    boxes = (
        "Ones,3\nTwos,6\nThrees,9\nFours,12\nFives,15\nSixes,18\nChance,20\nYahtzee,50\nTotal,168"
    )
    text = f"Mező,Érték\n{boxes}"
    assert asked(text) == ["named_card"]
    assert scores_in(text, answers={"named_card": False}) == [{"Player 1": 168}]
    assert scores_in(text, answers={"named_card": True}) == [{"Érték": 168}]
    assert scores_in(f"Name:,Ada\n{text}") == scores_in(f",Ada\n{boxes}") == [{"Ada": 168}]


def test_a_date_in_three_columns_is_joined_in_any_language():
    rows = "2021;3;14;232;209\n;;21;189;247\n2022;1;9;201;166"
    assert totals(f"Jahr;Monat;Tag;Ada;Ben\n{rows}") == totals(TEXT)
    text = f"Év;Hónap;Nap;Ada;Ben\n{rows}"
    assert asked(text) == ["unclear_column"] * 2
    assert totals(text, columns={"2": "month", "3": "day"}) == totals(TEXT)
    named = "Dzień;Miesiąc;Rok;Ada;Ben\n14;marca;2021;232;209\n9;stycznia;2022;201;166"
    assert totals(named) == totals(TEXT)[::2]
    long = "Rok;Měsíc;Den;Hráč;Body\n2021;1;14;Eva;210\n2021;1;14;Petr;190\n2021;2;21;Eva;250"
    assert asked(long) == ["unclear_column"] * 3
    roles = {"2": "month", "3": "day", "5": "total"}
    assert totals(long, columns=roles)[1] == ("2021-02-21", {"Eva": 250})


def test_figures_with_no_games_beside_them_are_asked_about():
    rows = [["", "Ada", "Ben"], ["Pelejä", 3, 3], ["Voitot", 2, 1], ["Paras", 250, 210]]
    rows.append(["Huonoin", 200, 180])
    text = "\n".join(",".join(map(str, row)) for row in rows)
    assert asked(text) == asked(workbook(Pelit=[HEADS], Tilasto=rows)) == ["no_date"] * 2
    assert len(totals(",Ada,Ben\nChristmas,250,210\nEaster,200,180")) == 2
