"""A game's place in a run of games at one table."""

from typing import NamedTuple

from yahtzee import ids
from yahtzee.errors import Illegal
from yahtzee.moves import EVENING_COUNTS, Plan


class Evening(NamedTuple):
    """A game that stands alone is the first of an evening that nobody has planned."""

    earlier: tuple[str, ...] = ()  # the ids of the games before this one
    games: int = 0  # how many are planned, or 0 for no end
    counts: str = EVENING_COUNTS[0]

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def is_shown(self) -> bool:
        return bool(self.earlier or self.games)

    @property
    def is_last_game(self) -> bool:
        return self.number == self.games

    def afresh(self) -> "Evening":
        """The first game of another evening with the same plan. One game needs no plan."""
        return Evening((), self.games, self.counts) if self.games > 1 else Evening()

    def planned(self, plan: Plan) -> "Evening":
        if 0 < plan.games < self.number:
            raise Illegal("short_evening", number=self.number)
        return self._replace(games=plan.games, counts=plan.counts or self.counts)


def evening_id(first_game_id: str) -> str:
    return ids.derived("evening", first_game_id)
