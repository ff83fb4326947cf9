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
    by_roll: tuple[int, ...] = ()  # the same, for each roll from the first
    wins: bool = False  # points from a first roll end the game

    def score(self, dice: Hand, roll: int = 0) -> int:
        """`roll` is the turn's roll that made these dice, from 1. It is 0 if nobody said."""
        points = self.scores[tuple(sorted(dice))]
        return points + self.added_on(roll) if points and roll else points

    @cached_property
    def roll_points(self) -> tuple[int, ...]:
        """What each roll adds, from the first to the last that adds anything."""
        added = self.by_roll or (self.first_roll,)
        return added[: max((roll for roll, points in enumerate(added, 1) if points), default=0)]

    def added_on(self, roll: int) -> int:
        return self.roll_points[roll - 1] if 0 < roll <= len(self.roll_points) else 0

    def scores_on(self, roll: int) -> list[int]:
        """For each sorted hand, in the order of `sorted_hands`."""
        added, scores = self.added_on(roll), self.scores.values()
        return [points and points + added for points in scores] if added else list(scores)

    def values_on(self, roll: int) -> tuple[int, ...]:
        """The points that this roll of a turn can make."""
        return tuple(points + self.added_on(roll) for points in self.plain_values[1:])

    def roll_shown_by(self, points: int) -> int:
        """The only roll that can make these points, or 0 if they do not tell."""
        if not self.roll_points or points in self.plain_values:
            return 0
        rolls = [roll for roll in range(1, limits.ROLLS + 1) if points in self.values_on(roll)]
        return rolls[0] if len(rolls) == 1 else 0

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
        """What dice can score here before a roll adds to it: rising, the scratch included."""
        if self.typed:
            return tuple(range(limits.POINTS + 1))
        return tuple(sorted({0, *self.scores.values()}))

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Everything that can be written here, in rising order, the scratch included."""
        if self.typed:
            return self.plain_values
        by_roll = map(self.values_on, range(1, len(self.roll_points) + 1))
        return tuple(sorted(set(self.plain_values).union(*by_roll)))

    @cached_property
    def mixed_values(self) -> frozenset[int]:
        """What dice can score here when they are not all alike."""
        return frozenset(points for dice, points in self.scores.items() if not all_alike(dice))

    @cached_property
    def fixed(self) -> int:
        """The box's one possible score, or 0 if it has several."""
        return self.values[1] if len(self.values) == 2 else 0

    @cached_property
    def addition(self) -> int:
        """The points that every score here has on top of a sum of dice."""
        added = {way.points if way.sum else 0 for way in self.ways}
        return added.pop() if len(added) == 1 and not self.roll_points else 0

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
