"""How the points still to come scatter around their average, from a card's rules alone.

They are a bell curve, plus a few lumps that either come or do not: a bonus, a Yahtzee, a joker.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from yahtzee.coach.values import bonus, rough
from yahtzee.coach.values.columns import ColumnState, column_states, links
from yahtzee.game.card import Card
from yahtzee.rules.model import Rules

# These were fitted to solo games of the coach, with other dice than the benchmark's.
SCATTER = 0.16  # the standard deviation of a lower box that is made, as a share of its range
UPPER_SCATTER = 0.2  # the same for an upper box
SPREAD_SCATTER = 0.15  # and for a box in a spread, as a share of what the spread is worth
TYPICAL = 0.7  # where in its range a lower box lies when it is made
BONUS_EFFORT = 0.37  # for `rough.bonus_prospect`
BONUS_COMPANY = 1.5  # the points that come with a bonus, in the upper boxes' standard deviations
JOKER_COMPANY = 0.25  # and with a joker, as a share of its extra points
SHARPNESS = 0.97  # of a lump. The rest goes to the bell, since its chance is only a guess.
MOST_LUMPS = 3
SMALL_LUMP = 0.6  # in the card's standard deviations. A smaller one is part of the bell.


class Lump(NamedTuple):
    chance: float
    points: float

    @property
    def variance(self) -> float:
        return self.chance * (1 - self.chance) * self.points**2


class Risks(NamedTuple):
    """Bell curves of one width, which together average 0."""

    deviation: float
    bells: list[tuple[float, float]]  # the chance of each, and its middle


def of(card: Card) -> Risks:
    return _risks(card.rules, column_states(card), rough.turns_a_column(card))


@lru_cache(maxsize=1024)
def _risks(rules: Rules, states: tuple[ColumnState, ...], turns: int) -> Risks:
    columns = [_of_column(rules, at, state, turns) for at, state in enumerate(states)]
    variance, lumps = sum(own for own, _ in columns), [x for _, own in columns for x in own]
    if rules.joker and rules.joker.extra:
        extra = rules.joker.extra * max(column.multiplier for column in rules.columns)
        chance = rough.jokers_worth(rules, states, turns) / extra
        lumps.append(Lump(chance / (1 + chance), extra * (1 + JOKER_COMPANY)))
        variance += lumps[-1].variance
    small = SMALL_LUMP * sqrt(variance)
    large = [lump for lump in lumps if lump.points > small and lump.variance]
    bells = [(1.0, 0.0)]
    for lump in sorted(large, key=lambda lump: -round(lump.variance * lump.points))[:MOST_LUMPS]:
        chance, points = sharp = Lump(lump.chance, SHARPNESS * lump.points)
        sides = (1 - chance, -chance * points), (chance, (1 - chance) * points)
        bells = [(own * side, middle + step) for own, middle in bells for side, step in sides]
        variance -= sharp.variance
    return Risks(sqrt(max(variance, 1)), bells)


@lru_cache(maxsize=2048)
def _of_column(rules: Rules, at: int, state: ColumnState, turns: int) -> tuple[float, list[Lump]]:
    """Its whole variance, and the lumps in that."""
    column = rules.columns[at]
    alone = rough.each_alone(rules, column, turns, rules.rolls + rules.saves_rolls)
    parts = [*_of_upper(rules, state, alone, turns), *_of_lower(rules, state, alone)]
    lumps = [Lump(chance, points * column.multiplier) for (chance, points), _ in parts]
    scatter = sum(variance for _, variance in parts) * column.multiplier**2
    return scatter + sum(lump.variance for lump in lumps), lumps


def _of_upper(
    rules: Rules, state: ColumnState, alone: list[float], turns: int
) -> Iterator[tuple[Lump, float]]:
    faces = bonus.empty_faces(rules, state)
    variance = sum((UPPER_SCATTER * rules.counted * face) ** 2 for face in faces)
    if not state.missing:
        yield Lump(0, 0), variance * (4 if state.missing == 0 else 1)  # 0 if it counts twice
        return
    chance, points = rough.bonus_prospect(rules, state, alone, turns, BONUS_EFFORT)
    company = BONUS_COMPANY * sqrt(variance)
    yield Lump(min(chance, 1), points / chance + company if chance else 0), variance


def _of_lower(rules: Rules, state: ColumnState, alone: list[float]) -> Iterator[tuple[Lump, float]]:
    linked = links(rules)
    needs = {other: row for row, other in linked.needed}
    for row, box in enumerate(rules.lower, len(rules.upper)):
        if state.boxes[row] is not None or not box.values[-1]:
            continue
        if row in linked.spread:
            yield Lump(0, 0), (SPREAD_SCATTER * rough.spread_worth(rules, state, alone)) ** 2
            continue
        width = box.values[-1] - box.values[1]
        points = box.values[1] + TYPICAL * width
        chance = min(alone[row] / points, 1)
        if row in needs and not (written := state.boxes[needs[row]]):
            chance *= chance / 2 if written is None else 0
        yield Lump(chance, points), chance * (SCATTER * width) ** 2
