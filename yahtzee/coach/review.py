"""A player's result, split into luck and skill.

Each move changes the expected final total. What a roll changes is luck, and what a choice
gives away is skill. Where the record lacks the dice, the change is left as unknown.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from yahtzee.coach import reasons
from yahtzee.coach.advice import Advice, advice, expected
from yahtzee.coach.turn import Hold, Option, Position
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.moves import Announce, CardMove, Roll, Score, Undo


class Step(NamedTuple):
    """A move of one seat that was not undone."""

    number: int  # in the game
    before: Seat
    move: CardMove
    after: Seat


class Decision(NamedTuple):
    position: Position
    made: Option
    best: Option
    reason: reasons.Reason | None  # None unless it was a mistake
    only_announced: bool = False  # `made` then holds the best way to go on

    @property
    def turn(self) -> int:
        return self.position.card.filled + 1

    @property
    def cost(self) -> float:
        return max(self.best.expected - self.made.expected, 0)


class Change(NamedTuple):
    number: int
    turn: int
    luck: float = 0.0
    skill: float = 0.0
    unknown: float = 0.0
    decision: Decision | None = None
    seen: bool = True  # false for a score or correction whose rolls are not in the record
    corrects: bool = False


@dataclass(frozen=True)
class Review:
    opening: float
    changes: list[Change]
    unplayed: float  # what was still to come when a first roll won the game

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
        return sum(not decision.reason for decision in self.decisions)

    @property
    def accuracy(self) -> float | None:
        return self.best_choices / len(self.decisions) if self.decisions else None

    @property
    def mistakes(self) -> dict[int, Decision]:
        """By the number of the move, the costliest first."""
        found = [(c.number, c.decision) for c in self.changes if c.decision and c.decision.reason]
        return dict(sorted(found, key=lambda each: -each[1].cost))


def steps(game: Game, seat: int) -> list[Step]:
    state, found = Seat(Card.blank(game.rules)), list[Step]()
    for number, move in enumerate(game.moves):
        if isinstance(move, CardMove) and move.player == seat:
            before, state = state, state.play(move, number, game.setup.names[seat])
            if isinstance(move, Undo):
                found.pop()
            else:
                found.append(Step(number, before, move, state))
    return found


def reviews(game: Game, seats: Iterable[int]) -> dict[int, Review]:
    opening = expected(Seat(Card.blank(game.rules)))
    return {
        seat: Review(
            opening,
            [change(step) for step in steps(game, seat)],
            expected(game.seats[seat]) - game.totals[seat],
        )
        for seat in seats
    }


def change(step: Step) -> Change:
    """It is kept, so that a long review can be worked out over several requests."""
    before, after = (Seat(seat.card, seat.turn) for seat in (step.before, step.after))
    return _change(step._replace(before=before, after=after), id(before.card.rules))


@lru_cache(maxsize=4096)
def _change(step: Step, _rules_object: int) -> Change:
    number, before, move, after = step
    turn = min(before.card.filled + 1, len(before.card.points))
    was, position = expected(before), position_before(step)
    if position is None:
        now = expected(after)
        if isinstance(move, Roll):
            return Change(number, turn, luck=now - was)
        corrects = not isinstance(move, Score)
        return Change(number, turn, unknown=now - was, seen=False, corrects=corrects)
    coach = advice(before)
    options = coach.options(position)
    made, best = _made(coach, position, step), options[0]
    decision = decide(coach, position, made)._replace(only_announced=isinstance(move, Announce))
    now, skill = expected(after), made.expected - best.expected
    luck, unknown = (now - was - skill, 0.0) if before.turn.dice else (0.0, now - was - skill)
    had_choice = len(options) > 1 or decision.reason
    seen = bool(before.turn.dice)
    return Change(number, turn, luck, skill, unknown, decision if had_choice else None, seen)


def decide(coach: Advice, position: Position, made: Option) -> Decision:
    best = coach.options(position)[0]
    reason = reasons.why(coach, position, made, best) if coach.is_mistake(made, best) else None
    return Decision(position, made, best, reason)


def position_before(step: Step) -> Position | None:
    """None where the move was no choice, or the dice are not known."""
    seat, move = step.before, step.move
    if seat.turn.dice and isinstance(move, Roll | Announce | Score):
        return Position.of(seat, seat.turn.dice, seat.turn.rolls)
    if not (isinstance(move, Score) and move.dice):
        return None
    # Of real dice only the last hand is known, so only the choice of its box can be judged.
    # Unless the move shows otherwise, it may have been too late for the first roll's columns.
    place = seat.card.rules.place(move.box, move.column)
    may_be_late = seat.rolls_allowed > 1 and not (place.column.takes and step.after.card[place])
    rolls = move.rolls or (2 if may_be_late else 0)
    position = Position.of(seat, move.dice, rolls)
    return position._replace(left=step.after.turn.saved, may_roll=False)


def _made(coach: Advice, position: Position, step: Step) -> Option:
    move, card = step.move, step.after.card
    if isinstance(move, Roll):
        return coach.hold(position, move.held)
    if isinstance(move, Score):
        place = card.rules.place(move.box, move.column)
        return coach.fill(position, place, card[place] or 0)
    announced = step.after.turn.announced
    best = coach.options(position._replace(announced=announced))[0]
    return best._replace(announce=announced) if isinstance(best, Hold) else best
