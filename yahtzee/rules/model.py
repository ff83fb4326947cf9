"""The parts that a rule set is put together from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal

from yahtzee import limits
from yahtzee.dice import FACES, SORTED_HANDS, Hand
from yahtzee.errors import Illegal, quote
from yahtzee.i18n import N_, Translatable


@dataclass(frozen=True, eq=False)
class Box:
    id: str
    name: str
    explanation: str
    count: Callable[[Hand], int]  # what the dice are worth, before the addition; 0 if they miss
    example: Hand
    hint: str = ""
    short: str = ""  # the name where room is scarce
    face: int = 0  # of an upper box
    addition: int = 0
    needs: str = ""  # a box that must hold points before this one scores
    below: str = ""  # a box that this one must stay under
    above: str = ""
    yahtzee: bool = False  # points here mean five equal dice

    def score(self, dice: Hand) -> int:
        counted = self.count(dice)
        return counted and counted + self.addition

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Everything that can be written here, in rising order, the scratch included."""
        return tuple(sorted({0, *map(self.score, SORTED_HANDS)}))

    @cached_property
    def picture(self) -> Hand:
        """The example, with a 0 for each die that could show any face and still score."""
        needed = list(self.example)
        for die in reversed(self.example):
            fewer = needed.copy()
            fewer.remove(die)
            others = combinations_with_replacement(FACES, len(self.example) - len(fewer))
            if all(self.count(tuple(sorted((*fewer, *rest)))) for rest in others):
                needed = fewer
        return (*needed, *[0] * (len(self.example) - len(needed)))

    @cached_property
    def fixed(self) -> int:
        """The box's one possible score, or 0 if it has several."""
        return self.values[1] if len(self.values) == 2 else 0


@dataclass(frozen=True, eq=False)
class Column:
    id: str
    name: str = ""
    explanation: str = ""
    order: Literal["down", "up"] | None = None
    multiplier: int = 1
    first_roll: bool = False  # takes only the dice of a turn's first roll
    announced: bool = False  # an announcement keeps its box open for the later rolls


@dataclass(frozen=True)
class Bonus:
    at: int
    points: int = 0
    doubles: bool = False

    def earned(self, upper: int) -> int:
        if upper < self.at:
            return 0
        return upper if self.doubles else self.points


@dataclass(frozen=True)
class Joker:
    """Five equal dice once `box` is filled. They earn `extra` if that box holds points."""

    box: str
    extra: int


@dataclass(frozen=True, eq=False)
class Place:
    """One box in one column."""

    index: int
    column: Column
    box: Box


MAIN = Column("main")


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    id: str
    name: str
    tagline: str
    summary: str
    upper: tuple[Box, ...]
    lower: tuple[Box, ...]
    columns: tuple[Column, ...] = (MAIN,)
    bonus: Bonus | None = None
    joker: Joker | None = None
    notes: tuple[str, ...] = ()
    max_players: int = limits.PLAYERS
    virtual_dice: bool = False
    cheer: str = N_("Yahtzee!")

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return self.upper + self.lower

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """Column after column, each from top to bottom."""
        pairs = ((column, box) for column in self.columns for box in self.boxes)
        return tuple(Place(index, *pair) for index, pair in enumerate(pairs))

    @cached_property
    def places_in(self) -> dict[Column, tuple[Place, ...]]:
        return {c: tuple(p for p in self.places if p.column is c) for c in self.columns}

    @property
    def solved(self) -> bool:
        """Whether best play is known. More columns make too many positions."""
        return len(self.columns) == 1

    @cached_property
    def announced(self) -> Column | None:
        return next((column for column in self.columns if column.announced), None)

    @cached_property
    def _by_id(self) -> dict[tuple[str | None, str], Place]:
        found: dict[tuple[str | None, str], Place] = {}
        for place in self.places:
            found[place.column.id, place.box.id] = place
            if len(self.columns) == 1:
                found[None, place.box.id] = place
        return found

    def box(self, box: str) -> Box:
        return self.place(box, self.columns[0].id).box

    def place(self, box: str, column: str | None = None) -> Place:
        if found := self._by_id.get((column, box)):
            return found
        if all(known.id != box for known in self.boxes):
            raise Illegal("unknown_box", rules=Translatable(self.name), box=quote(box))
        if column is None:
            raise Illegal("column_needed", rules=Translatable(self.name))
        raise Illegal("unknown_column", rules=Translatable(self.name), column=quote(column))
