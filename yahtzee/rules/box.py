"""A row of the card, and all that follows from its definition."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from yahtzee import limits
from yahtzee.dice import Hand, all_alike, sorted_hands
from yahtzee.rules.patterns import Way

_SPARE_FACES = (1, 4, 2, 6, 3, 5)
_HIGH_EXAMPLE, _LOW_EXAMPLE = (6, 5, 4, 4, 2, 2), (1, 2, 2, 3, 4, 5)


@dataclass(frozen=True, eq=False)
class Box:
    """It has a `face`, has `ways`, or is `typed`."""

    id: str
    name: str
    short: str  # the name where room is scarce
    dice: int  # as on its card
    counted: int
    face: int = 0
    ways: tuple[Way, ...] = ()
    typed: bool = False
    low: bool = False  # the lowest way counts, and not the highest
    needs: str = ""  # a box that must hold points before this one scores
    below: str = ""  # a box that this one must stay under
    above: str = ""
    first_roll: int = 0  # added to points that a turn's first roll makes
    wins: bool = False  # points from a first roll end the game

    def score(self, dice: Hand, first_roll: bool = False) -> int:
        points = self.scores[tuple(sorted(dice))]
        return points + self.first_roll if points and first_roll else points

    @cached_property
    def scores(self) -> dict[Hand, int]:
        """For each sorted hand, in the order of `sorted_hands`."""
        hands = sorted_hands(self.dice)
        if self.face:
            return {dice: self.face * min(dice.count(self.face), self.counted) for dice in hands}
        best = min if self.low else max
        fitting: dict[Hand, int] = {}
        for way in (way for way in self.ways if way.can_score(self.counted)):
            for dice, points in way.scores(self.counted, self.low).items():
                fitting[dice] = best(points, fitting.get(dice, points))
        choices = ((dice, combinations(dice, self.counted)) for dice in hands)
        return {
            dice: best((fitting[some] for some in counted if some in fitting), default=0)
            for dice, counted in choices
        }

    @cached_property
    def plain_values(self) -> tuple[int, ...]:
        """What dice can score here without first-roll points: rising, the scratch included."""
        if self.typed:
            return tuple(range(limits.POINTS + 1))
        return tuple(sorted({0, *self.scores.values()}))

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Everything that can be written here, in rising order, the scratch included."""
        if self.typed:
            return self.plain_values
        return tuple(sorted({*self.plain_values, *self.first_roll_values}))

    @cached_property
    def mixed_values(self) -> frozenset[int]:
        """What dice can score here when they are not all alike."""
        return frozenset(points for dice, points in self.scores.items() if not all_alike(dice))

    @cached_property
    def first_roll_values(self) -> tuple[int, ...]:
        """The points that a turn's first roll can make."""
        return tuple(points + self.first_roll for points in self.plain_values[1:])

    @cached_property
    def fixed(self) -> int:
        """The box's one possible score, or 0 if it has several."""
        return self.values[1] if len(self.values) == 2 else 0

    @cached_property
    def addition(self) -> int:
        """The points that every score here has on top of a sum of dice."""
        added = {way.points if way.sum else 0 for way in self.ways}
        return added.pop() if len(added) == 1 and not self.first_roll else 0

    @cached_property
    def partners(self) -> tuple[str, ...]:
        """The boxes of its column on which its points depend."""
        return tuple(filter(None, (self.needs, self.below, self.above)))

    @cached_property
    def yahtzee(self) -> bool:
        """Whether points here mean that all the counted dice were alike."""
        return bool(self.ways) and all(way.pattern.groups == (self.counted,) for way in self.ways)

    @cached_property
    def picture(self) -> Hand:
        """The dice that it wants, with a 0 for each that may show any face."""
        patterns = (way.pattern.example for way in self.ways if way.can_score(self.counted))
        wanted = (self.face,) * min(3, self.counted) if self.face else next(patterns, ())
        return (*wanted, *[0] * (self.counted - len(wanted)))

    @cached_property
    def example(self) -> Hand:
        """A whole hand that scores here, unless the box is typed."""
        wanted = tuple(filter(None, self.picture))
        if not wanted:
            return (_LOW_EXAMPLE if self.low or self.below else _HIGH_EXAMPLE)[: self.dice]
        others = [face for face in _SPARE_FACES if face not in wanted]
        return (*wanted, *others, *_SPARE_FACES)[: self.dice]
