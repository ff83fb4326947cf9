"""Judging one choice. It is a mistake only if it is best neither for points nor for winning."""

from typing import NamedTuple

from yahtzee.coach import reasons
from yahtzee.coach.advice import TIE, Advice
from yahtzee.coach.turn import Option, Position
from yahtzee.coach.winning.contest import MATTERS, Contest


class Decision(NamedTuple):
    position: Position
    made: Option
    best: Option  # for points
    is_mistake: bool = False
    is_for_the_win: bool = False  # it gave points away for a better chance
    to_win: Option | None = None  # where that beats both the others by enough to matter
    reason: reasons.Reason | None = None  # for `better`, if there is a simple one
    only_announced: bool = False  # `made` then holds the best way to go on

    @property
    def better(self) -> Option:
        return self.to_win or self.best

    @property
    def turn(self) -> int:
        return self.position.card.filled + 1

    @property
    def cost(self) -> float:
        return max(self.best.expected - self.made.expected, 0)

    @property
    def is_best(self) -> bool:
        return self.cost < TIE and not self.is_mistake


def judge(coach: Advice, contest: Contest | None, position: Position, made: Option) -> Decision:
    best = coach.options(position)[0]
    found = Decision(position, made, best, coach.is_mistake(made, best))
    if contest is None:
        return found
    if contest.serves_the_win(position, made):
        return found._replace(is_mistake=False, is_for_the_win=found.is_mistake)
    winner = contest.options(position)[0]
    own, usual = (contest.rated(position, option).chance for option in (made, best))
    if winner.chance - max(own, usual) >= MATTERS:
        reason = reasons.Reason("chance", winner.chance, own, is_exact=contest.is_exact)
        return found._replace(to_win=winner, reason=reason)
    return found


def explained(coach: Advice, decision: Decision) -> Decision:
    """With the reason for a mistake."""
    if decision.reason or not decision.is_mistake:
        return decision
    return decision._replace(reason=reasons.why(coach, *decision[:3]))
