"""One player's card: what is open, what dice would score, and the totals."""

from dataclasses import dataclass, field
from typing import NamedTuple

from yahtzee.dice import DICE, FACES, SORTED_HANDS, Hand, five_alike
from yahtzee.errors import Illegal
from yahtzee.i18n import Translatable
from yahtzee.rules.model import Column, Place, Rules


class Sums(NamedTuple):
    """A column added up. `total` includes the bonus and the multiplier."""

    upper: int
    bonus: int
    lower: int
    total: int


class BonusOutlook(NamedTuple):
    """The way to a column's bonus."""

    missing: int
    reachable: bool


@dataclass(frozen=True, slots=True)
class Card:
    rules: Rules
    points: tuple[int | None, ...]  # by the index of each place
    jokers: frozenset[int] = frozenset()  # the places that a joker filled
    filled: int = field(init=False)
    total: int = field(init=False)

    def __post_init__(self) -> None:
        total = sum(self.sums(column).total for column in self.rules.columns) + self.extra
        object.__setattr__(self, "total", total)
        object.__setattr__(self, "filled", len(self.points) - self.points.count(None))

    @classmethod
    def blank(cls, rules: Rules) -> "Card":
        return cls(rules, (None,) * len(rules.places))

    def __getitem__(self, place: Place) -> int | None:
        return self.points[place.index]

    @property
    def full(self) -> bool:
        return self.filled == len(self.points)

    def sums(self, column: Column) -> Sums:
        rules = self.rules
        top = rules.places_in[column][0].index
        middle = top + len(rules.upper)
        upper = sum(filter(None, self.points[top:middle]))
        lower = sum(filter(None, self.points[middle : middle + len(rules.lower)]))
        bonus = rules.bonus.earned(upper) if rules.bonus else 0
        return Sums(upper, bonus, lower, (upper + bonus + lower) * column.multiplier)

    def bonus_outlook(self, column: Column) -> BonusOutlook:
        at = self.rules.bonus.at if self.rules.bonus else 0
        places = self.rules.places_in[column][: len(self.rules.upper)]
        upper = self.sums(column).upper
        best = sum(place.box.values[-1] for place in places if self[place] is None)
        return BonusOutlook(max(at - upper, 0), upper + best >= at)

    @property
    def extra(self) -> int:
        """What the jokers have earned beside their boxes."""
        return len(self.jokers) * self.joker_extra if self.jokers else 0

    @property
    def joker_extra(self) -> int:
        """What one joker earns on this card."""
        joker = self.rules.joker
        return joker.extra if joker and self[self.rules.place(joker.box)] else 0

    @property
    def yahtzees(self) -> int:
        return len(self.jokers) + sum(1 for p in self.rules.places if p.box.yahtzee and self[p])

    @property
    def takes_jokers(self) -> bool:
        joker = self.rules.joker
        return joker is not None and self[self.rules.place(joker.box)] is not None

    def is_joker(self, dice: Hand | None) -> bool:
        return dice is not None and five_alike(dice) and self.takes_jokers

    def jokers_for(self, place: Place) -> dict[int, Hand]:
        """The jokers that may go in this place now, by the points that each would write."""
        hands = ((face,) * DICE for face in FACES) if self.takes_jokers else ()
        return {self.would_score(place, dice): dice for dice in hands if place in self.open(dice)}

    def implied_joker(self, place: Place, points: int) -> Hand | None:
        """The joker that these points prove, since no other dice score them here."""
        joker = self.jokers_for(place).get(points)
        others = (dice for dice in SORTED_HANDS if dice != joker)
        return joker if joker and all(place.box.score(dice) != points for dice in others) else None

    def could_be_joker(self, place: Place) -> bool:
        """Whether a correction may mark this filled box as a joker."""
        joker = self.rules.joker
        return joker is not None and self.takes_jokers and place.box.id != joker.box

    def empty(self, column: Column) -> list[Place]:
        return [place for place in self.rules.places_in[column] if self[place] is None]

    def open(self, dice: Hand | None = None) -> list[Place]:
        """The places that can be filled next, with these dice if they are known."""
        places: list[Place] = []
        for column in self.rules.columns:
            empty = self.empty(column)
            places += {"down": empty[:1], "up": empty[-1:], None: empty}[column.order]
        if dice and self.is_joker(dice):
            own = [place for place in places if place.box.face == dice[0]]
            return own or [place for place in places if not place.box.face] or places
        return places

    def why_closed(self, place: Place, dice: Hand | None = None) -> Illegal | None:
        if self[place] is not None:
            return Illegal("box_filled", box=Translatable(place.box.name))
        if place.column.order:
            due = self.empty(place.column)[0 if place.column.order == "down" else -1]
            if due is not place:
                column = Translatable(place.column.name)
                return Illegal("out_of_order", column=column, next=Translatable(due.box.name))
        if self.is_joker(dice) and place not in (allowed := self.open(dice)):
            if allowed[0].box.face:
                return Illegal("joker_upper", box=Translatable(allowed[0].box.name))
            return Illegal("joker_lower")
        return None

    def would_score(self, place: Place, dice: Hand) -> int:
        if place.box.fixed and self.is_joker(dice):
            return place.box.fixed
        points = place.box.score(dice)
        return 0 if self._conflict(place, points) else points

    def values(self, place: Place) -> tuple[int, ...]:
        """The points that may be typed here, given the rest of the card."""
        box = place.box
        if not (box.needs or box.below or box.above):
            return box.values
        return tuple(points for points in box.values if not self._conflict(place, points))

    def check_points(self, place: Place, points: int) -> None:
        box = place.box
        if points not in box.values:
            raise Illegal("impossible_points", points=points, box=Translatable(box.name))
        if conflict := self._conflict(place, points):
            code, other = conflict
            raise Illegal(
                code,
                box=Translatable(box.name),
                other=Translatable(other.box.name),
                limit=self[other],
            )

    def _conflict(self, place: Place, points: int) -> tuple[str, Place] | None:
        """The rule that these points would break, and the other box in that rule."""
        box = place.box
        if not points or not (partner := box.needs or box.below or box.above):
            return None
        other = self.rules.place(partner, place.column.id)
        held = self[other]
        if box.needs and not held:
            return "needs_box", other
        if box.below and held and points >= held:
            return "not_below", other
        if box.above and held and points <= held:
            return "not_above", other
        return None

    def write(self, place: Place, points: int, *, joker: bool = False) -> "Card":
        written = (*self.points[: place.index], points, *self.points[place.index + 1 :])
        return Card(self.rules, written, self.jokers | {place.index} if joker else self.jokers)

    def correct(self, place: Place, points: int | None, *, joker: bool | None = None) -> "Card":
        """Change a filled box, or erase it with None. What depended on it follows."""
        if self[place] is None:
            raise Illegal("box_empty", box=Translatable(place.box.name))
        if points == self[place] and joker is None:
            return self
        if points is not None:
            self.check_points(place, points)
        if joker and place.index not in self.jokers:
            self._check_new_joker(place, points)
        written = list(self.points)
        written[place.index] = points
        if not points:
            for other in self.rules.places_in[place.column]:
                if other.box.needs == place.box.id and self[other]:
                    written[other.index] = 0
        jokers = self.jokers | {place.index} if joker else self.jokers - {place.index}
        if points is None and self.rules.joker and self.rules.joker.box == place.box.id:
            jokers = frozenset()  # a Yahtzee rolled later must not revive their extra points
        return Card(self.rules, tuple(written), jokers)

    def fits_a_joker(self, place: Place, points: int | None) -> bool:
        """Whether some joker, or its scratch, writes these points here."""
        scores = {self.would_score(place, (face,) * DICE) for face in FACES}
        return points in {0, *scores}

    def _check_new_joker(self, place: Place, points: int | None) -> None:
        if not (self.could_be_joker(place) and self.fits_a_joker(place, points)):
            raise Illegal("not_a_joker", points=points, box=Translatable(place.box.name))

    def depending_on(self, place: Place) -> int:
        """The points outside this box that go if it is erased."""
        after = self.correct(place, None)
        others = (p for p in self.rules.places if p is not place and self[p] != after[p])
        return sum(self[p] or 0 for p in others) + self.extra - after.extra
