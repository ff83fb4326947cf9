"""One player's own state: the card, the turn under way, and what can be undone."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from yahtzee.dice import Hand, hand
from yahtzee.errors import Illegal
from yahtzee.game.card import Card
from yahtzee.moves import (
    Adjust,
    Announce,
    CardMove,
    Clear,
    Correct,
    Erase,
    Roll,
    Score,
    Total,
    Undo,
)
from yahtzee.rules.model import Place


class Turn(NamedTuple):
    dice: Hand | None = None
    rolls: int = 0
    held: tuple[int, ...] = ()
    announced: Place | None = None
    saved: int = 0  # rolls that earlier turns left unused


NEW_TURN = Turn()


class Offer(NamedTuple):
    """What known dice would write in an open box."""

    points: int
    scratch_only: bool = False


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class UndoPoint:
    """A move that can be undone, with the card and turn that it would bring back."""

    number: int
    move: CardMove
    place: Place | None  # None for an adjustment or a total
    card: Card
    turn: Turn
    earlier: "UndoPoint | None"


@dataclass(frozen=True, slots=True)
class Seat:
    card: Card
    turn: Turn = NEW_TURN
    last: str | None = None  # the id of this seat's latest move of play
    undo_point: UndoPoint | None = field(default=None, compare=False)
    turns: int = field(default=0, compare=False)  # its scores that stand, erased ones too

    def play(self, move: CardMove, number: int, name: str) -> "Seat":
        """The seat after the game's move of this number. `name` is for the errors."""
        card, turn, rules = self.card, self.turn, self.card.rules
        place = None
        match move:
            case Roll():
                self._check_roll(move, name)
                rolled = Turn(move.dice, turn.rolls + 1, move.held, turn.announced, turn.saved)
                return Seat(card, rolled, move.id, None, self.turns)
            case Clear():
                if not turn.rolls:
                    raise Illegal("roll_first")
                return Seat(card, Turn(saved=turn.saved), move.id, None, self.turns)
            case Undo():
                if (point := self.undo_point) is None:
                    raise Illegal("nothing_to_undo", name=name)
                turns = self.turns - isinstance(point.move, Score)
                return Seat(point.card, point.turn, move.id, point.earlier, turns)
            case Score():
                place = rules.place(move.box, move.column)
                card, turn = self._scored(place, move), self._next_turn(turn.rolls or move.rolls)
            case Announce():
                place = self._announceable(move.box)
                turn = turn._replace(announced=place)
            case Correct():
                place = rules.place(move.box, move.column)
                card = card.correct(place, move.points, joker=move.joker)
                card = card.adjust_box(place, move.adjust)
            case Erase():
                place = rules.place(move.box, move.column)
                card = card.correct(place, None)
            case Adjust():
                card = replace(card, adjustments=card.adjustments + move.points)
            case Total(aside=True):
                card, turn = replace(Card.blank(rules), only_total=move.points), NEW_TURN
            case Total():
                if self.has_begun:
                    raise Illegal("card_begun", name=name)
                card = replace(card, only_total=move.points)
            case _:
                raise TypeError(f"not a move: {move!r}")
        return Seat(
            card,
            turn,
            move.id,
            UndoPoint(number, move, place, self.card, self.turn, self.undo_point),
            self.turns + isinstance(move, Score),
        )

    @property
    def has_begun(self) -> bool:
        """Whether it has a box, a roll or an announcement."""
        has_boxes = self.card.filled and self.card.only_total is None
        return bool(has_boxes or self.turn.rolls or self.turn.announced)

    @property
    def rolls_allowed(self) -> int:
        """In the whole of this turn, the saved ones included."""
        card, rules = self.card, self.card.rules
        is_last_turn = card.filled == len(card.points) - 1
        return (rules.last_rolls if is_last_turn else rules.rolls) + self.turn.saved

    @property
    def rolls_left(self) -> int:
        announced_with_real_dice = self.turn.announced and not self.turn.rolls
        if self.card.full or announced_with_real_dice:
            return 0
        return max(self.rolls_allowed - self.turn.rolls, 0)

    def trusting_rolls(self, score: Score) -> Score:
        """The score with a count of rolls that cannot get it refused."""
        if score.rolls is None:
            return score
        place = self.card.rules.place(score.box, score.column)
        if self.turn.rolls or self.is_too_late(place, score.rolls):
            return replace(score, rolls=None)
        return replace(score, rolls=min(score.rolls, self.rolls_allowed))

    def announceable(self) -> list[Place]:
        column = self.card.rules.announced
        if column is None or self.turn.announced or self.turn.rolls > 1:
            return []
        return [place for place in self.card.open() if place.column is column]

    def open(self, dice: Hand | None = None) -> list[Place]:
        """Where this turn can end. `dice` are real dice; rolled ones are known already."""
        if self.turn.announced:
            return [self.turn.announced]
        return self.card.open(self.turn.dice or dice)

    def offers(self, dice: Hand, roll: int = 0) -> dict[Place, Offer]:
        """`roll` is which one made real dice. A typed box, which takes no dice, is left out."""
        return {
            place: Offer(0, scratch_only=True)
            if self.is_too_late(place, self.turn.rolls)
            else Offer(self.card.would_score(place, dice, self.turn.rolls or roll))
            for place in self.open(dice)
            if not place.box.typed
        }

    def why_closed(self, place: Place, dice: Hand | None = None) -> Illegal | None:
        if announced := self.turn.announced:
            return (
                None if announced is place else Illegal("announced_other", box=announced.box.name)
            )
        return self.card.why_closed(place, self.turn.dice or dice)

    def is_too_late(self, place: Place, rolls: int | None) -> bool:
        """Whether this place takes only a scratch after so many rolls."""
        return bool(place.column.takes) and (rolls or 0) > 1 and self.turn.announced is not place

    def _check_roll(self, move: Roll, name: str) -> None:
        hand(move.dice, self.card.rules.dice)
        if self.card.full:
            raise Illegal("card_full", name=name)
        if not self.rolls_left:
            raise Illegal("no_rolls_left" if self.turn.rolls else "announced_real")
        if not move.held:
            return
        if (lying := self.turn.dice) is None:
            raise Illegal("held_too_early")
        if len(move.held) == len(lying):
            raise Illegal("all_held")
        if any(move.dice[at] != lying[at] for at in move.held):
            raise Illegal("held_changed")

    def _scored(self, place: Place, move: Score) -> Card:
        card, box = self.card, place.box
        dice = self.turn.dice or (move.dice and hand(move.dice, card.rules.dice))
        rolls = self.turn.rolls or move.rolls
        if closed := self.why_closed(place, dice):
            raise closed
        if self.turn.rolls and (move.dice or move.rolls or (move.points and not box.typed)):
            raise Illegal("already_rolled")
        if move.rolls is not None and not 1 <= move.rolls <= self.rolls_allowed:
            raise Illegal("bad_rolls", limit=self.rolls_allowed)
        if move.points is not None:
            card.check_points(place, move.points)
            points = move.points
        elif box.typed:
            raise Illegal("points_needed", box=box.name)
        elif dice is None:
            raise Illegal("roll_first")
        else:
            points = card.would_score(place, dice, rolls or 0)
        if move.points != 0 and self.is_too_late(place, rolls):
            raise Illegal("first_roll_only", column=place.column.name or card.rules.name)
        wins = box.wins and rolls == 1 and points > 0
        card = card.write(place, points, joker=card.is_joker(dice), wins=wins)
        return card.adjust_box(place, move.adjust) if move.adjust else card

    def _next_turn(self, rolls_used: int | None) -> Turn:
        if not self.card.rules.saves_rolls:
            return NEW_TURN
        if rolls_used is None:
            return Turn(saved=self.turn.saved)
        return Turn(saved=max(self.rolls_allowed - rolls_used, 0))

    def _announceable(self, box: str) -> Place:
        rules = self.card.rules
        if rules.announced is None:
            raise Illegal("no_announcing", rules=rules.name)
        place = rules.place(box, rules.announced.id)
        if self.turn.announced:
            raise Illegal("announced_twice", box=self.turn.announced.box.name)
        if self.turn.rolls > 1:
            raise Illegal("announced_late")
        if closed := self.card.why_closed(place):
            raise closed
        return place
