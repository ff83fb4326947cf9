"""What the game's screen shows, worked out once for its templates."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, NamedTuple

from flask import url_for

from yahtzee import record
from yahtzee.coach import computer
from yahtzee.coach.advice import expected
from yahtzee.coach.values.files import NoTable
from yahtzee.dice import DICE, Hand
from yahtzee.game import Game
from yahtzee.game.card import Sums
from yahtzee.game.seat import UndoPoint
from yahtzee.moves import Score
from yahtzee.rules.model import Place
from yahtzee.store.games import DeviceGame
from yahtzee.web.context import profile
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import narration


class Cell(NamedTuple):
    """How one box looks, and what a tap on it does."""

    state: Literal["filled", "closed", "waiting", "pick", "offer", "zero"]
    points: int = 0
    values: tuple[int, ...] = ()  # what its picker offers
    late: bool = False  # its column wanted the first roll

    @property
    def text(self) -> str:
        return str(self.points) if self.state in ("filled", "offer", "zero") else ""

    @property
    def classes(self) -> str:
        if self.state == "filled" and not self.points:
            return "filled scratched"
        return f"{self.state} late" if self.late else self.state

    def label(self, place: Place) -> str:
        """For voice control, it starts with what the box shows: its name, then its points."""
        box, points = narration.place_name(place), self.points
        if self.state == "filled":
            return gettext("%(box)s: %(points)s written, tap to correct", box=box, points=points)
        if self.state in ("offer", "zero"):
            return gettext("%(box)s: %(points)s, tap to write", box=box, points=points)
        if self.state == "closed":
            return gettext("%(box)s: closed", box=box)
        return gettext("%(box)s: empty", box=box)


def dice_order(dice: Hand | None) -> list[int]:
    """The dice's positions, in the order in which this device shows them."""
    return sorted(range(DICE), key=dice.__getitem__ if dice and profile().sorted_dice else None)


def held_faces(dice: Hand, held: Iterable[int]) -> list[int]:
    return sorted(dice[at] for at in held)


def projections(game: Game) -> list[int | None]:
    """Each seat's expected final total under best play. None for a weaker computer."""
    if not (game.setup.coach and game.rules.solved) or game.finished:
        return []
    try:
        return [
            round(expected(seat)) if player.computer in (None, "perfect") else None
            for seat, player in zip(game.seats, game.setup.players, strict=True)
        ]
    except NoTable:  # the card is shown without them
        return []


