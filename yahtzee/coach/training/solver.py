"""Backward induction over every position of a one-column card, with NumPy.

Positions with the same number of filled boxes do not depend on each other. They are solved in
batches that fit the processor's cache, each batch a column of (holds by positions) arrays.
"""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from yahtzee.coach import holds
from yahtzee.coach.training.outcomes import Outcomes
from yahtzee.coach.values.positions import Layout
from yahtzee.dice import FACES
from yahtzee.rules.model import Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

BATCH = 256
CHUNK = 16 * BATCH  # positions whose outcomes are looked up together


def _columns(rows: list[list[int]]) -> list[Ints]:
    """One index array for each column. No row may be longer than the one above it."""
    return [np.array([row[at] for row in rows if at < len(row)]) for at in range(len(rows[0]))]


class Turn:
    """One turn's worth for a batch of positions. Each thread has its own, for the buffers."""

    def __init__(self, rules: Rules, offered: list[list[int]]) -> None:
        lattice, self.rolls = holds.lattice(rules.dice), rules.rolls
        # Within a size, holds with more smaller ones come first, so that a column is a prefix.
        order = sorted(
            range(len(lattice.holds)),
            key=lambda at: (-len(lattice.holds[at]), -len(lattice.smaller[at])),
        )
        row = {hold: at for at, hold in enumerate(order)}
        self.hands = np.array(order[: len(lattice.hands)])
        self.sizes = []
        for size in range(rules.dice, -1, -1):
            of_size = [hold for hold in order if len(lattice.holds[hold]) == size]
            larger = _columns([[row[other] for other in lattice.larger[hold]] for hold in of_size])
            smaller = _columns(
                [[row[other] for other in lattice.smaller[hold]] for hold in of_size]
            )
            self.sizes.append((slice(row[of_size[0]], row[of_size[-1]] + 1), larger, smaller))
        widest = max(map(len, offered))
        padded = [
            offered[hand] + offered[hand][:1] * (widest - len(offered[hand])) for hand in self.hands
        ]
        self.offered = _columns(padded)
        self.worth, self.spare = np.empty((len(order), BATCH)), np.empty((len(self.hands), BATCH))

    def solve(self, outcomes: Floats) -> Floats:
        """From each outcome's worth (outcomes by BATCH) to each position's."""
        worth, spare = self.worth, self.spare
        hands = worth[: len(self.hands)]
        outcomes.take(self.offered[0], 0, hands, "clip")
        for column in self.offered[1:]:
            np.maximum(hands, outcomes.take(column, 0, spare, "clip"), out=hands)
        for _ in range(self.rolls - 1):
            self._roll()
            for rows, _, smaller in reversed(self.sizes):
                for column in smaller:
                    best, fewer = worth[rows][: len(column)], spare[: len(column)]
                    np.maximum(best, worth.take(column, 0, fewer, "clip"), out=best)
        self._roll()
        last: Floats = worth[-1]
        return last

    def _roll(self) -> None:
        worth = self.worth
        for rows, larger, _ in self.sizes[1:]:
            mean, more = worth[rows], self.spare[: len(larger[0])]
            above = worth[: rows.start]  # apart from `mean`, or NumPy would copy to be safe
            above.take(larger[0], 0, mean, "clip")
            for column in larger[1:]:
                mean += above.take(column, 0, more, "clip")
            mean *= 1 / len(FACES)


def solve(layout: Layout) -> Floats:
    """The expected points to come, by block and slot."""
    outcomes = Outcomes(layout)
    values = np.zeros((max(layout.blocks) + 1, len(layout.slots)))
    blocks = np.array(layout.blocks)
    lower_filled = np.array([(block & ~layout.key_scored).bit_count() for block in layout.blocks])
    upper_filled = np.array([filled.bit_count() for filled, _ in layout.slots])
    filled = lower_filled[:, None] + upper_filled
    turns = [Turn(layout.rules, outcomes.offered) for _ in range(os.cpu_count() or 1)]

    def work(turn: Turn, block: Ints, slot: Ints) -> None:
        for start in range(0, len(block), CHUNK):
            some = block[start : start + CHUNK], slot[start : start + CHUNK]
            # The last batch is filled up with repeats.
            some_blocks, some_slots = (
                np.resize(each, -(-len(each) // BATCH) * BATCH) for each in some
            )
            worth = outcomes.worth(values, some_blocks, some_slots)
            for at in range(0, len(some_blocks), BATCH):
                batch = slice(at, at + BATCH)
                solved = turn.solve(np.ascontiguousarray(worth[:, batch]))
                values[some_blocks[batch], some_slots[batch]] = solved

    with ThreadPoolExecutor(len(turns)) as pool:
        for count in reversed(range(len(layout.rules.boxes))):
            block, slot = np.nonzero(filled == count)
            shares = (np.array_split(each, len(turns)) for each in (blocks[block], slot))
            list(pool.map(work, turns, *shares))
    return values
