"""A small network that estimates the points still to come, as a file that plain Python reads.

A file holds each layer: its rows, its columns, the bits after the point, and its weights as
16-bit numbers, the biases last. The layers work in whole numbers, so that every phone finds the
same move for a computer.
"""

import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import mul

from yahtzee.coach.values import files
from yahtzee.coach.values.columns import ColumnState, column_states
from yahtzee.coach.values.features import features
from yahtzee.game.card import Card
from yahtzee.rules.model import Rules

POINTS = 100  # for an output of 1
HEADER = struct.Struct("<3H")
_ONE = 1 << 20  # as an input or a unit's value
_LANE = 64  # bits


class Layer:
    """Each input's weights lie side by side in one long integer.

    One multiplication then weighs an input for every unit, ten times as fast as a loop.
    """

    def __init__(self, weights: Sequence[int], units: int, bits: int) -> None:
        rows = (weights[at : at + units] for at in range(0, len(weights), units))
        self._bits, self._lanes = bits, struct.Struct(f"<{units}q")
        self._signs = sum(1 << _LANE * unit + _LANE - 1 for unit in range(units))
        *self._rows, self._biases = map(self._pack, rows)

    def _pack(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs

    def weigh(self, inputs: Iterable[int], first: int = 0) -> int:
        """The share of these inputs in every unit. Shares can be added up."""
        share: int = sum(map(mul, inputs, self._rows[first:]))
        return share

    def units(self, weighed: int) -> list[int]:
        lanes = (weighed + _ONE * self._biases + self._signs) ^ self._signs
        sums, bits = self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little")), self._bits
        return [each >> bits for each in sums]


def _layers(data: bytes) -> Iterator[Layer]:
    at = 0
    while at < len(data):
        rows, units, bits = HEADER.unpack_from(data, at)
        weights = struct.Struct(f"<{rows * units}h")
        yield Layer(weights.unpack_from(data, at + HEADER.size), units, bits)
        at += HEADER.size + weights.size


class Network:
    def __init__(self, rules: Rules, data: bytes) -> None:
        self._rules = rules
        self._first, *self._later = _layers(data)
        self._share = lru_cache(maxsize=512)(self._weigh_column)
        self._outputs = lru_cache(maxsize=512)(self._run)

    def _weigh_column(self, column: int, state: ColumnState) -> int:
        inputs = [round(each * _ONE) for each in features(self._rules, state)]
        return self._first.weigh(inputs, column * len(inputs))

    def _run(self, states: tuple[ColumnState, ...]) -> list[float]:
        shares = (self._share(*each) for each in enumerate(states))
        units = self._first.units(sum(shares))
        bypass = units[0]
        for layer in self._later:
            units = layer.units(layer.weigh([each if each > 0 else 0 for each in units]))
        return [(each + bypass) * POINTS / _ONE for each in units]

    def to_come(self, card: Card, saved: int = 0) -> float:
        by_saved_rolls = self._outputs(column_states(card))
        return by_saved_rolls[min(saved, len(by_saved_rolls) - 1)]


@cache
def _shipped(rules: Rules) -> Network:
    return Network(rules, files.read(rules))


def to_come(card: Card, saved: int = 0) -> float:
    return _shipped(card.rules).to_come(card, saved)
