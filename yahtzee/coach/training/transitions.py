"""What writing in a box does to a column, as arrays. `Card` is asked for every entry."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np

from yahtzee.coach.training.batch_holds import Floats, Ints
from yahtzee.coach.values import features
from yahtzee.coach.values.columns import ColumnState, column_states, links
from yahtzee.game.card import Card, Sums
from yahtzee.rules.model import Rules


class Part(NamedTuple):
    """Some boxes that depend on each other. State 0 has them all empty."""

    next: Ints  # by state and outcome
    gain: Floats  # by state and outcome
    features: Floats  # by state


class Transitions:
    """An outcome is a box with its points. A column is its empty boxes and two parts."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.outcomes = [(row, p) for row, box in enumerate(rules.boxes) for p in box.values]
        number = {outcome: at for at, outcome in enumerate(self.outcomes)}
        self.row = np.array([row for row, _ in self.outcomes])
        self.scratch = np.array([number[row, 0] for row in range(len(rules.boxes))])
        scores = (box.scores.values() for box in rules.boxes)
        by_box = [[number[row, points] for points in each] for row, each in enumerate(scores)]
        self.scored = np.array(by_box).T  # by hand and box

        linked = links(rules).rows
        self.plain_gain = np.array([0 if row in linked else p for row, p in self.outcomes], "f4")
        self.bonus = self._part(
            range(len(rules.upper)),
            key=lambda state: (*(points is None for points in state.boxes), state.missing),
            inputs=features.of_bonus,
            counted=lambda sums: sums.bonus,
        )
        self.links = self._part(
            linked,
            key=lambda state: state.boxes,
            inputs=features.of_links,
            counted=lambda sums: sums.upper + sums.lower,
        )

    def _part(
        self,
        rows: Sequence[int],
        key: Callable[[ColumnState], Hashable],
        inputs: Callable[[Rules, ColumnState], list[float]],
        counted: Callable[[Sums], int],
    ) -> Part:
        rules, column = self.rules, self.rules.columns[0]
        cards = [Card.blank(rules)]
        numbers: dict[Hashable, int] = {}
        following, gains = [], []
        for own, card in enumerate(cards):  # which grows as states are found
            following.append([own] * len(self.outcomes))
            gains.append([0] * len(self.outcomes))
            before = counted(card.sums(column))
            allowed = {r: card.values(rules.places[r]) for r in rows if card.points[r] is None}
            for at, (row, points) in enumerate(self.outcomes):
                if row in allowed:
                    after = card.write(rules.places[row], points if points in allowed[row] else 0)
                    number = numbers.setdefault(key(column_states(after)[0]), len(cards))
                    if number == len(cards):
                        cards.append(after)
                    following[own][at] = number
                    gains[own][at] = counted(after.sums(column)) - before
        table = [inputs(rules, column_states(card)[0]) for card in cards]
        return Part(np.array(following), np.array(gains, "f4"), np.array(table, "f4"))
