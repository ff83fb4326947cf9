"""A house card's value: the nearest preset's, corrected for what differs.

The rough value errs much alike on two similar cards. So its error on the preset, which the
preset's table or network shows, is taken off its figure for the house card.
"""

from functools import lru_cache
from typing import NamedTuple

from yahtzee.coach.values import exact, files, network, rough
from yahtzee.coach.values.columns import Points, links
from yahtzee.game.card import Card
from yahtzee.rules import RULES
from yahtzee.rules.box import Box
from yahtzee.rules.model import Rules

Traits = tuple[object, ...]

LEAST_SHARED = 0.6  # of a card's boxes, for a preset to be of use
# With other rolls, only a share of the error on a preset carries over. The rough value must then
# allow by itself for the effort that goes into a bonus.
CARRIED_OVER, BONUS_EFFORT = 0.55, 0.25


class Likeness(NamedTuple):
    preset: Rules
    rows: tuple[int | None, ...]  # for each of the preset's boxes, the house card's
    columns: tuple[int | None, ...]
    distance: float


def _pair(own: list[Traits], theirs: list[Traits]) -> list[int | None]:
    """For each of theirs, one of our own that agrees in some trait, the earlier traits first."""
    paired: list[int | None] = [None] * len(theirs)
    for trait in range(len(own[0])):
        for at, traits in enumerate(theirs):
            alike = (n for n, each in enumerate(own) if each[trait] == traits[trait])
            if paired[at] is None:
                paired[at] = next((n for n in alike if n not in paired), None)
    return paired


def _column_traits(rules: Rules) -> list[Traits]:
    return [((c.order, c.takes, c.multiplier), (c.order, c.takes)) for c in rules.columns]


def _traits(box: Box) -> Traits:
    patterns = tuple(way.pattern for way in box.ways)
    return (box.face, box.ways, box.low, box.partners), (box.face, box.id), (box.face, patterns)


def _likeness(rules: Rules, preset: Rules) -> Likeness:
    own, theirs = ([_traits(box) for box in each.boxes] for each in (rules, preset))
    rows = _pair(own, theirs)
    columns = _pair(_column_traits(rules), _column_traits(preset))
    shared = (len(rows) - rows.count(None)) * (len(columns) - columns.count(None))
    changed = sum(own[row][0] != theirs[at][0] for at, row in enumerate(rows) if row is not None)
    distance = (
        (len(rules.places) - shared + (len(preset.places) - shared) / 2) / len(rules.columns)
        + changed / 2
        + 3 * (rules.saves_rolls != preset.saves_rolls)
        + 2 * (rules.dice != preset.dice)
        + 2 * (rules.rolls != preset.rolls)
        + 2 * (bool(rules.bonus) != bool(preset.bonus))
        + 2 * (bool(rules.spread) != bool(preset.spread))
        + (bool(rules.joker) != bool(preset.joker))
        + ((rules.joker != preset.joker) + (rules.bonus != preset.bonus)) / 4
    )
    # With fewer rolls the game is another, and only a network is small enough to be worth fetching.
    least_rolls = preset.rolls - (preset.id in files.NETWORKS)
    is_of_use = shared >= LEAST_SHARED * len(rules.places) and rules.rolls >= least_rolls
    return Likeness(preset, tuple(rows), tuple(columns), distance if is_of_use else float("inf"))


@lru_cache(maxsize=64)
def nearest(rules: Rules) -> Likeness | None:
    known = [RULES[preset] for preset in (*files.EXACT, *files.NETWORKS)]
    if rules.rolls == 2:
        known[:0] = map(files.with_two_rolls, files.WITH_TWO_ROLLS)
    found = (_likeness(rules, preset) for preset in known)
    best = min(found, key=lambda likeness: likeness.distance)
    return best if best.distance < float("inf") else None


@lru_cache(maxsize=256)
def _points_by_sum(preset: Rules, rows: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
    """A way to fill these upper boxes, for each sum that they can have."""
    if not rows:
        return {0: ()}
    others = _points_by_sum(preset, rows[1:]).items()
    values = preset.boxes[rows[0]].values
    return {total + points: (points, *rest) for total, rest in others for points in values}


@lru_cache(maxsize=1024)
def _as_presets_column(rules: Rules, likeness: Likeness, own: Points) -> Points:
    """Boxes that the house card lacks are filled, and the bonus is about as far away."""
    preset = likeness.preset
    points = [0 if row is None else own[row] for row in likeness.rows]
    if rules.bonus and preset.bonus:
        upper = range(len(preset.upper))
        rows = tuple(r for r in upper if points[r] is not None and r not in links(preset).rows)
        missing = rules.bonus.at - sum(filter(None, own[: len(rules.upper)]))
        wanted = preset.bonus.at - missing - sum(points[r] or 0 for r in upper if r not in rows)
        ways = _points_by_sum(preset, rows)
        closest = min(ways, key=lambda total: abs(total - wanted))
        for row, written in zip(rows, ways[closest], strict=True):
            points[row] = written
    return tuple(points)


def to_come(card: Card, saved: int = 0) -> float:
    rules = card.rules
    if (likeness := nearest(rules)) is None:
        return rough.to_come(card, saved)
    preset, rows, points = likeness.preset, len(rules.boxes), list[int | None]()
    rolls_alike = (rules.rolls, rules.saves_rolls) == (preset.rolls, preset.saves_rolls)
    share, effort = (1, 0) if rolls_alike else (CARRIED_OVER, BONUS_EFFORT)
    worth = rough.to_come(card, saved, effort)
    for at in likeness.columns:
        own = (0,) * rows if at is None else tuple(card.shown[at * rows : (at + 1) * rows])
        points += _as_presets_column(rules, likeness, own)
    alike, saved = Card(preset, tuple(points)), saved if preset.saves_rolls else 0
    if alike.full:
        return worth
    known = exact.to_come if preset.id in files.EXACT else network.to_come
    return worth + share * (known(alike, saved) - rough.to_come(alike, saved, effort))
