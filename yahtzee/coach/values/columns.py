"""What matters of a column for the rest of the game. Cards that agree in it play on alike."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from yahtzee.game.card import Card
from yahtzee.rules.model import Rules

Points = tuple[int | None, ...]


class ColumnState(NamedTuple):
    boxes: Points  # None if empty, else the points as far as others depend on them, else 0
    missing: int | None  # to the bonus, or None once it has nothing more to pay


class Links(NamedTuple):
    """The boxes on which others depend, by their row."""

    limits: tuple[tuple[int, int], ...]  # a box, and one that must stay under or over it
    needed: tuple[tuple[int, int], ...]  # a box, and one that scores only after it
    joker: tuple[int, ...]  # one box or none
    spread: tuple[int, ...]  # high, low and times, or none
    rows: tuple[int, ...]  # all of these


@lru_cache(maxsize=64)
def links(rules: Rules) -> Links:
    row = {box.id: at for at, box in enumerate(rules.boxes)}
    boxes = list(enumerate(rules.boxes))
    limits = tuple(
        (row[other], at) for at, box in boxes for other in (box.below, box.above) if other
    )
    needed = tuple((row[box.needs], at) for at, box in boxes if box.needs)
    joker = (row[rules.joker.box],) if rules.joker else ()
    spread = tuple(row[box] for box in rules.spread or ())
    rows = tuple(sorted({*chain(*limits, *needed, joker, spread)}))
    return Links(limits, needed, joker, spread, rows)


@lru_cache(maxsize=4096)
def column_state(rules: Rules, points: Points) -> ColumnState:
    linked = links(rules)
    boxes = [None if written is None else 0 for written in points]
    for row in (*linked.joker, *(row for row, other in linked.needed if points[other] is None)):
        boxes[row] = points[row] and 1
    for row, other in linked.limits:
        if points[other] is None:
            boxes[row] = points[row]
    spread = [points[row] for row in linked.spread]
    if None in spread and 0 not in spread:
        for row in linked.spread:
            boxes[row] = points[row]
    return ColumnState(tuple(boxes), _missing(rules, points[: len(rules.upper)]))


def _missing(rules: Rules, upper: Points) -> int | None:
    if rules.bonus is None or None not in upper:
        return None
    missing = rules.bonus.at - sum(filter(None, upper))
    if missing <= 0:
        return 0 if rules.bonus.doubles else None
    empty = (box for box, points in zip(rules.upper, upper, strict=True) if points is None)
    return missing if missing <= sum(box.values[-1] for box in empty) else None


def column_states(card: Card) -> tuple[ColumnState, ...]:
    rules, rows, shown = card.rules, len(card.rules.boxes), tuple(card.shown)
    tops = range(0, len(card.points), rows)
    return tuple(column_state(rules, shown[top : top + rows]) for top in tops)
