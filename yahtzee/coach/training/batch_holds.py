"""The lattice of holds with NumPy: each row is a hold, and each column another position."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from yahtzee.coach.holds import lattice
from yahtzee.dice import FACES

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]


def padded(rows: list[list[int]]) -> Ints:
    """Shorter rows repeat their first number, which changes no maximum."""
    widest = max(map(len, rows))
    return np.array([row + row[:1] * (widest - len(row)) for row in rows], np.intp)


def highest(rows: Floats, choices: Ints) -> Floats:
    """For each line of `choices`, the best of the rows that it names."""
    best = rows.take(choices[:, 0], 0)
    spare = np.empty_like(best)
    for choice in choices.T[1:]:
        np.maximum(best, rows.take(choice, 0, spare, "clip"), out=best)
    return best


class BatchHolds:
    def __init__(self, dice: int) -> None:
        holds = lattice(dice)
        self.dice, self.hands, self.count = dice, len(holds.hands), len(holds.holds)
        self.within = padded(holds.within)
        self._grown = padded([more or [at] for at, more in enumerate(holds.larger)])
        self._sizes = []
        for size in range(dice, -1, -1):
            of_size = [at for at, hold in enumerate(holds.holds) if len(hold) == size]
            rows = slice(of_size[0], of_size[-1] + 1)
            self._sizes.append((rows, self._grown[rows].T.copy(), padded(holds.smaller[rows])))

    def rolled(self, hands: Floats) -> Floats:
        """As `Lattice.rolled`."""
        worth = np.empty((self.count, hands.shape[1]), hands.dtype)
        worth[: self.hands] = hands
        for rows, larger, _ in self._sizes[1:]:
            mean, spare = worth[rows], np.empty_like(worth[rows])
            above = worth[: rows.start]  # apart from `mean`, or NumPy would copy to be safe
            above.take(larger[0], 0, mean, "clip")
            for more in larger[1:]:
                mean += above.take(more, 0, spare, "clip")
            mean *= 1 / len(FACES)
        return worth

    def chosen(self, stopping: Floats, holds: Floats) -> Floats:
        """As `Lattice.chosen`."""
        best = np.concatenate((stopping, holds[self.hands :]))
        for rows, _, smaller in reversed(self._sizes[:-1]):
            np.maximum(best[rows], highest(best, smaller), out=best[rows])
        return best[: self.hands]

    def roll(self, held: Ints, chance: np.random.Generator) -> Ints:
        """A random hand from each hold."""
        for faces in chance.integers(len(FACES), size=(self.dice, len(held))):
            held = self._grown[held, faces]
        return held
