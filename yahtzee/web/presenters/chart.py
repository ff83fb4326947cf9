"""The geometry of a line chart."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from yahtzee import rounding
from yahtzee.web.presenters.badges import Badge

LEFT, RIGHT, TOP, BOTTOM = 34, 332, 8, 168  # in a field of 340 by 190
SERIES = 6  # more lines than this cannot be told apart


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    style: int = 0  # from 1; by default, its place in the chart
    badge: Badge | None = None  # of the person whose line it is


class Chart:
    def __init__(
        self,
        series: Sequence[Series],
        labels: Sequence[object],
        from_zero: bool = True,
        written: Callable[[float], object] = rounding.whole,
    ) -> None:
        """`labels` name the points, from left to right. `written` is a value in the table."""
        self.series, self.labels, self.written = series, labels, written
        values = [value for each in series for value in each.values] + [0.0] * from_zero
        low, high = min(values), max(values)
        if low == high and not from_zero:  # a level line lies in the middle
            low, high = max(low - 10, 0), high + 10
        self._step = _round_step((high - low) / 4)
        self._low = math.floor(low / self._step) * self._step
        self._high = max(math.ceil(high / self._step) * self._step, self._low + self._step)

    def x(self, at: int) -> float:
        share = at / (len(self.labels) - 1) if len(self.labels) > 1 else 0.5
        return round(LEFT + (RIGHT - LEFT) * share, 1)

    def y(self, value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - self._low) / (self._high - self._low), 1)

    @property
    def has_line(self) -> bool:
        """A single point shows no course, and is not worth a chart."""
        return any(len(each.values) > 1 for each in self.series)

    @property
    def levels(self) -> range:
        return range(self._low, self._high + 1, self._step)

    def points(self, series: Series) -> str:
        return " ".join(f"{self.x(at)},{self.y(value)}" for at, value in enumerate(series.values))


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is not below `least`."""
    power = 10 ** int(math.log10(max(least, 1)))
    return int(next(power * times for times in (1, 2, 5, 10) if power * times >= least))


class Lead:
    """A lead that rises above a line and falls below it, in a field of 320 by 110."""

    def __init__(self, values: Sequence[int]) -> None:
        self.values = values
        self._high, self._low = max(values), min(values)

    def x(self, at: int) -> float:
        return round(6 + 308 * at / (len(self.values) - 1), 1)

    def y(self, value: float) -> float:
        """A label has room above and below."""
        return round(17 + 77 * (self._high - value) / (self._high - self._low), 1)

    @property
    def points(self) -> str:
        return " ".join(f"{self.x(at)},{self.y(value)}" for at, value in enumerate(self.values))
