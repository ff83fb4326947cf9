"""The dice that a picker can show in place of numbers, so that nobody has to add."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from yahtzee.dice import FACES, Hand
from yahtzee.rules.box import Box
from yahtzee.rules.patterns import Way


class Hands(NamedTuple):
    points: dict[Hand, int]  # by the dice that count, from low to high
    groups: tuple[int, ...] = ()  # the sizes of two groups, which make a table's rows and columns

    @property
    def in_table(self) -> set[Hand | None]:
        return {self.at(row, column) for row in FACES for column in FACES if self.groups}

    def at(self, row: int, column: int) -> Hand | None:
        """Two groups of one size are the same either way round, and are given once."""
        dice = tuple(sorted((row,) * self.groups[0] + (column,) * self.groups[1]))
        is_repeat = self.groups[0] == self.groups[1] and row < column
        return dice if dice in self.points and not is_repeat else None


@lru_cache(maxsize=256)
def of(box: Box) -> Hands:
    """Empty unless the box's points follow from one or two faces or a run."""
    if box.face:
        counts = range(1, box.counted + 1)
        return Hands({(box.face,) * count: box.face * count for count in counts})
    ways = [way for way in box.ways if way.can_score(box.counted)]
    if any(way.sum and not _is_told_by_its_pattern(way, box.counted) for way in ways):
        return Hands({})
    best = min if box.low else max
    points = {
        dice: best(points for way in ways for points in _scores(way, dice))
        for dice in sorted({dice for way in ways for dice in _dice_of(way)})
    }
    points = {dice: each for dice, each in points.items() if each in box.plain_values}
    if len(set(points.values())) < 2:
        return Hands({})
    pairs = (way.pattern.groups for way in ways if way.sum and len(way.pattern.groups) == 2)
    return Hands(points, next(pairs, ()))


def _is_told_by_its_pattern(way: Way, counted: int) -> bool:
    size = len(way.pattern.example)
    return size > 0 and len(way.pattern.groups) <= 2 and (way.sum == "matched" or size == counted)


def _dice_of(way: Way) -> list[Hand]:
    groups, run, faces = way.pattern
    if run:
        return [FACES[low : low + run] for low in range(len(FACES) - run + 1)]
    if groups and way.sum:
        choices = (zip(chosen, groups, strict=True) for chosen in permutations(FACES, len(groups)))
        return [tuple(sorted(f for f, size in pairs for _ in range(size))) for pairs in choices]
    return [tuple(sorted(faces))] if faces else []


def _scores(way: Way, dice: Hand) -> list[int]:
    sums = way.pattern.matched_sums(dice)
    return [way.points + {"matched": each, "all": sum(dice), None: 0}[way.sum] for each in sums]
