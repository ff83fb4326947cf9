"""Seeded files as families keep them, in words that the importer's lists lack too."""

import csv
import io
import random
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from babel.dates import format_date

from tests.importers.support import workbook


class Tongue(NamedTuple):
    code: str
    heads: str  # date, game, player, score, year
    figures: str  # sum, average, best, worst, wins, games
    names: str


TONGUES = [
    Tongue(
        "en",
        "Date Game Player Score Year",
        "Overall Typical Top Low Won Played",
        "Mum Dad Kit Lou",
    ),
    Tongue(
        "de",
        "Datum Spiel Name Punkte Jahr",
        "Zusammen Schnitt Top Flop Gewonnen Spiele",
        "Oma Jörg Uta Kai",
    ),
    Tongue(
        "nl",
        "Datum Potje Speler Punten Jaar",
        "Samen Gemiddeld Hoogste Laagste Gewonnen Aantal",
        "Els Wim Bo Jet",
    ),
    Tongue(
        "pl",
        "Data Gra Gracz Wynik Rok",
        "Łącznie Przeciętnie Najlepszy Najgorszy Wygrane Gry",
        "Ola Jan Iga Staś",
    ),
    Tongue(
        "ru",
        "Дата Игра Игрок Очки Год",
        "Итого Среднее Лучший Худший Победы Игр",
        "Оля Иван Вера Лев",
    ),
    Tongue(
        "hu",
        "Dátum Játék Játékos Pont Év",
        "Összesen Átlag Legjobb Leggyengébb Győzelem Darab",
        "Éva Béla Kati Ottó",
    ),
]


