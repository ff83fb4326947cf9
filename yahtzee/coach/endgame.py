"""Exact values by searching to the game's end, where few enough cards can follow."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from math import prod

from yahtzee.coach.holds import lattice
from yahtzee.coach.turn import TurnSearch
from yahtzee.coach.values.columns import ColumnState, Points, column_state, column_states
from yahtzee.game.card import Card
from yahtzee.game.seat import Turn
from yahtzee.rules.model import Rules

ALWAYS_EXACT = 2  # turns
# The work that a search may take, in holds valued. A turn with five dice values some 1,400.
WORK = 40_000
WORK_IN_FIXED_ORDER = 1_000_000  # there it is done once, and serves every game of that card
MOST_EMPTY = 6


def has_fixed_order(rules: Rules) -> bool:
    return len(rules.columns) == 1 and bool(rules.columns[0].order)


def is_within_reach(card: Card, saved: int = 0) -> bool:
    rules, empty = card.rules, len(card.points) - card.filled
    if empty <= ALWAYS_EXACT:
        return True
    if empty > MOST_EMPTY and not has_fixed_order(rules):
        return False
    rolls = rules.rolls * empty + saved if rules.saves_rolls else rules.rolls
    work = WORK_IN_FIXED_ORDER if has_fixed_order(rules) else WORK
    most, rows = work // (len(lattice(rules.dice).holds) * rolls), len(rules.boxes)
    shown = tuple(card.shown)
    columns = (
        _count_states(rules, column.order, shown[at * rows : (at + 1) * rows], most)
        for at, column in enumerate(rules.columns)
    )
    return prod(columns) <= most


@lru_cache(maxsize=256)
def _count_states(rules: Rules, order: str | None, start: Points, most: int) -> int:
    """How many a column can still pass through. Counting stops beyond `most`."""
    seen, waiting = {column_state(rules, start)}, [start]
    while waiting and len(seen) <= most:
        points = waiting.pop()
        empty = [row for row, written in enumerate(points) if written is None]
        for row in {"down": empty[:1], "up": empty[-1:], None: empty}[order]:
            for value in rules.boxes[row].values:
                after = (*points[:row], value, *points[row + 1 :])
                if (state := column_state(rules, after)) not in seen:
                    seen.add(state)
                    waiting.append(after)
    return len(seen)


@dataclass(frozen=True)
class Alike:
    """Any one of the cards that play on alike."""

    rules: Rules
    states: tuple[ColumnState, ...]
    adjustments: frozenset[tuple[int, int]]  # which count in sums, but set no box a limit
    card: Card = field(compare=False)

    @classmethod
    def of(cls, card: Card) -> "Alike":
        return cls(card.rules, column_states(card), card.box_adjustments, card)


@lru_cache(maxsize=32)
def _search(alike: Alike) -> TurnSearch:
    return TurnSearch(alike.card, to_come)


@lru_cache(maxsize=4096)
def _to_come(alike: Alike, saved: int) -> float:
    search = _search(alike)
    return search.average(Turn(saved=saved)) - search.card.total


@lru_cache(maxsize=256)
def _gains(alike: Alike, saved: int) -> dict[int, float]:
    search, found = _search(alike), defaultdict[int, float](float)
    endings = search.endings_from_start(Turn(saved=saved))
    for (after, _), chance in search.cards_after(endings).items():
        found[after.total - search.card.total] += chance
    return dict(found)


def gains(card: Card, saved: int) -> dict[int, float]:
    """The chance of each number of points that the next turn adds, if it goes for points."""
    return _gains(Alike.of(card), saved)


def to_come(card: Card, saved: int = 0) -> float:
    return _to_come(Alike.of(card), saved)
