"""One player's own state: the card, the turn under way, and what can be undone."""

from dataclasses import dataclass, field
from typing import NamedTuple

from yahtzee.dice import DICE, ROLLS, Hand
from yahtzee.errors import Illegal
from yahtzee.game.card import Card
from yahtzee.i18n import Translatable
from yahtzee.moves import Announce, CardMove, Correct, Erase, Roll, Score, Undo
from yahtzee.rules.model import Place


class Turn(NamedTuple):
    dice: Hand | None = None
    rolls: int = 0
    held: tuple[int, ...] = ()
    announced: Place | None = None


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
    place: Place
    card: Card
    turn: Turn
    earlier: "UndoPoint | None"


@dataclass(frozen=True, slots=True)
class Seat:
    card: Card
    turn: Turn = NEW_TURN
    last: str | None = None  # the id of this seat's latest move of play
    undo_point: UndoPoint | None = field(default=None, compare=False)

    def play(self, move: CardMove, number: int, name: str) -> "Seat":
        """The seat after the game's move of this number. `name` is for the errors."""
        card, turn, rules = self.card, self.turn, self.card.rules
        match move:
            case Roll():
                self._check_roll(move, name)
                return Seat(
                    card, Turn(move.dice, turn.rolls + 1, move.held, turn.announced), move.id
                )
            case Undo():
                if self.undo_point is None:
                    raise Illegal("nothing_to_undo", name=name)
                return Seat(
                    self.undo_point.card, self.undo_point.turn, move.id, self.undo_point.earlier
                )
            case Score():
                place = rules.place(move.box, move.column)
                card, turn = self._scored(place, move), NEW_TURN
            case Announce():
                place = self._announceable(move.box)
                turn = turn._replace(announced=place)
            case Correct():
                place = rules.place(move.box, move.column)
                card = card.correct(place, move.points, joker=move.joker)
            case Erase():
                place = rules.place(move.box, move.column)
                card = card.correct(place, None)
            case _:
                raise TypeError(f"not a move: {move!r}")
        return Seat(
            card,
            turn,
            move.id,
            UndoPoint(number, move, place, self.card, self.turn, self.undo_point),
        )

    @property
    def rolls_left(self) -> int:
        announced_with_real_dice = self.turn.announced and not self.turn.rolls
        return 0 if self.card.full or announced_with_real_dice else ROLLS - self.turn.rolls

    def announceable(self) -> list[Place]:
        column = self.card.rules.announced
        if column is None or self.turn.announced or self.turn.rolls > 1:
            return []
        return self.card.empty(column)

    def open(self, dice: Hand | None = None) -> list[Place]:
        """Where this turn can end. `dice` are real dice; rolled ones are known already."""
        if self.turn.announced:
            return [self.turn.announced]
        return self.card.open(self.turn.dice or dice)

    def offers(self, dice: Hand) -> dict[Place, Offer]:
        return {
            place: Offer(0, scratch_only=True)
            if self._too_late(place)
            else Offer(self.card.would_score(place, dice))
            for place in self.open(dice)
        }

    def why_closed(self, place: Place, dice: Hand | None = None) -> Illegal | None:
        announced = self.turn.announced
        if announced and announced is not place:
            return Illegal("announced_other", box=Translatable(announced.box.name))
        return self.card.why_closed(place, self.turn.dice or dice)

    def _too_late(self, place: Place) -> bool:
        return place.column.first_roll and self.turn.rolls > 1 and self.turn.announced is not place

    def _check_roll(self, move: Roll, name: str) -> None:
        if self.card.full:
            raise Illegal("card_full", name=name)
        if not self.rolls_left:
            raise Illegal("no_rolls_left" if self.turn.rolls else "announced_real")
        if not move.held:
            return
        if (lying := self.turn.dice) is None:
            raise Illegal("held_too_early")
        if len(move.held) == DICE:
            raise Illegal("all_held")
        if any(move.dice[at] != lying[at] for at in move.held):
            raise Illegal("held_changed")

    def _scored(self, place: Place, move: Score) -> Card:
        card, dice = self.card, self.turn.dice or move.dice
        if closed := self.why_closed(place, dice):
            raise closed
        if self.turn.rolls and (move.dice or move.points):
            raise Illegal("already_rolled")
        if move.points is not None:
            card.check_points(place, move.points)
            points = move.points
        elif dice is None:
            raise Illegal("roll_first")
        elif self._too_late(place):
            raise Illegal("first_roll_only", column=Translatable(place.column.name))
        else:
            points = card.would_score(place, dice)
        return card.write(place, points, joker=card.is_joker(dice))

    def _announceable(self, box: str) -> Place:
        rules = self.card.rules
        if rules.announced is None:
            raise Illegal("no_announcing", rules=Translatable(rules.name))
        place = rules.place(box, rules.announced.id)
        if self.turn.announced:
            raise Illegal("announced_twice", box=Translatable(self.turn.announced.box.name))
        if self.turn.rolls > 1:
            raise Illegal("announced_late")
        if closed := self.card.why_closed(place):
            raise closed
        return place
