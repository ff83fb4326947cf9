"""What an importer finds in a file, before it becomes games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from yahtzee.errors import Refused
from yahtzee.rules.model import Rules


class Where(NamedTuple):
    sheet: str = ""  # empty unless the file has several
    row: int = 0  # from 1; 0 for a whole sheet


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


@dataclass(slots=True)
class Result:
    where: Where
    date: datetime | None  # without a zone, as it was written
    lines: list[Line]
    rules: Rules | None = None  # if the file names the card
    note: str = ""


class Column(NamedTuple):
    key: str  # its name in `Options.columns`
    heading: str
    role: str  # empty if it has to be asked
    examples: list[str]


@dataclass(frozen=True)
class Options:
    """What the file's owner has said of it."""

    rules: Rules | None = None
    date_order: str = ""  # one of `dates.ORDERS`
    columns: Mapping[str, str] = field(default_factory=dict)  # roles, by key, number or heading
    encoding: str = ""  # one of `files.ENCODINGS`, for text that is not Unicode
    house_cards: Sequence[Rules] = ()  # that a file may name


@dataclass
class Reading:
    results: list[Result] = field(default_factory=list)
    rules: Rules | None = None  # of the results that name no card
    titles: list[str] = field(default_factory=list)  # text that may name the card
    left_out: list[Remark] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)  # on results that are kept
    questions: list[Remark] = field(default_factory=list)  # to be answered before storing
    tables: list[tuple[str, list[Column]]] = field(default_factory=list)  # with their sheets
    date_choices: dict[str, datetime] = field(default_factory=dict)  # one date, in each order
    encoding: str = ""  # if the text is not Unicode

    @property
    def has_numbers(self) -> bool:
        """Whether saying what the columns hold could still find results."""
        examples = (text for _, shown in self.tables for each in shown for text in each.examples)
        return any(map(str.isdecimal, examples))
