"""How likely a column's bonus is, if each die shows the wanted face with a given chance."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from yahtzee.coach.values.columns import ColumnState
from yahtzee.rules.model import Rules


class Prospect(NamedTuple):
    chance: float
    points: float  # that the bonus will still add, on average


def empty_faces(rules: Rules, state: ColumnState) -> tuple[int, ...]:
    upper = zip(rules.upper, state.boxes, strict=False)
    return tuple(box.face for box, points in upper if points is None)


@lru_cache(maxsize=1024)
def _sums(faces: tuple[int, ...], dice: int, share: float) -> list[float]:
    """The chance of each sum in the upper boxes of these faces."""
    if not faces:
        return [1.0]
    others = _sums(faces[1:], dice, share)
    sums = [0.0] * (len(others) + faces[0] * dice)
    for count in range(dice + 1):
        chance = comb(dice, count) * share**count * (1 - share) ** (dice - count)
        for total, other in enumerate(others, count * faces[0]):
            sums[total] += chance * other
    return sums


def prospect(rules: Rules, state: ColumnState, share: float) -> Prospect:
    return _prospect(rules, empty_faces(rules, state), state.missing, share)


@lru_cache(maxsize=1024)  # the cards that one turn can leave mostly agree in their upper boxes
def _prospect(rules: Rules, faces: tuple[int, ...], missing: int | None, share: float) -> Prospect:
    if rules.bonus is None or missing is None:
        return Prospect(0, 0)
    enough = _sums(faces, rules.counted, share)[missing:]
    chance = sum(enough)
    if not rules.bonus.doubles:
        return Prospect(chance, chance * rules.bonus.points)
    least = rules.bonus.at if missing else 0
    return Prospect(chance, sum(points * each for points, each in enumerate(enough, least)))
