"""The ways in which dice score in a lower box."""

from collections import Counter
from functools import lru_cache
from itertools import permutations
from typing import Literal, NamedTuple

from yahtzee.dice import FACES, Hand, sorted_hands

_EXAMPLE_FACES = (5, 3, 2, 6, 4, 1)


class Pattern(NamedTuple):
    """At most one field is set. With none, any dice fit."""

    groups: tuple[int, ...] = ()  # different faces, each at least so many times
    run: int = 0  # so many faces in a row
    faces: Hand = ()  # at least these dice

    @property
    def example(self) -> Hand:
        """Just the dice that it needs."""
        grouped = zip(_EXAMPLE_FACES, self.groups, strict=False)
        alike = tuple(face for face, size in grouped for _ in range(size))
        return alike or self.faces or FACES[len(FACES) - self.run :]

    def matched_sums(self, dice: Hand) -> set[int]:
        """The sum of each choice of these dice that makes the pattern. Empty if they miss."""
        if self.groups:
            least = min(self.groups)
            repeated = {face for face in dice if dice.count(face) >= least}
            choices = permutations(repeated, len(self.groups))
            pairings = (list(zip(faces, self.groups, strict=True)) for faces in choices)
            return {
                sum(face * size for face, size in pairs)
                for pairs in pairings
                if all(dice.count(face) >= size for face, size in pairs)
            }
        if self.run:
            faces = set(dice)
            runs = (range(low, low + self.run) for low in faces) if len(faces) >= self.run else ()
            return {sum(run) for run in runs if faces.issuperset(run)}
        if self.faces:
            return {sum(self.faces)} if Counter(self.faces) <= Counter(dice) else set()
        return {sum(dice)}


@lru_cache(maxsize=256)
def _fitting_hands(pattern: Pattern, size: int) -> dict[Hand, set[int]]:
    """Many boxes share a pattern, so each is tried against the hands only once."""
    return {dice: sums for dice in sorted_hands(size) if (sums := pattern.matched_sums(dice))}


class Way(NamedTuple):
    pattern: Pattern = Pattern()
    points: int = 0
    sum: Literal["matched", "all"] | None = None  # which dice are added to the points

    def can_score(self, size: int) -> bool:
        return len(self.pattern.example) <= size and bool(self.points or self.sum)

    def scores(self, size: int, low: bool) -> dict[Hand, int]:
        """What each sorted hand of so many dice is worth, if it fits."""
        best = min if low else max
        return {
            dice: self.points + {"matched": best(sums), "all": sum(dice), None: 0}[self.sum]
            for dice, sums in _fitting_hands(self.pattern, size).items()
        }