class Family:
    """Some games, and the ways to write them down."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.tongue = TONGUES[seed % len(TONGUES)]
        self.is_long = seed // len(TONGUES) % 2
        self.date, self.game, self.player, self.score, self.year = self.tongue.heads.split()
        self.figures = self.tongue.figures.split()
        self.names = self.tongue.names.split()[: chance.randint(2, 4)]
        self.games, day = [], date(2021, 11, 13)
        for number in range(chance.choice((4, 5, 8, 20, 60))):
            if number and chance.random() < 0.6:
                day += timedelta(chance.randint(18, 40))
            self.games.append((day, {name: self.total() for name in self.names}))
        self.games = [each for each in self.games if each[0].year < 2026]

    def total(self):
        return max(90, round(self.chance.gauss(215, 45)))

    def expected(self, has_dates=True):
        return [(f"{day}" if has_dates else None, scores) for day, scores in self.games]

    def table(self, games=None, labels=("date",), written=lambda day: day):
        heads, rows = [getattr(self, label) for label in labels], []
        for number, (day, scores) in enumerate(self.games if games is None else games, 1):
            known = {"date": written(day), "game": number, "year": day.year}
            front = [known[label] for label in labels]
            rows += (
                [[*front, *each] for each in scores.items()]
                if self.is_long
                else [[*front, *scores.values()]]
            )
        return [[*heads, self.player, self.score] if self.is_long else [*heads, *self.names], *rows]

    def summaries(self, games=None):
        """A few figures, each with its label and a number for each player."""
        games = games or self.games
        own = [[scores[name] for _, scores in games] for name in self.names]
        wins = [sum(each[name] == max(each.values()) for _, each in games) for name in self.names]
        rows = [
            [figure(each) for each in own] for figure in (sum, lambda x: round(fmean(x)), max, min)
        ]
        rows += [wins, [len(games)] * len(own)]
        return self.chance.sample(
            list(zip(self.figures, rows, strict=True)), self.chance.randint(1, 4)
        )

    def under(self, front, numbers):
        if self.is_long:
            return [[*front, *each] for each in zip(self.names, numbers, strict=True)]
        return [[*front, *numbers]]

    def text(self, rows):
        file = io.StringIO()
        csv.writer(file, delimiter=self.chance.choice(",;\t")).writerows(rows)
        return file.getvalue().encode()

    def book(self, main, other, name="Extra", **more):
        sheets = [("Main", main), (name, other)]
        self.chance.shuffle(sheets)
        return workbook(**dict(sheets), **more)


# Each returns a file, and its games.


def plain(family):
    labels = family.chance.choice([("date",), ("date", "game"), ("game",)])
    return family.text(family.table(labels=labels)), family.expected("date" in labels)


def dates_only_where_they_change(family):
    rows, seen = family.table(), set()
    for row in rows[1:]:
        row[0] = "" if row[0] in seen else seen.add(row[0]) or row[0]
    return family.text(rows), family.expected()


def a_sheet_for_each_year(family):
    labels = family.chance.choice([("date",), ("game",)])
    years = {day.year: [] for day, _ in family.games}
    for game in family.games:
        years[game[0].year].append(game)
    sheets = {f"{year}": family.table(games, labels) for year, games in years.items()}
    return workbook(**sheets), family.expected("date" in labels)


def named_months(family):
    rows = family.table(written=lambda day: format_date(day, "long", family.tongue.code))
    return family.text(rows), family.expected()


def labelled_summaries(family):
    labels = family.chance.choice([("date",), ("date", "game"), ("game",)])
    rows = family.table(labels=labels) + [[]] * family.chance.randint(0, 1)
    for word, numbers in family.summaries():
        rows += family.under([""] * (len(labels) - 1) + [word], numbers)
    return family.text(rows), family.expected("date" in labels)


def summaries_on_top(family):
    heads, *rows = family.table(labels=("date", "game"))
    top = [row for word, numbers in family.summaries() for row in family.under(["", word], numbers)]
    return family.text([heads, *top, *rows]), family.expected()


def unlabelled_summaries(family):
    rows = family.table() + [[]] * family.chance.randint(0, 1)
    for _, numbers in family.summaries():
        rows += family.under([""], numbers)
    return family.text(rows), family.expected()


def summaries_in_the_margin(family):
    rows = family.table()
    margin = [["", *family.names], *([word, *numbers] for word, numbers in family.summaries()[:3])]
    for row, more in zip(rows, margin, strict=False):
        row += ["", *more]
    return family.text(rows), family.expected()


def a_sheet_of_figures(family):
    labels = family.chance.choice([("date",), ("game",)])
    figures = [["", *family.names], *([word, *numbers] for word, numbers in family.summaries())]
    if family.chance.random() < 0.5:
        figures[0][0] = family.player
        figures = [list(row) for row in zip(*figures, strict=True)]
    return family.book(family.table(labels=labels), figures), family.expected("date" in labels)


def a_pivot_by_period(family):
    start = family.chance.choice(
        [lambda day: day.year, lambda day: day.replace(day=1), lambda day: day]
    )
    figure, periods = family.chance.choice([sum, max, lambda x: round(fmean(x))]), {}
    for day, scores in family.games:
        periods.setdefault(start(day), []).append(scores)
    rows = [
        [key, *(figure([each[name] for each in games]) for name in family.names)]
        for key, games in periods.items()
    ]
    heads = ["", *(family.chance.choice(["", "Summa av "]) + name for name in family.names)]
    return family.book(family.table(), [heads, *rows]), family.expected()


def a_list_of_bests(family):
    scores = [(total, name, day) for day, each in family.games for name, total in each.items()]
    best = enumerate(sorted(scores, reverse=True)[: family.chance.choice((3, 5, 10))], 1)
    rows = [
        ["#", family.player, family.score, family.date],
        *([at, n, t, d] for at, (t, n, d) in best),
    ]
    width = family.chance.randint(3, 4)
    return family.book(family.table(), [row[:width] for row in rows]), family.expected()


def an_older_copy(family):
    copy = family.table(family.games[: family.chance.randint(3, len(family.games))])
    hidden = family.chance.choice([(), ("Extra",)])
    return family.book(family.table(), copy, hidden=hidden), family.expected()


def another_game(family):
    low, high = family.chance.choice([(4, 12), (30, 90), (1500, 5000)])
    games = [
        (day + timedelta(1), {name: family.chance.randint(low, high) for name in each})
        for day, each in family.games
    ]
    return family.book(family.table(), family.table(games), "Canasta"), family.expected()


def running_totals(family):
    sums, games = dict.fromkeys(family.names, 0), []
    for day, scores in family.games:
        sums = {name: sums[name] + scores[name] for name in sums}
        games.append((day, sums))
    return family.text(family.table(games)), family.expected()


def a_sheet_for_each_player(family):
    sheets = {
        name: [[family.date, family.score], *([day, each[name]] for day, each in family.games)]
        for name in family.names
    }
    return workbook(**sheets), family.expected()


def a_column_of_years(family):
    rows = family.table(
        labels=("year", "date"), written=lambda day: format_date(day, "d MMMM", family.tongue.code)
    )
    return family.text(rows), family.expected()


def over_new_year(family):
    rows = family.table(written=lambda day: format_date(day, "d MMM", family.tongue.code))
    return family.text([["Yahtzee 2021"], *rows]), family.expected()


def numbers_that_begin_again(family):
    half = len(family.games) // 2
    family.games[half:] = [(day.replace(2030, 1), each) for day, each in family.games[half:]]
    labels = family.chance.choice([("year", "game"), ("game",)])
    rows = family.table(family.games[:half], labels) + family.table(family.games[half:], labels)[1:]
    return family.text(
        [[2024 if cell == 2030 else cell for cell in row] for row in rows]
    ), family.expected(False)


def a_missing_number(family):
    heads, *rows = family.table(labels=("game",))
    if family.is_long and family.chance.random() < 0.5:
        rows.sort(key=lambda row: row[1])
    family.chance.choice(rows[:-1])[0] = ""
    return family.text([heads, *rows]), family.expected(False)


def a_formula_with_no_value(family):
    rows, at = family.table(labels=("date", "game")), family.chance.randrange(len(family.games))
    rows[1 + at * (len(family.names) if family.is_long else 1)][-1] = family.chance.choice(
        ["=200+50", "#REF!", "#N/A"]
    )
    del family.games[at]
    return workbook(Main=rows), family.expected()


def seasons_of_one_game(family):
    """Other people play in each season, so no name that comes again tells the games apart."""
    rows = [["Kausi", family.game, family.player, family.score]]
    family.games = [
        (day, {f"{name}{'abcd'[at]}": total for name, total in scores.items()})
        for at, (day, scores) in enumerate(family.games[:4])
    ]
    for season, (_, scores) in zip(("Talvi", "Kevät", "Kesä", "Syksy"), family.games, strict=False):
        rows += ([season, 1, *each] for each in scores.items())
    rows[0][1:] = "Game", "Player", "Score"
    return family.text(rows), family.expected(False)


def a_card_in_unknown_words(family):
    family.names, chance = family.names[:2], family.chance
    upper = [[face * chance.randint(1, 4) for _ in family.names] for face in range(1, 7)]
    lower = [[chance.choice((18, 25, 30, 40)) for _ in family.names] for _ in range(7)]
    sums = [sum(column) for column in zip(*upper, *lower, strict=True)]
    rows = [[f"Kohta {chr(97 + at)}", *row] for at, row in enumerate([*upper, *lower, sums])]
    expected = [(None, dict(zip(family.names, sums, strict=True)))]
    return family.text([["", *family.names], *rows]), expected


NEVER_ASKED = (
    plain,
    dates_only_where_they_change,
    a_sheet_for_each_year,
    named_months,
    labelled_summaries,
    summaries_on_top,
    unlabelled_summaries,
    summaries_in_the_margin,
    a_sheet_of_figures,
    a_list_of_bests,
    an_older_copy,
    a_column_of_years,
    numbers_that_begin_again,
    seasons_of_one_game,
    a_formula_with_no_value,
)
# With the answers that then give the games.
MAY_BE_ASKED = {
    a_pivot_by_period: {"ticks": {"Extra": False}},
    another_game: {"ticks": {"Canasta": False}},
    a_missing_number: {"columns": {"1": "game", "Очки": "total", "Pont": "total"}},
    running_totals: {"answers": {"running_totals": True}},
    a_sheet_for_each_player: {"answers": {"players_sheets": True}},
    over_new_year: {"answers": {"new_year": True}},
    a_card_in_unknown_words: {"answers": {"doubtful_rows": True}},
}
