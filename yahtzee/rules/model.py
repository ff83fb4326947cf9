"""A rule set, and its parts other than the boxes."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from yahtzee.errors import Illegal, quote
from yahtzee.rules.box import Box
from yahtzee.rules.presets.words import Words

Definition = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Column:
    id: str
    name: str = ""  # empty on a card with one column
    order: Literal["down", "up"] | None = None
    takes: Literal["first_roll", "announced"] | None = None
    multiplier: int = 1


class Bonus(NamedTuple):
    at: int
    points: int = 0
    doubles: bool = False

    def earned(self, upper: int) -> int:
        if upper < self.at:
            return 0
        return upper if self.doubles else self.points


class Joker(NamedTuple):
    """All dice alike, once `box` is filled in every column. `extra` needs points in them all."""

    box: str
    extra: int
    kind: Literal["forced", "free", "highest", "plain"]


class Spread(NamedTuple):
    """Two boxes that are not added up, and count (high - low) * times."""

    high: str
    low: str
    times: str


@dataclass(frozen=True, eq=False)
class Place:
    """One box in one column."""

    index: int
    column: Column
    box: Box


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """Made by `rules.find`. Two are equal if they play alike, whatever their names."""

    id: str  # follows from the content: that of the preset that plays alike, if there is one
    name: str
    source: str  # the definition as JSON, as it was given
    is_preset: bool
    based_on: str  # a preset's id, or empty
    words: Words
    dice: int
    counted: int
    rolls: int
    last_rolls: int
    saves_rolls: bool
    boxes: tuple[Box, ...]
    columns: tuple[Column, ...]
    bonus: Bonus | None
    joker: Joker | None
    spread: Spread | None

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def definition(self) -> Definition:
        """A fresh copy, which may be changed and given to `rules.find`."""
        copy: Definition = json.loads(self.source)
        return copy

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if box.face)

    @cached_property
    def lower(self) -> tuple[Box, ...]:
        return self.boxes[len(self.upper) :]

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """Column after column, each from top to bottom."""
        pairs = ((column, box) for column in self.columns for box in self.boxes)
        return tuple(Place(index, *pair) for index, pair in enumerate(pairs))

    @cached_property
    def places_in(self) -> dict[Column, tuple[Place, ...]]:
        return {c: tuple(p for p in self.places if p.column is c) for c in self.columns}

    @cached_property
    def joker_places(self) -> tuple[Place, ...]:
        """The joker's box in every column."""
        return tuple(p for p in self.places if self.joker and p.box.id == self.joker.box)

    @cached_property
    def last_of_spread(self) -> Box | None:
        """The box under which a pad shows the spread."""
        pair = self.spread[:2] if self.spread else ()
        return next((box for box in reversed(self.boxes) if box.id in pair), None)

    @cached_property
    def counts_rolls(self) -> bool:
        """Whether it can change a total or the winner how many rolls real dice took."""
        return self.saves_rolls or any(box.roll_points or box.wins for box in self.boxes)

    @cached_property
    def can_be_won_outright(self) -> bool:
        return any(box.wins for box in self.boxes)

    @cached_property
    def has_coach(self) -> bool:
        """No search can tell what a typed box will score."""
        return not any(box.typed for box in self.boxes)

    @cached_property
    def announced(self) -> Column | None:
        return next((column for column in self.columns if column.takes == "announced"), None)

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
            raise Illegal("unknown_box", rules=self.name, box=quote(box))
        if column is None:
            raise Illegal("column_needed", rules=self.name)
        raise Illegal("unknown_column", rules=self.name, column=quote(column))
