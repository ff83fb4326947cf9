"""Spreadsheets as people keep them."""

from datetime import date

import pytest

from tests.importers.support import played, totals, workbook
from yahtzee.importers import Options, read
from yahtzee.rules import RULES

TWO_GAMES = [
    ("2019-03-14", {"Ada": 241, "Ben": 176}),
    ("2019-03-14", {"Ada": 198, "Ben": 205}),
]
GERMAN_BOXES = (
    "Einser;Zweier;Dreier;Vierer;Fünfer;Sechser;Summe;Bonus;Dreierpasch;Viererpasch;Full House;"
    "Kleine Straße;Große Straße;Kniffel;Chance;Endsumme"
)
WITH_BONUS = "3;6;9;12;15;18;63;35;20;-;25;30;40;50;22;285"
WITHOUT_BONUS = "1;4;6;8;10;12;41;0;18;14;0;30;0;0;19;122"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Ada,Ben\n2019-03-14,241,176\n2019-03-14,198,205",
        "sep=;\nKniffel, bei Oma\n\nDatum;Ada;Ben;Sieger\n14.03.19;241;176;Ada\n;198;205;Ben\n"
        "Summe;439;381\nØ;219,5;190,5",
        "Fecha\tAda\tBen\tTotal\n14 de marzo de 2019\t241\t176\t417\n\t198\t205\t403\n\t439\t381",
        "Yatzy 2019\nOmgång;Datum;Ada;Ben\n1;14 mars;241;176\n2;;198;205\nSnitt;;220;191",
        "Datum;Igrač;Bodovi\n14. ožujka 2019.;Ada;241\n;Ben;176\n;Ada;198\n;Ben;205",
        "Partie,Date,Joueur,Score\n1,14/03/2019,Ada,241\n2,14/03/2019,Ada,198\n"
        "1,14/03/2019,Ben,176\n2,14/03/2019,Ben,205",
        "Data;Nome;Punti\n43538;Ada;241\n43538;Ada;198\n43538;Ben;176\n43538;Ben;205",
        "Data,Lojtari 1,Pikët 1,Lojtari 2,Pikët 2\n14 mars 2019,Ada,241,Ben,176\n,Ada,198,Ben,205",
        "Date: 3/14/2019\nName,Game 1,Game 2,Total\nAda,241,198,439\nBen,176,205,381",
        "14.03.2019;Ada;241\n14.03.2019;Ben;176\n14.03.2019;Ada;198\n14.03.2019;Ben;205",
        "Päivä;Pelaaja;Pisteet\n14.3.2019;Ada;241\n;Ben;176\n;Ada;198\n;Ben;205",
        "Year,Month,Day,Ada,Ben,Ada wins\n2019,3,14,241,176,1\n,,14,198,205,0",
        "Date,Game,Ada,Ben\n2019-03-14,1,241,176\n,2,198,205\n,Evening total,439,381",
        "Host,Date,Ada,Ben\nMax,2019-03-14,241,176\nMax,,198,205",
        "Ada;Ben\n14.03.2019\n241;176\n198;205",
        "Date,Ada's score,Ben's score,Max\n2019-03-14,241.0,176,241\n2019-03-14,198,205,205",
        "Date,Ada,Ben\n2019-03-14,241,176\n\nDate,Ben,Ada\n2019-03-14,205,198",
        "Date,Game,Ada,Ben\n2019-03-14,Yahtzee,241,176\n,Catan,10,8\n,Yahtzee,198,205",
        "Datum;Ada;Ben;Siege Ada;Bemerkung\n14.3.2019;241;176;1;Rekord!\n;198;205;1;",
        "Date,Ada,Ben,Ada so far,Ben so far\n2019-03-14,241,176,241,176\n,198,205,439,381",
        "Дата;Ada;Ben;Итого;Отрыв\n14.03.2019;241;176;417;65\n14.03.2019;198;205;403;7",
        "Date,Winner,Score,Loser,Score\n2019-03-14,Ada,241,Ben,176\n2019-03-14,Ben,205,Ada,198",
        ",Ada,,Ben\nDate,Upper,Total,Upper,Total\n2019-03-14,98,241,50,176\n,60,198,99,205",
        "Date,Ada,Ben,,Date,Ada,Ben\n2019-03-14,241,176,,2019-03-14,198,205",
        "Datum;Naam;Ronde 1;Ronde 2;Totaal\n14-3-2019;Ada;241;198;439\n;Ben;176;205;381",
        "Date,Game,Ada,Ben\n2019-03-14,1,241,176\n,2,198,205\n,Night,439,381\n,,220,191",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_one_evening_in_many_layouts(text, encoding):
    assert totals(text.encode(encoding)) == TWO_GAMES


