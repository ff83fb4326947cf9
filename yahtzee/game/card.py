"""One player's card: what is open, what dice would score, and the totals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from yahtzee.dice import FACES, Hand, all_alike
from yahtzee.errors import Illegal
from yahtzee.rules.model import Column, Place, Rules


class Sums(NamedTuple):
    """A column added up. `lower` includes the spread, and `total` the bonus and the multiplier."""

    upper: int
    bonus: int
    spread: int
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
    wins: frozenset[int] = frozenset()  # those whose first roll won the game
    box_adjustments: frozenset[tuple[int, int]] = frozenset()  # a place, and what its box adds
    adjustments: int = 0  # that belong to no box
    only_total: int | None = None  # in place of any box
    filled: int = field(init=False)
    total: int = field(init=False)

    def __post_init__(self) -> None:
        if self.only_total is None:
            total = sum(self.sums(column).total for column in self.rules.columns) + self.extra
            filled = len(self.points) - self.points.count(None)
        else:
            total, filled = self.only_total, len(self.points)
        object.__setattr__(self, "total", total + self.adjustments)
        object.__setattr__(self, "filled", filled)

    @classmethod
    def blank(cls, rules: Rules) -> "Card":
        return cls(rules, (None,) * len(rules.places))

    def __getitem__(self, place: Place) -> int | None:
        return self.points[place.index]

    @property
    def full(self) -> bool:
        return self.filled == len(self.points)

    # Adding up

    @property
    def shown(self) -> Sequence[int | None]:
        """Each box's points with its adjustment: the number that the table wrote, which counts."""
        if not self.box_adjustments:
            return self.points
        shown = list(self.points)
        for index, points in self.box_adjustments:
            shown[index] = (shown[index] or 0) + points
        return shown

    def sums(self, column: Column) -> Sums:
        rules, shown = self.rules, self.shown
        top = rules.places_in[column][0].index
        middle = top + len(rules.upper)
        upper = sum(filter(None, shown[top:middle]))
        lower = sum(filter(None, shown[middle : top + len(rules.boxes)]))
        bonus = rules.bonus.earned(upper) if rules.bonus else 0
        spread = 0
        if rules.spread:
            places = (rules.place(box, column.id) for box in rules.spread)
            high, low, times = (shown[place.index] or 0 for place in places)
            spread = max(high - low, 0) * times if low else 0
            lower += spread - high - low
        return Sums(upper, bonus, spread, lower, (upper + bonus + lower) * column.multiplier)

    def bonus_outlook(self, column: Column) -> BonusOutlook:
        at = self.rules.bonus.at if self.rules.bonus else 0
        places = self.rules.places_in[column][: len(self.rules.upper)]
        upper = self.sums(column).upper
        best = sum(place.box.values[-1] for place in places if self[place] is None)
        return BonusOutlook(max(at - upper, 0), upper + best >= at)

    def adjustment(self, place: Place) -> int:
        return dict(self.box_adjustments).get(place.index, 0)

    @property
    def yahtzees(self) -> int:
        return len(self.jokers) + sum(1 for p in self.rules.places if p.box.yahtzee and self[p])

    # Jokers

    @property
    def extra(self) -> int:
        """What the jokers have earned beside their boxes."""
        return sum(self.joker_extra(self.rules.places[index]) for index in self.jokers)

    def joker_extra(self, place: Place) -> int:
        """What a joker earns when it is written here."""
        joker = self.rules.joker
        return joker.extra * place.column.multiplier if joker and self._earns_extra else 0

    @property
    def _earns_extra(self) -> bool:
        return all(self[place] for place in self.rules.joker_places)

    @property
    def takes_jokers(self) -> bool:
        places = self.rules.joker_places
        return bool(places) and all(self[place] is not None for place in places)

    def is_joker(self, dice: Hand | None) -> bool:
        return dice is not None and self.takes_jokers and all_alike(dice)

    @property
    def joker_hands(self) -> list[Hand]:
        """The hands that are jokers on this card now."""
        return [(face,) * self.rules.dice for face in FACES] if self.takes_jokers else []

    def jokers_for(self, place: Place) -> dict[int, Hand]:
        """The jokers that may go in this place now, by the points that each would write."""
        hands = [] if place.box.typed else self.joker_hands
        return {self.would_score(place, dice): dice for dice in hands if place in self.open(dice)}

    def implied_joker(self, place: Place, points: int) -> Hand | None:
        """The joker that these points prove, since no other dice score them here."""
        return None if points in place.box.mixed_values else self.jokers_for(place).get(points)

    def could_be_joker(self, place: Place) -> bool:
        """Whether a correction may mark this filled box as a joker."""
        return self.takes_jokers and place not in self.rules.joker_places

    def fits_a_joker(self, place: Place, points: int | None) -> bool:
        """Whether some joker, or its scratch, writes these points here."""
        box, hands = place.box, self.joker_hands
        scores = {0, *map(box.score, hands), *(self.would_score(place, dice) for dice in hands)}
        return box.typed or points in scores or points == self._joker_points(place, None)

    def _joker_points(self, place: Place, dice: Hand | None) -> int | None:
        """What the joker's kind pays here. None if the dice score as they lie."""
        kind = self.rules.joker.kind if self.rules.joker else "plain"
        if kind == "highest" and self._earns_extra:
            return place.box.values[-1]
        if kind in ("forced", "free") and place.box.fixed:
            return None if dice and self._has_open_box(dice[0]) else place.box.fixed
        return None

    def _has_open_box(self, face: int) -> bool:
        rules = self.rules
        own = (
            rules.place(b.id, c.id) for b in rules.upper if b.face == face for c in rules.columns
        )
        return any(self[place] is None and not self.why_closed(place) for place in own)

    # What can be written

    def empty(self, column: Column) -> list[Place]:
        if self.only_total is not None:
            return []
        return [place for place in self.rules.places_in[column] if self[place] is None]

    def open(self, dice: Hand | None = None) -> list[Place]:
        """The places that can be filled next, with these dice if they are known."""
        places: list[Place] = []
        for column in self.rules.columns:
            empty = self.empty(column)
            places += {"down": empty[:1], "up": empty[-1:], None: empty}[column.order]
        if dice and self.rules.joker and self.rules.joker.kind == "forced" and self.is_joker(dice):
            own = [place for place in places if place.box.face == dice[0]]
            return own or [place for place in places if not place.box.face] or places
        return places

    def why_closed(self, place: Place, dice: Hand | None = None) -> Illegal | None:
        if self.only_total is not None:
            return Illegal("card_closed")
        if self[place] is not None:
            return Illegal("box_filled", box=place.box.name)
        if place.column.order:
            due = self.empty(place.column)[0 if place.column.order == "down" else -1]
            if due is not place:
                code = "out_of_order" if place.column.name else "card_in_order"
                return Illegal(code, column=place.column.name, next=due.box.name)
        if self.is_joker(dice) and place not in (allowed := self.open(dice)):
            if allowed[0].box.face:
                return Illegal("joker_upper", box=allowed[0].box.name)
            return Illegal("joker_lower")
        return None

    def would_score(self, place: Place, dice: Hand, roll: int = 0) -> int:
        points = self._joker_points(place, dice) if self.is_joker(dice) else None
        if points is None:
            points = place.box.score(dice, roll)
        return 0 if self._conflict(place, points) else points

    def values(self, place: Place) -> tuple[int, ...]:
        """The points that may be typed here, given the rest of the card."""
        box = place.box
        if not box.partners:
            return box.values
        return tuple(points for points in box.values if not self._conflict(place, points))

    def nearest(self, place: Place, number: int) -> tuple[int, int | None]:
        """The possible points that are nearest to any number, and the adjustment to make it up.

        Only a 0 is a scratch, where the box can take anything else.
        """
        made = [points for points in self.values(place) if points and number] or [0]
        points = min(reversed(made), key=lambda each: abs(each - number))
        return points, number - points or None

    def check_points(self, place: Place, points: int) -> None:
        box = place.box
        if points not in box.values:
            raise Illegal("impossible_points", points=points, box=box.name)
        if conflict := self._conflict(place, points):
            code, other = conflict
            raise Illegal(code, box=box.name, other=other.box.name, limit=self[other])

    def _conflict(self, place: Place, points: int) -> tuple[str, Place] | None:
        """The rule that these points would break, and the other box in that rule."""
        box = place.box
        for partner in box.partners if points else ():
            other = self.rules.place(partner, place.column.id)
            held = self[other]
            if partner == box.needs and not held:
                return "needs_box", other
            if partner == box.below and held and points >= held:
                return "not_below", other
            if partner == box.above and held and points <= held:
                return "not_above", other
        return None

    # Writing

    def write(
        self, place: Place, points: int | None, *, joker: bool = False, wins: bool = False
    ) -> "Card":
        """Without any check, and in place of whatever the box held."""
        at = place.index
        return Card(
            self.rules,
            (*self.points[:at], points, *self.points[at + 1 :]),
            _marked(self.jokers, at, joker),
            _marked(self.wins, at, wins),
            self._adjustments_besides(place),
            self.adjustments,
        )

    def adjust_box(self, place: Place, points: int | None) -> "Card":
        """Set the adjustment that stands and falls with this box's points."""
        if (points or 0) == self.adjustment(place):
            return self
        own = {(place.index, points)} if points else set()
        return replace(self, box_adjustments=self._adjustments_besides(place) | own)

    def _adjustments_besides(self, place: Place) -> frozenset[tuple[int, int]]:
        if not self.box_adjustments:
            return self.box_adjustments
        return self.box_adjustments - {(place.index, self.adjustment(place))}

    def correct(self, place: Place, points: int | None, *, joker: bool | None = None) -> "Card":
        """Change a filled box, or erase it with None. What depended on it follows."""
        if self[place] is None:
            raise Illegal("box_empty", box=place.box.name)
        if points == self[place] and joker is None:
            return self
        if points is not None:
            self.check_points(place, points)
        if joker and place.index not in self.jokers:
            self._check_new_joker(place, points)
        still_wins = place.index in self.wins and points == self[place]
        card = self.write(place, points, joker=bool(joker), wins=still_wins)
        if points is None and place in self.rules.joker_places:
            card = replace(card, jokers=frozenset())  # a later Yahtzee must not revive their extras
        return card if points else card._without_what_needs(place)

    def _without_what_needs(self, place: Place) -> "Card":
        card = self
        for other in self.rules.places_in[place.column]:
            if other.box.needs == place.box.id and card[other]:
                card = card.write(other, 0, joker=other.index in card.jokers)
                card = card._without_what_needs(other)
        return card

    def _check_new_joker(self, place: Place, points: int | None) -> None:
        if not (self.could_be_joker(place) and self.fits_a_joker(place, points)):
            raise Illegal("not_a_joker", points=points, box=place.box.name)

    def depending_on(self, place: Place) -> int:
        """The points outside this box that go if it is erased."""
        after = self.correct(place, None)
        others = (p for p in self.rules.places if p is not place and self[p] != after[p])
        return sum(self[p] or 0 for p in others) + self.extra - after.extra


def _marked(places: frozenset[int], index: int, is_marked: bool) -> frozenset[int]:
    """The same set where nothing changes, since a game keeps every card that undo can restore."""
    return places if (index in places) == is_marked else places ^ {index}
