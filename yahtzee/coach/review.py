"""A player's result, split into luck and skill.

Each move changes the expected final total. What a roll changes is luck, and what a choice
gives away is skill. Where the record lacks the dice, the change is left as unknown.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from yahtzee.coach.advice import TIE, Fill, Hold, Option, advice, expected
from yahtzee.coach.values import exact
from yahtzee.dice import Hand
from yahtzee.game import Game, replay
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.moves import CardMove, Roll, Score, Undo


class Decision(NamedTuple):
    turn: int
    roll: int  # 0 for real dice
    dice: Hand
    made: Option
    best: Option

    @property
    def cost(self) -> float:
        return self.best.expected - self.made.expected


class Change(NamedTuple):
    turn: int
    luck: float = 0.0
    skill: float = 0.0
    unknown: float = 0.0
    decision: Decision | None = None
    seen: bool = True  # false for a score or correction whose rolls are not in the record
    corrects: bool = False


@dataclass
class Review:
    opening: float
    changes: list[Change] = field(default_factory=list)

    def sum(self, part: str, until: int | None = None) -> float:
        """Of "luck", "skill" or "unknown", in the whole game or up to a turn."""
        return sum(getattr(c, part) for c in self.changes if until is None or c.turn <= until)

    @property
    def decisions(self) -> list[Decision]:
        return [change.decision for change in self.changes if change.decision]

    @property
    def has_rolls(self) -> bool:
        return any(change.seen for change in self.changes)

    @property
    def has_gaps(self) -> bool:
        return not all(change.seen for change in self.changes)

    @property
    def has_every_roll(self) -> bool:
        return all(change.seen or change.corrects for change in self.changes)

    @property
    def best_choices(self) -> int:
        return sum(decision.cost < TIE for decision in self.decisions)

    @property
    def accuracy(self) -> float | None:
        return self.best_choices / len(self.decisions) if self.decisions else None

    def costliest(self, count: int) -> list[Decision]:
        slips = (decision for decision in self.decisions if decision.cost >= TIE)
        return sorted(slips, key=lambda decision: -decision.cost)[:count]


def reviews(game: Game, seats: Iterable[int]) -> dict[int, Review]:
    found = {seat: Review(exact.to_come(Card.blank(game.rules))) for seat in seats}
    for before, move, after in replay.played_moves(game):
        if isinstance(move, CardMove) and (review := found.get(move.player)):
            if isinstance(move, Undo):
                review.changes.pop()
            else:
                review.changes.append(
                    _change(before.seats[move.player], move, after.seats[move.player])
                )
    return found


def _change(before: Seat, move: CardMove, after: Seat) -> Change:
    turn, now = min(before.card.filled + 1, len(before.card.points)), expected(after)
    dice = before.turn.dice or (move.dice if isinstance(move, Score) else None)
    if dice is None or not isinstance(move, Roll | Score):
        changed = now - expected(before)
        return (
            Change(turn, luck=changed)
            if isinstance(move, Roll)
            else Change(turn, unknown=changed, seen=False, corrects=not isinstance(move, Score))
        )
    # Of real dice only the last hand is known, so only the choice of its box can be judged.
    coach, left = advice(before.card), before.rolls_left if before.turn.dice else 0
    options = coach.options(dice, left)
    made: Option
    if isinstance(move, Roll):
        held = coach.lattice.index([dice[at] for at in move.held])
        made = Hold(coach.holds(left)[held], move.held)
    else:
        place = before.card.rules.place(move.box, move.column)
        made = Fill(now, place, after.card[place] or 0, after.card.extra - before.card.extra)
    best = options[0]
    decision = Decision(turn, before.turn.rolls, dice, made, best) if len(options) > 1 else None
    skill, unknown = made.expected - best.expected, best.expected - expected(before)
    return Change(turn, now - made.expected, skill, unknown, decision, bool(before.turn.dice))