def test_two_columns_that_could_be_the_total_are_asked_about():
    text = "Player,Score,Total\nAda,200,950"
    assert {each.reason.code for each in read(text.encode()).questions} == {"unclear_column"}
    assert totals(text, columns={"score": "total", "3": "skip"}) == [(None, {"Ada": 200})]


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [("Minutes", 45, 35), ("Ora", 190, 230), ("Ada", 250, 219), ("Abuela", "servida", 180)],
)
def test_a_column_that_may_or_may_not_be_a_player_is_asked_about(heading, first, second):
    text = f"Date,Ada,Ben,{heading}\n2019-03-14,241,176,{first}\n2019-03-14,198,205,{second}"
    assert [each.reason.code for each in read(text.encode()).questions] == ["unclear_column"]
    assert totals(text, columns={"4": "skip"}) == TWO_GAMES


@pytest.mark.parametrize(("heading", "numbers"), [("Miejsce", "1221"), ("ID", "1234")])
def test_a_place_or_a_rows_number_is_not_taken_for_the_games(heading, numbers):
    text = "Data;Kto;Ile;{}\n14.3.2019;Ada;241;{}\n;Ben;176;{}\n;Ada;198;{}\n;Ben;205;{}"
    text = text.format(heading, *numbers)
    assert [each.reason.code for each in read(text.encode()).questions] == ["unclear_column"]
    assert totals(text, columns={"4": "skip"}) == TWO_GAMES


def test_winners_of_one_day_did_not_play_each_other():
    found = totals("Date,Winner,Score\n2019-03-14,Ada,241\n2019-03-14,Ben,205")
    assert [scores for _, scores in found] == [{"Ada": 241}, {"Ben": 205}]


@pytest.mark.parametrize("heads", ["↓;↑;↕", "x1;x2;x3"])
def test_the_columns_of_one_card_are_not_taken_for_players(heads):
    rows = "".join(f"\n{box};5;5;5" for box in GERMAN_BOXES.split(";"))
    reading = read(f";{heads}{rows}".encode())
    assert not reading.results
    assert {each.reason.code for each in reading.left_out} == {"several_columns"}


def test_a_game_with_an_unreadable_score_is_left_out_whole():
    reading = read(b"Game,Player,Score\n1,Ada,2x1\n1,Ben,176\n2,Ada,198\n2,Ben,205")
    assert [game.totals for game in played(reading)] == [[198, 205]]
    assert [(each.where.row, each.reason.code) for each in reading.left_out] == [
        (2, "not_a_score"),
        (3, "no_total"),
    ]


def test_cards_keep_their_boxes_and_a_wrong_total_is_pointed_out():
    wrong = WITHOUT_BONUS.replace("122", "132")
    reading = read(f"Spieler;{GERMAN_BOXES}\nAda;{WITH_BONUS}\nBen;{wrong}".encode())
    (game,) = played(reading)
    assert (game.rules.id, game.totals) == ("kniffel", [285, 132])
    assert [seat.card.adjustments for seat in game.seats] == [0, 10]
    assert [str(each.reason) for each in reading.remarks] == [
        "Ben’s boxes add up to 122. The total of 132 is kept."
    ]


def test_a_yahtzee_bonus_is_an_adjustment_and_no_fault():
    row = WITH_BONUS.replace("285", "385")
    text = f"Name;{GERMAN_BOXES};Yahtzee bonus\nAda;{row};100"
    reading = read(text.encode(), Options(RULES["official"]))
    assert played(reading)[0].seats[0].card.adjustments == 100
    assert not reading.remarks


def test_paper_pads_one_under_another():
    columns = (each.split(";") for each in (GERMAN_BOXES, WITH_BONUS, WITHOUT_BONUS))
    pad = "\n".join(map(";".join, zip(*columns, strict=True)))
    text = f"Kniffel\n14.03.2019;Ada;Ben\n{pad}\n\n21.03.2019;Cy;Ada\n{pad}"
    assert totals(text) == [
        ("2019-03-14", {"Ada": 285, "Ben": 122}),
        ("2019-03-21", {"Cy": 285, "Ada": 122}),
    ]
    assert totals(f"Name: Ada\n;Spiel 1;Spiel 2\n{pad}") == [
        (None, {"Ada": 285}),
        (None, {"Ada": 122}),
    ]


def test_a_workbook_of_several_sheets_whose_formulas_are_not_run():
    heads, day = ["Date", "Ada", "Ben"], date(2019, 3, 14)
    data = workbook(
        Spring=[["Our games"], [], heads, [day, 241, 176], [None, "=SUM(B4)", "=1+1"]],
        Later=[heads, [43538, 198.0, "205"]],
        Table=[["Player", "Total"], ["Ada", 439], ["Ben", 381]],
    )
    assert totals(data) == TWO_GAMES


def test_the_released_name_still_reads_a_file():
    from yahtzee.scorebook.importers import read as released

    (result,) = released(b"Date,Ada,Ben\n2024-01-05,200,210\n").results
    assert [(line.name, line.total) for line in result.lines] == [("Ada", 200), ("Ben", 210)]
