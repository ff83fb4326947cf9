"""Every set of dice that can be held, and what holding it is worth."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter
from typing import Any, NamedTuple

from yahtzee.dice import FACES, Hand, sorted_hands

DICE, ROLLS = 5, 3  # of the cards that have a table
SORTED_HANDS = sorted_hands(DICE)
HANDS = len(SORTED_HANDS)


class Lattice(NamedTuple):
    """The 462 holds: whole hands first, then ever smaller ones, and the empty hold last."""

    holds: list[Hand]
    numbers: dict[Hand, int]
    larger: list[list[int]]  # for each hold, the six with one die more
    smaller: list[list[int]]  # and those with one die fewer


@cache
def lattice() -> Lattice:
    sizes = range(DICE, -1, -1)
    holds = [hold for size in sizes for hold in combinations_with_replacement(FACES, size)]
    index = {hold: at for at, hold in enumerate(holds)}
    larger: list[list[int]] = [[] for _ in holds]
    smaller: list[list[int]] = [[] for _ in holds]
    for at, hold in enumerate(holds[HANDS:], HANDS):
        for face in FACES:
            grown = index[tuple(sorted((*hold, face)))]
            larger[at].append(grown)
            smaller[grown].append(at)
    return Lattice(holds, index, larger, smaller)


@cache
def _getters() -> tuple[list[Callable[..., Any]], list[tuple[int, Callable[..., Any]]]]:
    _, _, larger, smaller = lattice()
    down: list[tuple[int, Callable[..., Any]]] = [
        (at, itemgetter(at, *fewer)) for at, fewer in enumerate(smaller) if fewer
    ]
    return [itemgetter(*more) for more in larger[HANDS:]], down[::-1]


def index(dice: Sequence[int]) -> int:
    return lattice().numbers[tuple(sorted(dice))]


def rolled(hands: Sequence[float]) -> list[float]:
    """Each hold's worth when the other dice are rolled, given each hand's worth.

    Rolling them one at a time, a hold is the mean of the six holds that are one die larger.
    """
    worth = list(hands)
    for larger in _getters()[0]:
        worth.append(sum(larger(worth)) / len(FACES))
    return worth


def chosen(holds: Sequence[float]) -> list[float]:
    """Each hand's worth when its best hold is chosen."""
    best = list(holds)
    for at, within in _getters()[1]:
        best[at] = max(within(best))
    return best[:HANDS]


def choices(dice: Hand) -> dict[int, tuple[int, ...]]:
    """Each different hold that leaves a die to roll, with positions that make it."""
    found: dict[int, tuple[int, ...]] = {}
    for size in range(DICE - 1, -1, -1):
        for positions in combinations(range(DICE), size):
            found.setdefault(index([dice[at] for at in positions]), positions)
    return found
