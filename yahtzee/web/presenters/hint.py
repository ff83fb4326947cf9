"""What a hint shows."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from yahtzee import limits, rounding
from yahtzee.coach.advice import advice, expected, file_rules
from yahtzee.coach.decisions import Decision, judge
from yahtzee.coach.turn import Hold, Option, Position, wins
from yahtzee.coach.values import files
from yahtzee.coach.winning.contest import MATTERS, contest, rivals_to_beat
from yahtzee.web.presenters.game.game_screen import GameScreen

OPTIONS = 3
NOTICED = 1  # point, which a player would miss if it were given away without a word


class Hint:
    """For the dice on a screen, after so many rolls. With real dice, 0 until the table says."""

    def __init__(self, screen: GameScreen, rolls: int) -> None:
        self._screen, self._rolls, self.advice = screen, rolls, advice(screen.seat)
        rivals = () if screen.elsewhere else rivals_to_beat(screen.game, screen.number)
        self.contest = contest(screen.seat, rivals)
        self.yahtzee = next((box for box in screen.rules.boxes if box.yahtzee), None)

    def _position(self, rolls: int) -> Position:
        return Position.of(self._screen.seat, self._screen.dice or (), rolls)

    def _options(self, rolls: int) -> list[Option]:
        return (self.contest or self.advice).options(self._position(rolls))

    @cached_property
    def decisions(self) -> list[Decision]:
        """On the best few options."""
        position = self._position(self._rolls)
        options = _distinct(self._options(self._rolls))[:OPTIONS] if self._rolls else []
        return [judge(self.advice, self.contest, position, option) for option in options]

    @property
    def best_by_roll(self) -> dict[int, Option]:
        """Until the roll is named. Saved rolls can be too many to advise on each."""
        allowed = self._screen.seat.rolls_allowed
        rolls = [] if self._rolls else [*range(1, min(allowed, limits.ROLLS)), allowed]
        return {each: self._options(each)[0] for each in rolls}

    @cached_property
    def chance_for_points(self) -> float:
        position, _, best = self.decisions[0][:3]
        return self.contest.rated(position, best).chance if self.contest else 0

    @cached_property
    def aim(self) -> Literal["yahtzee", "chance", "win"] | None:
        """What there is to say about playing to win."""
        if not (self.contest and self.decisions) or wins((first := self.decisions[0]).made):
            return None
        gain = first.made.chance - self.chance_for_points
        if not self._screen.hides_totals:
            box = self.yahtzee if isinstance(first.made, Hold) else None
            if box and self.contest.needs(box, first.position, first.made):
                return "yahtzee"
            if gain >= MATTERS:
                return "chance"
        return "win" if gain >= MATTERS or (gain and first.cost >= NOTICED) else None


def _distinct(options: Iterable[Option]) -> list[Option]:
    """With only the best hold for each announcement."""
    found: dict[object, Option] = {}
    for option in options:
        found.setdefault((isinstance(option, Hold) and option.announce) or option, option)
    return list(found.values())


def projections(screen: GameScreen) -> dict[int, int]:
    """By seat, the final total of following the coach. A weaker computer has none."""
    needed = file_rules(screen.rules)
    if screen.hides_totals or not screen.rules.has_coach or (needed and not files.is_here(needed)):
        return {}
    players, seats = screen.setup.players, screen.game.seats
    return {
        seat: rounding.whole(expected(seats[seat]))
        for seat in ([screen.number] if screen.is_crowded else screen.setup.playing)
        if players[seat].computer in (None, "perfect") and seat not in screen.elsewhere
    }
