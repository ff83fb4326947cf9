"""Every set of dice that can be held, and what holding it is worth."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations
from operator import itemgetter

from yahtzee.dice import FACES, Hand, sorted_hands


class Lattice:
    """The holds of so many dice: whole hands first, then ever smaller ones, the empty one last."""

    def __init__(self, dice: int) -> None:
        self.dice, self.hands = dice, sorted_hands(dice)
        self.holds = [hold for size in range(dice, -1, -1) for hold in sorted_hands(size)]
        self._numbers = {hold: at for at, hold in enumerate(self.holds)}
        # For each hold, the six with one die more, and those with one die fewer.
        self.larger: list[list[int]] = [[] for _ in self.holds]
        self.smaller: list[list[int]] = [[] for _ in self.holds]
        count = len(self.hands)
        for at, hold in enumerate(self.holds[count:], count):
            for face in FACES:
                grown = self.index((*hold, face))
                self.larger[at].append(grown)
                self.smaller[grown].append(at)
        self._larger = [itemgetter(*more) for more in self.larger[count:]]
        within = [(at, itemgetter(at, *fewer)) for at, fewer in enumerate(self.smaller) if fewer]
        self._within = within[::-1]

    def index(self, dice: Sequence[int]) -> int:
        return self._numbers[tuple(sorted(dice))]

    def rolled(self, hands: Sequence[float]) -> list[float]:
        """Each hold's worth when the other dice are rolled, given each hand's worth.

        Rolling them one at a time, a hold is the mean of the six holds that are one die larger.
        """
        worth, faces = list(hands), len(FACES)
        for larger in self._larger:
            worth.append(sum(larger(worth)) / faces)
        return worth

    def chosen(self, stopping: Sequence[float], holds: Sequence[float]) -> list[float]:
        """Each hand's worth: that of stopping there, or of its best hold if that is more."""
        best = [*stopping, *holds[len(self.hands) :]]
        for at, within in self._within:
            best[at] = max(within(best))
        return best[: len(self.hands)]

    def reached(self, held: Mapping[int, float]) -> dict[int, float]:
        """The chance of each hand after a roll, given the chance of each hold."""
        chances = [held.get(at, 0.0) for at in range(len(self.holds))]
        for at in reversed(range(len(self.hands), len(self.holds))):
            for larger in self.larger[at] if chances[at] else ():
                chances[larger] += chances[at] / len(FACES)
        return {at: chance for at, chance in enumerate(chances[: len(self.hands)]) if chance}

    @cached_property
    def within(self) -> list[list[int]]:
        """For each hand, the holds that leave a die to roll."""
        found: list[set[int]] = [set() for _ in self.holds]
        for at in reversed(range(len(self.holds))):
            found[at].update(self.smaller[at], *(found[fewer] for fewer in self.smaller[at]))
        return [sorted(holds) for holds in found[: len(self.hands)]]

    def choices(self, dice: Hand) -> dict[int, tuple[int, ...]]:
        """Each different hold that leaves a die to roll, with positions that make it."""
        found: dict[int, tuple[int, ...]] = {}
        for size in range(self.dice - 1, -1, -1):
            for positions in combinations(range(self.dice), size):
                found.setdefault(self.index([dice[at] for at in positions]), positions)
        return found


lattice = cache(Lattice)
