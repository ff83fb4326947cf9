"""Backward induction over every position of a one-column card, with NumPy.

Positions with the same number of filled boxes do not depend on each other. They are solved in
batches that fit the processor's cache, each batch a column of (holds by positions) arrays.
"""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from yahtzee.coach.training.batch_holds import BatchHolds, Floats, Ints, highest
from yahtzee.coach.training.outcomes import Outcomes
from yahtzee.coach.values.positions import Layout

BATCH = 256
CHUNK = 16 * BATCH  # positions whose outcomes are looked up together


def _turn(holds: BatchHolds, outcomes: Outcomes, worth: Floats, rolls: int) -> Floats:
    """From each outcome's worth to each position's."""
    plain = highest(worth, outcomes.offered)
    stopping = {roll: highest(worth, rows) for roll, rows in outcomes.offered_on.items()}
    hands = stopping.get(rolls, plain)
    for roll in range(rolls - 1, 0, -1):
        hands = holds.chosen(stopping.get(roll, plain), holds.rolled(hands))
    average: Floats = holds.rolled(hands)[-1]
    return average


def solve(layout: Layout) -> Floats:
    """The expected points to come, by block and slot."""
    outcomes = Outcomes(layout)
    values = np.zeros((max(layout.blocks) + 1, len(layout.slots)))
    blocks = np.array(layout.blocks)
    lower_filled = np.array([(block & ~layout.key_scored).bit_count() for block in layout.blocks])
    upper_filled = np.array([filled.bit_count() for filled, _ in layout.slots])
    filled = lower_filled[:, None] + upper_filled
    rules, threads = layout.rules, os.cpu_count() or 1
    holds = BatchHolds(rules.dice)

    def work(block: Ints, slot: Ints, rolls: int) -> None:
        for start in range(0, len(block), CHUNK):
            some_blocks, some_slots = block[start : start + CHUNK], slot[start : start + CHUNK]
            worth = outcomes.worth(values, some_blocks, some_slots)
            for at in range(0, len(some_blocks), BATCH):
                batch = slice(at, at + BATCH)
                solved = _turn(holds, outcomes, np.ascontiguousarray(worth[:, batch]), rolls)
                values[some_blocks[batch], some_slots[batch]] = solved

    with ThreadPoolExecutor(threads) as pool:
        for count in reversed(range(len(rules.boxes))):
            block, slot = np.nonzero(filled == count)
            shares = (np.array_split(each, threads) for each in (blocks[block], slot))
            rolls = rules.last_rolls if count == len(rules.boxes) - 1 else rules.rolls
            list(pool.map(work, *shares, [rolls] * threads))
    return values
