"""How likely a card is to end on each total."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, erf, floor, prod, sqrt
from operator import add
from typing import NamedTuple

from yahtzee.coach import endgame
from yahtzee.coach.advice import source
from yahtzee.coach.winning import risks
from yahtzee.game import Game
from yahtzee.game.card import Card

TAIL = 4  # standard deviations, beyond which a bell curve is cut off
# The share of the coach's points that a weaker computer scores.
WEAKER = {"easy": 0.67, "good": 0.89}


class Runner(NamedTuple):
    """All of a seat that bears on who wins."""

    card: Card
    saved: int = 0
    strength: float = 1.0

    @classmethod
    def of(cls, game: Game, seat: int) -> "Runner":
        state, computer = game.seats[seat], game.setup.players[seat].computer
        return cls(state.card, state.turn.saved, WEAKER.get(computer or "", 1.0))

    @property
    def turns(self) -> int:
        return len(self.card.points) - self.card.filled


class Forecast(NamedTuple):
    first: int  # the lowest total
    at_most: Sequence[float]  # the chance of ending on each total or lower. The last is 1.

    @property
    def last(self) -> int:
        return self.first + len(self.at_most) - 1

    def up_to(self, total: int) -> float:
        return 0.0 if total < self.first else self.at_most[min(total, self.last) - self.first]

    def over(self, totals: range) -> list[float]:
        """`up_to` for each of these, which begin at `first` or higher."""
        found = list(self.at_most[totals.start - self.first :: totals.step][: len(totals)])
        return found + [1.0] * (len(totals) - len(found))


@lru_cache(maxsize=512)
def forecast(runner: Runner) -> Forecast:
    card, saved, strength = runner
    if not runner.turns:
        return Forecast(card.total, [1.0])
    if runner.turns == 1:
        gains = endgame.gains(card, saved)
        chances = accumulate(gains.get(gain, 0.0) for gain in range(min(gains), max(gains)))
        return Forecast(card.total + min(gains), [*chances, 1.0])
    mean = card.total + strength * source(card, saved).to_come(card, saved)
    deviation, bells = risks.of(card)
    middles, scale = [mean + middle for _, middle in bells], 1 / (deviation * sqrt(2))
    first = max(floor(min(middles) - TAIL * deviation), card.total)
    totals = range(first, ceil(max(middles) + TAIL * deviation))
    at_most = [0.5] * len(totals)
    for (chance, _), middle in zip(bells, middles, strict=True):
        own = [chance / 2 * erf((total + 0.5 - middle) * scale) for total in totals]
        at_most = list(map(add, at_most, own))
    return Forecast(first, array("d", [*at_most, 1.0]))


def best_of(runners: Iterable[Runner]) -> Forecast:
    """The highest total among them."""
    each = [forecast(runner) for runner in runners]
    totals = range(max(own.first for own in each), max(own.last for own in each) + 1)
    rows = [own.over(totals) for own in each if own.last >= totals.start]
    return Forecast(totals.start, list(map(prod, zip(*rows, strict=True))))
