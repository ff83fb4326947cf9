"""A rough value of any card, from its rules alone: each empty box by itself, and the bonus."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, log

from yahtzee.coach.holds import lattice
from yahtzee.coach.values import bonus
from yahtzee.coach.values.columns import ColumnState, column_states, links
from yahtzee.dice import FACES
from yahtzee.game.card import Card
from yahtzee.rules.box import Box
from yahtzee.rules.model import Column, Rules

# These figures were tuned on house cards that the solver can do.
ATTENTION = 0.4  # the share of a turn's later rolls that go to a rare box
CROWDING = 0.6  # with n turns left, an easy box gets about this much over n of them
SAVED_ROLL = 1.4  # one for each turn left is as good as so many more rolls in every turn
PLENTY = 9  # with so many saved for each turn left, one more is worth half as much
MOST_MORE_ROLLS = 5
STEPS = 5


def _attention(rolls: int) -> float:
    """The share of its chances that a rare box gets. Every box sees the first roll."""
    return (1 + ATTENTION * (rolls - 1)) / rolls


@lru_cache(maxsize=256)
def _gains(box: Box, rolls: int) -> list[tuple[float, float]]:
    """For some thresholds, by how much a turn that goes for this box beats each on average."""
    holds, top, found = lattice(box.dice), box.values[-1], []
    steps = 1 if box.fixed else STEPS
    for threshold in (top * step / steps for step in range(steps)):
        hands: Sequence[float] = []
        for roll in range(rolls, 0, -1):
            stopping = [max(points - threshold, 0) for points in box.scores_on(roll)]
            hands = holds.chosen(stopping, holds.rolled(hands)) if hands else stopping
        found.append((threshold, holds.rolled(hands)[-1]))
    return [*found, (top, 0)]


@lru_cache(maxsize=4096)
def _box_worth(box: Box, rolls: int, turns: int) -> float:
    """With one turn left it takes what comes. Each further turn is a chance to beat that."""
    gains = _gains(box, rolls)
    if turns <= 1:
        return gains[0][1]
    worth = _box_worth(box, rolls, turns - 1)
    above = min(bisect_right(gains, (worth, 0)), len(gains) - 1) or 1
    (low, more), (high, less) = gains[above - 1 : above + 1]
    chance = (more - less) / (high - low)
    excess = less / chance + high - worth if chance else 0
    return worth + min(_attention(rolls) * chance, CROWDING / turns) * excess


@lru_cache(maxsize=2048)
def _column_worth(
    rules: Rules, at: int, state: ColumnState, turns: int, rolls: int, effort: float
) -> float:
    column, linked = rules.columns[at], links(rules)
    alone = each_alone(rules, column, turns, rolls)
    worth = [own if points is None else 0 for own, points in zip(alone, state.boxes, strict=True)]
    for row, other in linked.needed:
        written = state.boxes[row]
        chance = alone[row] / rules.boxes[row].values[-1] / 2 if written is None else bool(written)
        worth[other] *= chance
    for row, other in linked.limits:
        if limit := state.boxes[row]:
            if rules.boxes[other].below == rules.boxes[row].id:
                worth[other] = min(worth[other], limit - 1)
            else:
                worth[other] /= 1 + 2 ** min((limit - worth[other]) / 2 + 1, 20)
    total = sum(worth)
    if linked.spread:
        total += spread_worth(rules, state, alone) - sum(worth[row] for row in linked.spread[:2])
    return (total + bonus_prospect(rules, state, alone, turns, effort).points) * column.multiplier


def each_alone(rules: Rules, column: Column, turns: int, rolls: int) -> list[float]:
    if column.order:
        turns = min(turns, len(rules.columns))
    rolls = {"first_roll": 1, "announced": max(rolls - 1, 1), None: rolls}[column.takes]
    return [_box_worth(box, rolls, turns) for box in rules.boxes]


def bonus_prospect(
    rules: Rules, state: ColumnState, alone: list[float], turns: int, effort: float
) -> bonus.Prospect:
    """`effort` is the share of an upper box's missing dice that a large bonus makes good."""
    share = alone[0] / rules.boxes[0].values[-1]  # of the first upper box's dice
    if rules.bonus and state.missing:
        lure = min(rules.bonus.earned(rules.bonus.at) / rules.bonus.at, 1) ** 2
        share += (1 - share) * effort * lure * (1 - 1 / turns)
    return bonus.prospect(rules, state, round(share, 2))


def turns_a_column(card: Card) -> int:
    return ceil((len(card.points) - card.filled) / len(card.rules.columns))


def spread_worth(rules: Rules, state: ColumnState, alone: list[float]) -> float:
    rows = links(rules).spread
    written = [state.boxes[row] for row in rows]
    # The low box is played for as few points as the high one is for many.
    usual = alone[rows[0]], (FACES[0] + FACES[-1]) * rules.counted - alone[rows[0]], alone[rows[2]]
    high, low, times = (own or other for own, other in zip(written, usual, strict=True))
    return 0 if 0 in written else max(high - low, 0) * times


def jokers_worth(rules: Rules, states: tuple[ColumnState, ...], turns: int) -> float:
    if rules.joker is None:
        return 0
    [row] = links(rules).joker
    box, written = rules.boxes[row], [state.boxes[row] for state in states]
    to_make = (_box_worth(box, rules.rolls, turns) / box.values[-1] / 2) ** written.count(None)
    # The joker's box is the one for all dice alike, unless a house card says otherwise.
    a_turn = _box_worth(box, rules.rolls, 1) / box.values[-1] if box.yahtzee else 0
    extra = rules.joker.extra * sum(column.multiplier for column in rules.columns)
    return 0 if 0 in written else to_make * _attention(rules.rolls) * a_turn * turns * extra


def to_come(card: Card, saved: int = 0, effort: float = 0) -> float:
    rules, states, empty = card.rules, column_states(card), len(card.points) - card.filled
    turns = turns_a_column(card)

    def with_rolls(rolls: int) -> float:
        return sum(_column_worth(rules, *each, turns, rolls, effort) for each in enumerate(states))

    more = SAVED_ROLL * PLENTY * log(1 + saved / empty / PLENTY) if empty else 0
    whole, part = divmod(min(more, MOST_MORE_ROLLS), 1)
    worth = with_rolls(rolls := rules.rolls + int(whole))
    if part:
        worth += (with_rolls(rolls + 1) - worth) * part
    return worth + jokers_worth(rules, states, turns)
