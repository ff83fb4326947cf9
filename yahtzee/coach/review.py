"""A player's result, split into luck and skill.

Each move changes the expected final total. What a roll changes is luck, and what a choice
gives away is skill, unless it buys a better chance of winning. Where the record lacks the dice,
the change is left as unknown.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from yahtzee.coach.advice import Advice, advice, expected
from yahtzee.coach.decisions import Decision, explained, judge
from yahtzee.coach.turn import Hold, Option, Position
from yahtzee.coach.winning.contest import EXACT_TURNS, Contest, contest, rivals_to_beat
from yahtzee.coach.winning.forecast import Runner
from yahtzee.game import Game, replay
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.moves import Announce, CardMove, Roll, Score, Undo


class Step(NamedTuple):
    """A move of one seat that was not undone."""

    number: int  # in the game
    before: Seat
    move: CardMove
    after: Seat


class Change(NamedTuple):
    number: int
    turn: int
    luck: float = 0.0
    skill: float = 0.0
    unknown: float = 0.0
    decision: Decision | None = None
    seen: bool = True  # false for a score or correction whose rolls are not in the record
    corrects: bool = False
    winning: float = 0.0  # in place of `skill`, for a choice that played to win


@dataclass(frozen=True)
class Review:
    opening: float
    changes: list[Change]
    unplayed: float  # what was still to come when a first roll won the game

    def sum(self, part: str, until: int | None = None) -> float:
        """Of "luck", "skill", "winning" or "unknown", in the whole game or up to a turn."""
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
        return sum(not decision.is_mistake for decision in self.decisions)

    @property
    def accuracy(self) -> float | None:
        return self.best_choices / len(self.decisions) if self.decisions else None

    @property
    def mistakes(self) -> dict[int, Decision]:
        """By the number of the move, the costliest first."""
        decided = ((c.number, c.decision) for c in self.changes if c.decision)
        found = [(number, decision) for number, decision in decided if decision.is_mistake]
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
            [change(game, step) for step in steps(game, seat)],
            expected(game.seats[seat]) - game.totals[seat],
        )
        for seat in seats
    }


def has_known_dice(game: Game) -> bool:
    """The coach can judge only turns whose dice are known."""
    return any(
        isinstance(move, Roll) or (isinstance(move, Score) and move.dice) for move in game.moves
    )


def change(game: Game, step: Step) -> Change:
    """It is kept, so that a long review can be worked out over several requests."""
    before, after = (Seat(seat.card, seat.turn) for seat in (step.before, step.after))
    step = step._replace(before=before, after=after)
    found = _change(step, id(game.rules))
    is_late = len(before.card.points) - before.card.filled <= EXACT_TURNS
    if found.decision and (found.decision.is_mistake or is_late):
        return _second_look(step, rivals_at(game, step), id(game.rules))
    return found


def rivals_at(game: Game, step: Step) -> tuple[Runner, ...]:
    """As their cards stood when this move was made."""
    return rivals_to_beat(_before_each_move(game)[step.number], step.move.player)


@lru_cache(maxsize=4)
def _before_each_move(game: Game) -> list[Game]:
    return [played.before for played in replay.played_moves(game)]


@lru_cache(maxsize=4096)
def _change(step: Step, _rules_object: int) -> Change:
    """For points alone."""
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
    now, skill = expected(after), made.expected - best.expected
    luck, unknown = (now - was - skill, 0.0) if before.turn.dice else (0.0, now - was - skill)
    decision = judge(coach, None, position, made)
    had_choice = len(options) > 1 or decision.is_mistake
    seen = bool(before.turn.dice)
    return Change(number, turn, luck, skill, unknown, decision if had_choice else None, seen)


@lru_cache(maxsize=4096)
def _second_look(step: Step, rivals: tuple[Runner, ...], rules_object: int) -> Change:
    """With an eye on the rivals, and with the reason for a mistake."""
    found, coach, to_win = (
        _change(step, rules_object),
        advice(step.before),
        contest(step.before, rivals),
    )
    assert found.decision
    position, made = found.decision[:2]
    decision = judge(coach, to_win, position, _made(coach, position, step, to_win))
    # An announcement is sound if it is for either aim, each with its own way to go on.
    decision = decision._replace(is_mistake=decision.is_mistake and found.decision.is_mistake)
    decision = decision._replace(made=made, only_announced=isinstance(step.move, Announce))
    if any(rival.card.filled < position.card.filled - 1 for rival in rivals):
        # Their turns may have been on another phone, so these chances prove nothing.
        decision = decision._replace(to_win=None, reason=None)
    if decision.is_for_the_win:
        return found._replace(decision=decision, skill=0.0, winning=found.skill)
    return found._replace(decision=explained(coach, decision))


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


def _made(coach: Advice, position: Position, step: Step, to_win: Contest | None = None) -> Option:
    move, card = step.move, step.after.card
    if isinstance(move, Roll):
        return coach.hold(position, move.held)
    if isinstance(move, Score):
        place = card.rules.place(move.box, move.column)
        return coach.fill(position, place, card[place] or 0)
    announced = step.after.turn.announced
    best = (to_win or coach).options(position._replace(announced=announced))[0]
    return best._replace(announce=announced) if isinstance(best, Hold) else best
