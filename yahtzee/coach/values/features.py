"""A column as a network's inputs, each of them near 1 in size. A change needs `make tables`."""

from math import sqrt, tanh

from yahtzee.coach.values import bonus
from yahtzee.coach.values.columns import ColumnState, links
from yahtzee.rules.model import Rules

# From a column that takes what is left over to one that gets the best hands.
SHARES = (0.3, 0.48, 0.62, 0.75)
STEPS = 7  # into which the range of a minimum or maximum is divided
USUAL_SPREAD = (25, 10, 3)  # the high, the low and the times box, while they are empty


def features(rules: Rules, state: ColumnState) -> list[float]:
    empty = [float(points is None) for points in state.boxes]
    return [*empty, *of_bonus(rules, state), *of_links(rules, state)]


def of_bonus(rules: Rules, state: ColumnState) -> list[float]:
    if rules.bonus is None:
        return []
    prospects = [bonus.prospect(rules, state, share) for share in SHARES]
    slack, faces = 0.0, bonus.empty_faces(rules, state)
    if state.missing:
        usual = rules.bonus.at * sum(faces) / sum(box.face for box in rules.upper)
        slack = tanh((usual - state.missing) / sqrt(sum(face**2 for face in faces)))
    return [
        *(points / rules.bonus.earned(rules.bonus.at) for _, points in prospects),
        *(4 * chance * (1 - chance) for chance, _ in prospects),
        slack,
        float(bool(state.missing)),
        *([float(state.missing == 0)] if rules.bonus.doubles else []),
    ]


def of_links(rules: Rules, state: ColumnState) -> list[float]:
    linked = links(rules)
    keys = (*linked.joker, *(row for row, _ in linked.needed))
    found = [float(bool(state.boxes[row])) for row in keys]
    for row, _ in linked.limits:
        found += _on_scale(state.boxes[row], rules.boxes[row].values)
    if linked.spread:
        found += _of_spread([state.boxes[row] for row in linked.spread])
    return found


def _on_scale(points: int | None, values: tuple[int, ...]) -> list[float]:
    """Shared between the two nearest steps of the box's range."""
    if not points:
        return [0.0] * (STEPS + 1)
    at = STEPS * (points - values[1]) / (values[-1] - values[1])
    return [max(1 - abs(at - step), 0) for step in range(STEPS + 1)]


def _of_spread(written: list[int | None]) -> list[float]:
    no_high, no_low, no_times = (float(points is None) for points in written)
    high, low, times = (own or usual for own, usual in zip(written, USUAL_SPREAD, strict=True))
    gap, factor = max(high - low, 0) / 15, times / 3
    found = [
        *(1.0, gap * factor, no_times * gap, no_high * factor, no_low * factor),
        *(no_high, no_low, no_times, no_high * no_times, no_low * no_times, no_high * no_low),
    ]
    return found if 0 not in written else [0.0] * len(found)
