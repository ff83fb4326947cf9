"""What the game's screen shows, worked out once for its templates."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from flask import request, url_for

from yahtzee import record
from yahtzee.dice import Hand
from yahtzee.game.card import Sums
from yahtzee.game.seat import UndoPoint
from yahtzee.moves import Roll, Score, Total
from yahtzee.rules.model import Place
from yahtzee.store.games import DeviceGame
from yahtzee.web.context import has_server, profile
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import parcels
from yahtzee.web.presenters.badges import Badge, of_game
from yahtzee.web.presenters.game import cells, narration
from yahtzee.web.presenters.game.cells import Cell
from yahtzee.web.presenters.game.shown_card import (
    is_computers_turn,
    kept_elsewhere,
    shown_seat,
    turn_here,
)

PAD_SEATS = 8
PAD_BOXES = 240  # more would make every tap slow


def dice_order(dice: Hand | None, count: int) -> list[int]:
    """The dice's positions, in the order in which this device shows them."""
    return sorted(range(count), key=dice.__getitem__ if dice and profile().sorted_dice else None)


def held_faces(dice: Hand, held: Iterable[int]) -> list[int]:
    return sorted(dice[at] for at in held)


class GameScreen:
    def __init__(
        self,
        stored: DeviceGame,
        seat: int | None = None,
        entered: Hand | None = None,
        entered_rolls: int | None = None,
    ) -> None:
        self.stored = stored
        game = self.game = stored.game
        self.rules, self.setup = game.rules, game.setup
        self.own = stored.own_seat
        self.elsewhere = frozenset[int]()
        if self.own is not None and not has_server() and not game.finished:
            self.elsewhere = kept_elsewhere(game, self.own)
        self.turn = turn_here(game, self.elsewhere)
        self.own_turn = self.turn is not None and self.turn == self.own
        shown = shown_seat(game, self.own, asked=seat)
        self.shows_result = shown is None
        self.number = game.setup.order[0] if shown is None else shown
        self.name = self.setup.name(self.number)
        # A card that is neither on turn nor the phone's own asks before a write.
        is_at_home = self.number in (self.turn, self.own) and self.number not in self.elsewhere
        self.is_visit = self.turn is not None and not is_at_home
        self.seat = game.seats[self.number]
        self.card = self.seat.card
        self.is_computer = bool(self.setup.players[self.number].computer)
        self.can_play = not (
            self.setup.abandoned or self.number in self.setup.left or self.is_computer
        )
        rolled = self.seat.turn.dice
        self.can_score = self.can_play and not self.card.full and self.turn is not None
        self.entered = entered if self.can_score and not rolled else None
        self.entered_rolls = entered_rolls if self.entered else None
        self.dice = rolled or self.entered
        # A turn ends with the kind of dice that it began with, whatever the setting says by then.
        to_roll = self.setup.virtual_dice and not self.seat.turn.announced and not self.entered
        self.virtual = bool(rolled) or to_roll
        self.profile = profile()
        self.hides_totals = self.profile.hide_totals and self.turn is not None
        self.url = self.link("play.show")
        self.computer_on_turn = is_computers_turn(game)
        self.last_move = game.moves[-1] if len(game.moves) else None

    def link(self, endpoint: str, **values: Any) -> str:
        return url_for(endpoint, game_id=self.game.id, **values)

    def dialog_link(self, name: str) -> str:
        return self.link("dialogs.plain", name=name, seat=self.number)

    def hint_link(self, roll: int | None = None) -> str:
        entered = {"dice": self.entered_text, "filled": self.card.filled} if self.entered else {}
        rolls = self.entered_rolls
        return self.link("coach.hint", seat=self.number, rolls=rolls, roll=roll, **entered)

    @cached_property
    def badges(self) -> list[Badge]:
        """By seat."""
        return of_game(self.game)

    @cached_property
    def chances(self) -> list[float]:
        """Each seat's chance of winning, or none."""
        if not self.setup.coach or self.hides_totals or self.elsewhere:
            return []
        from yahtzee.web.presenters import coach  # here, so that a plain card starts sooner

        return coach.shown_chances(self.game)

    @property
    def pad(self) -> list["GameScreen"]:
        """The cards side by side on a wide screen. Of too many, those around the shown one."""
        order = self.setup.order
        count = min(PAD_SEATS, max(PAD_BOXES // len(self.rules.places), 1))
        at = order.index(self.number) if self.number in order else 0
        first = max(min(at - 1, len(order) - count), 0) if count > 1 else at
        seats = order[first : first + count]
        return [self if seat == self.number else GameScreen(self.stored, seat) for seat in seats]

    @property
    def hands_in(self) -> bool:
        """Whether the phone's own card is full and is shown as a code, for another to collect."""
        is_ready = bool(self.elsewhere) and self.number == self.own and self.card.full
        return is_ready and "seat" not in request.args and bool(self.ways.codes)

    @cached_property
    def ways(self) -> parcels.Ways:
        return parcels.of_game(self.game.id)

    @property
    def missing_cards(self) -> list[int]:
        playing = () if self.game.finished else self.setup.playing
        return [seat for seat in playing if not self.game.seats[seat].card.full]

    @property
    def round(self) -> int:
        if self.own is None or not self.elsewhere:
            return self.game.round
        return min(self.game.seats[self.own].card.filled + 1, len(self.rules.places))

    @property
    def asks_rolls(self) -> bool:
        """Whether a picker lets the table say how many rolls its real dice took."""
        return self.rules.saves_rolls and self.can_score and not (self.virtual or self.dice)

    @property
    def shows_computers_turn(self) -> bool:
        return self.computer_on_turn and self.number == self.turn

    @property
    def has_had_totals(self) -> bool:
        """Also if they have all been undone, so that they can be written again."""
        return any(isinstance(move, Total) for move in self.game.moves)

    @property
    def is_crowded(self) -> bool:
        """Whether there are too many players to send all their cards with every page."""
        return len(self.setup.order) > 8

    @property
    def address(self) -> str:
        """The address that shows this screen again."""
        if self.entered:
            hand = f"dice={self.entered_text}&filled={self.card.filled}"
            rolls = f"&rolls={self.entered_rolls}" if self.entered_rolls else ""
            return f"{self.url}?seat={self.number}&{hand}{rolls}"
        is_usual = self.shows_result or self.number == shown_seat(self.game, self.own)
        return self.url if is_usual else f"{self.url}?seat={self.number}"

    @property
    def record_text(self) -> str:
        return record.dumps(self.game)

    @property
    def entered_text(self) -> str:
        return "".join(map(str, self.entered or ()))

    @cached_property
    def cells(self) -> list[Cell]:
        """By the index of each place."""
        shown = cells.written(self.card)
        for place, cell in self._open_cells().items():
            shown[place.index] = cell
        for place in self.announceable:
            shown[place.index] = shown[place.index]._replace(announcing="announceable")
        if place_announced := self.seat.turn.announced:
            at = place_announced.index
            shown[at] = shown[at]._replace(announcing="announced")
        return shown

    @property
    def announceable(self) -> list[Place]:
        """Virtual dice are rolled first."""
        has_dice = self.seat.turn.rolls or not self.virtual
        is_own = self.can_score and not (self.is_visit or self.entered)
        return self.seat.announceable() if is_own and has_dice else []

    def _open_cells(self) -> dict[Place, Cell]:
        if not self.can_score:
            return dict.fromkeys(self.seat.open() if self.is_computer else (), cells.WAITING)
        if self.dice:
            return cells.offers(self.seat, self.dice, self.entered_rolls or 0)
        if self.virtual:
            return dict.fromkeys(self.seat.open(), cells.WAITING)
        return {place: cells.picker(self.card, place) for place in self.seat.open()}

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
        return self.rules.has_coach and (
            self.setup.coach or any(p.computer for p in self.setup.players)
        )

    @property
    def scratchable(self) -> list[Place]:
        return self.seat.open() if self.can_score else []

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
    def last_score(self) -> UndoPoint | None:
        """The game's latest move, if it wrote a score."""
        move = self.last_move
        return self.game.seats[move.player].undo_point if isinstance(move, Score) else None

    @property
    def others_score(self) -> UndoPoint | None:
        """What a computer or another phone has just written, unless Undo names it already."""
        return self.last_score if self.last_score is not self.undo_point else None

    def earned_bonus(self, point: UndoPoint) -> bool:
        if point.place is None:
            return False
        card, column = self.game.seats[point.move.player].card, point.place.column
        return bool(card.sums(column).bonus and not point.card.sums(column).bonus)

    @property
    def just_won(self) -> bool:
        return self.shows_result and isinstance(self.last_move, Score)

    @property
    def cheer(self) -> str:
        """A word for the latest move, if it made a Yahtzee or a bonus."""
        if isinstance(self.last_move, Roll):
            return narration.cheer_for_roll(self.game)
        if (point := self.last_score) is None or point.place is None:
            return ""
        card = self.game.seats[point.move.player].card
        is_joker = len(card.jokers) > len(point.card.jokers)
        if is_joker or (point.place.box.yahtzee and card[point.place]):
            return gettext(self.rules.words.cheer)
        return gettext("Bonus!") if self.earned_bonus(point) else ""

    @property
    def sound(self) -> str:
        """The name of the latest move's."""
        if self.just_won:
            return "win"
        return "bonus" if self.cheer else "score" if self.last_score else ""

    @property
    def throw(self) -> str:
        """The seed of the latest move's throw, if it was a roll. It is the same on every screen."""
        return (self.last_move.id or "") if isinstance(self.last_move, Roll) else ""

    @property
    def rival(self) -> "GameScreen | None":
        """The card that a phone on its side shows too: the leader's, or the runner-up's."""
        seats = self.setup.playing if self.hides_totals else self.game.ranking
        others = (seat for seat in seats if seat != self.number and seat not in self.elsewhere)
        return next((GameScreen(self.stored, seat) for seat in others), None)

    @property
    def tip(self) -> str:
        """What to do, until this phone has written its first score."""
        if self.card.filled or self.undo_point or self.is_visit or not self.can_score:
            return ""
        if self.virtual and self.seat.rolls_left:
            return gettext("Tap dice to keep them") if self.dice else ""
        return gettext("Tap a box")

    @property
    def speaks_aloud(self) -> bool:
        return self.profile.speak and not self.entered and not isinstance(self.last_move, Roll)

    @property
    def speech(self) -> str:
        if self.entered:
            return ", ".join(map(str, self.entered)) + ". " + gettext("Choose a box")
        return narration.latest_news(self.game, self.own, self.turn)