class GameScreen:
    def __init__(
        self, stored: DeviceGame, seat: int | None = None, entered: Hand | None = None
    ) -> None:
        self.stored = stored
        game = self.game = stored.game
        self.rules, self.setup = game.rules, game.setup
        self.turn = game.turn
        self.own = stored.own_seat
        self.own_turn = self.turn is not None and self.turn == self.own
        self.shows_result = self.turn is None and seat is None
        # Left alone, a guest's phone shows their own card, and any other follows the turn.
        self.usual = self.turn if self.own is None else self.own
        self.number = (self.usual or 0) if seat is None else seat
        self.name = self.setup.name(self.number)
        self.seat = game.seats[self.number]
        self.card = self.seat.card
        self.is_computer = bool(self.setup.players[self.number].computer)
        self.can_play = not (
            self.setup.abandoned or self.number in self.setup.left or self.is_computer
        )
        rolled = self.seat.turn.dice
        self.entered = entered if self.can_play and not rolled and not self.card.full else None
        self.dice = rolled or self.entered
        # A turn ends with the kind of dice that it began with, whatever the setting says by then.
        to_roll = self.setup.virtual_dice and not self.seat.turn.announced and not self.entered
        self.virtual = bool(rolled) or to_roll
        self.profile = profile()
        self.hides_totals = self.profile.hide_totals and self.turn is not None
        self.url = self.link("play.show")
        self.computer_on_turn = computer.is_on_turn(game)
        self.last_move = game.moves[-1] if len(game.moves) else None

    def link(self, endpoint: str, **values: Any) -> str:
        return url_for(endpoint, game_id=self.game.id, **values)

    def dialog_link(self, name: str) -> str:
        return self.link("dialogs.plain", name=name, seat=self.number)

    @property
    def can_score(self) -> bool:
        return self.can_play and not self.card.full

    @property
    def shows_computers_turn(self) -> bool:
        return self.computer_on_turn and self.number == self.turn

    @property
    def is_crowded(self) -> bool:
        """Whether there are too many players to send all their cards with every page."""
        return len(self.setup.players) > 8

    @property
    def address(self) -> str:
        """The address that shows this screen again."""
        if self.entered:
            return f"{self.url}?seat={self.number}&dice={self.entered_text}"
        chosen = not self.shows_result and (self.turn is None or self.number != self.usual)
        return f"{self.url}?seat={self.number}" if chosen else self.url

    @property
    def record_text(self) -> str:
        return record.dumps(self.game)

    @property
    def entered_text(self) -> str:
        return "".join(map(str, self.entered or ()))

    @cached_property
    def cells(self) -> list[Cell]:
        """By the index of each place."""
        card = self.card
        cells = [
            Cell("closed") if points is None else Cell("filled", points) for points in card.points
        ]
        if not self.can_play:
            for place in self.seat.open() if self.is_computer else ():
                cells[place.index] = Cell("waiting")
            return cells
        if self.dice:
            for place, offer in self.seat.offers(self.dice).items():
                zero = Cell("zero", 0, (0,), offer.scratch_only)
                cells[place.index] = Cell("offer", offer.points) if offer.points else zero
        else:
            for place in self.seat.open():
                cells[place.index] = (
                    Cell("waiting") if self.virtual else Cell("pick", 0, card.values(place))
                )
        return cells

    @property
    def column_sums(self) -> list[Sums]:
        return [self.card.sums(column) for column in self.rules.columns]

    @property
    def others_dice(self) -> Hand | None:
        """What the player on turn has rolled, where this screen has no dice to hold."""
        if self.turn is None or (self.dice and self.can_play):
            return None
        return self.game.seats[self.turn].turn.dice

    @property
    def computer_has_scored(self) -> bool:
        move = self.last_move
        by_computer = isinstance(move, Score) and self.setup.players[move.player].computer
        return bool(by_computer) and self.turn is not None

    @property
    def uses_table(self) -> bool:
        """Whether this game needs the coach's table for its rules."""
        return self.rules.solved and (
            self.setup.coach or any(p.computer for p in self.setup.players)
        )

    @property
    def scratchable(self) -> list[Place]:
        return self.seat.open() if self.can_play else []

    @property
    def undo_point(self) -> UndoPoint | None:
        """What Undo would take back."""
        if self.setup.abandoned:
            return None
        return (
            self.game.latest_undo_point()
            if self.own is None
            else self.game.seats[self.own].undo_point
        )

    @property
    def undo_text(self) -> narration.Phrase | None:
        return (
            narration.describe_undo_point(self.game, self.undo_point) if self.undo_point else None
        )

    @property
    def others_score(self) -> narration.Phrase | None:
        """What a computer or another phone has just written, unless Undo names it already."""
        move = self.last_move
        point = self.game.seats[move.player].undo_point if isinstance(move, Score) else None
        return (
            narration.describe_undo_point(self.game, point)
            if point and point is not self.undo_point
            else None
        )

    @property
    def just_won(self) -> bool:
        return self.shows_result and isinstance(self.last_move, Score)

    @property
    def cheer(self) -> str:
        """A word for the latest move, if it made a Yahtzee or a bonus."""
        move = self.last_move
        if (
            not isinstance(move, Score)
            or (point := self.game.seats[move.player].undo_point) is None
        ):
            return ""
        card, column = self.game.seats[move.player].card, point.place.column
        if len(card.jokers) > len(point.card.jokers) or (
            point.place.box.yahtzee and card[point.place]
        ):
            return gettext(self.rules.cheer)
        if card.sums(column).bonus and not point.card.sums(column).bonus:
            return gettext("Bonus!")
        return ""

    @property
    def speech(self) -> str:
        if self.entered:
            return ", ".join(map(str, self.entered)) + ". " + gettext("Choose a box")
        return narration.latest_news(self.game, self.own)
