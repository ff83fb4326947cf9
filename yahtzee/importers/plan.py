"""The plan of an import: a file's cells, and how each sheet, column and row of them is read."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import NamedTuple

from yahtzee.errors import Refused
from yahtzee.importers import words
from yahtzee.rules import DEFAULT
from yahtzee.rules.model import Rules

# "scores" are those of the player in the heading, and "title" says which game was played.
# A "day" is kept as the "date", which a column of months completes.
ROLES = (
    *("skip", "date", "year", "month", "day", "game", "scores", "player", "total", "rules"),
    *("title", "note", "left", "computer", "yahtzee_bonus", *words.BOXES),
)
UNCLEAR = ""


@dataclass(frozen=True)
class Options:
    """What the file's owner has said of it. It overrides every guess."""

    rules: Rules | None = None
    date_order: str = ""  # one of `dates.ORDERS`
    columns: Mapping[str, str] = field(default_factory=dict)  # roles, by key, number or heading
    encoding: str = ""  # one of `files.ENCODINGS`, for text that is not Unicode
    house_cards: Sequence[Rules] = ()  # that a file may name
    ticks: Mapping[str, bool] = field(default_factory=dict)  # sheets and rows, by `Where.key`
    years: Mapping[str, int] = field(default_factory=dict)  # by sheet; "" stands for all
    months: str = ""  # their language
    answers: Mapping[str, bool] = field(default_factory=dict)  # yes or no, by the question's code
    zone: tzinfo | None = None  # the owner's, which tells what is in the future


class Where(NamedTuple):
    sheet: str = ""  # empty unless the file has several
    row: int = 0  # from 1; 0 for a whole sheet
    column: int = 0  # from 1, where a row of the sheet holds several games

    @property
    def cell(self) -> str:
        return ":".join(str(number) for number in self[1:] if number)

    @property
    def key(self) -> str:
        """Such as "Scores", "Scores!12", "12" or "12:3"."""
        return "!".join(filter(None, (self.sheet, self.cell)))


class Remark(NamedTuple):
    where: Where
    reason: Refused


@dataclass(slots=True)
class Line:
    """One player's part of a result."""

    name: str
    total: int | None
    boxes: dict[tuple[str, str | None], int] = field(default_factory=dict)  # by box and column
    yahtzee_bonus: int = 0  # in points, or as a count
    left: bool = False
    computer: str | None = None


@dataclass(slots=True, eq=False)
class Part:
    """A sheet or a row, which can be ticked on or off."""

    where: Where
    left_out: Refused | None = field(default=None, kw_only=True)  # what speaks against it
    doubt: Refused | None = field(default=None, kw_only=True)  # why it has to be asked about
    tick: bool | None = field(default=None, kw_only=True)  # the owner's word

    @property
    def is_on(self) -> bool:
        return not self.left_out if self.tick is None else self.tick

    @property
    def is_asked(self) -> bool:
        return bool(self.doubt) and self.is_on and self.tick is None


@dataclass(slots=True, eq=False)
class Row(Part):
    cells: list[str]
    is_apart: bool = False  # under an empty row
    lines: list[Line] = field(default_factory=list)
    date: datetime | None = None  # without a zone, as it was written
    year: int | None = None  # from a column or a title
    game: Hashable = None  # the same in the rows of one game
    rules: Rules | None = None  # if the file names the card
    note: str = ""
    remarks: list[Refused] = field(default_factory=list)

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def is_used(self) -> bool:
        return self.is_on and bool(self.lines)


@dataclass(eq=False)
class Table:
    headings: list[str]
    rows: list[Row]
    titles: list[str]  # the sheet's name, and the cells above the headings
    roles: list[str] = field(default_factory=list)
    number: int = 0  # tables with the same headings share their number and their roles

    def columns(self, role: str) -> list[int]:
        return [at for at, each in enumerate(self.roles) if each == role]

    def cell(self, row: Row, role: str) -> str:
        return row.at(self.roles.index(role)) if role in self.roles else ""

    def has(self, *roles: str) -> bool:
        return not set(roles).isdisjoint(self.roles)

    @property
    def has_one_player_a_row(self) -> bool:
        return "scores" not in self.roles and self.roles.count("player") < 2


@dataclass(slots=True, eq=False)
class Sheet(Part):
    name: str
    rows: list[Row]  # those that hold anything; once the tables are found, theirs
    is_hidden: bool = False
    tables: list[Table] = field(default_factory=list)
    questions: list[Refused] = field(default_factory=list)  # asked only while the sheet is on
    offers: dict[str, Refused] = field(default_factory=dict)  # by code, also the answered ones

    def offer(self, question: Refused, is_answered: bool) -> None:
        self.offers.setdefault(question.code, question)
        if not is_answered and all(each.code != question.code for each in self.questions):
            self.questions.append(question)


@dataclass
class Plan:
    sheets: list[Sheet]
    rules: Rules = DEFAULT  # of the rows that name no card
    questions: list[Remark] = field(default_factory=list)
    # By a question's code, each answer with an example of how the file then reads.
    choices: dict[str, dict[str, datetime | str]] = field(default_factory=dict)
    offers: dict[str, Refused] = field(default_factory=dict)
    notes: list[Refused] = field(default_factory=list)  # on the whole file

    @property
    def rows(self) -> list[Row]:
        return [row for sheet in self.sheets if sheet.is_on for row in sheet.rows]

    def offer(self, question: Refused, is_answered: bool, row: Row | None = None) -> None:
        self.offers[question.code] = question
        if not is_answered:
            self.questions.append(Remark(row.where if row else Where(), question))


def games_in(rows: Iterable[Row]) -> list[list[Row]]:
    """The rows that are used, game by game."""
    games: dict[Hashable, list[Row]] = {}
    for row in rows:
        if row.is_used:
            games.setdefault(row.game or row, []).append(row)
    return list(games.values())
