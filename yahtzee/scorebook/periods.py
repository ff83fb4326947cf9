"""A span of days."""

from datetime import date
from typing import NamedTuple

from yahtzee.record.summary import GameSummary


class Period(NamedTuple):
    """Both days belong to it. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @classmethod
    def year(cls, year: int) -> "Period":
        return cls(date(year, 1, 1), date(year, 12, 31))

    def includes(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)

    def holds(self, game: GameSummary) -> bool:
        """By the day that it was for the players."""
        return self.includes(game.date.date())


ALL_TIME = Period()
