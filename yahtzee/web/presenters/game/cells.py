"""How each box of a card looks, and what a tap on it does."""

from typing import Literal, NamedTuple

from yahtzee.dice import Hand
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.rules.model import Place
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game import narration


class Cell(NamedTuple):
    state: Literal["filled", "closed", "waiting", "pick", "offer", "zero"]
    points: int = 0
    values: tuple[int, ...] = ()  # what its picker offers
    late: bool = False  # its column wanted the first roll
    announcing: Literal["", "announceable", "announced"] = ""
    mark: str = ""  # which follows a written number

    @property
    def text(self) -> str:
        return f"{self.points}{self.mark}" if self.state in ("filled", "offer", "zero") else ""

    @property
    def classes(self) -> str:
        if self.state == "filled" and not self.points:
            return "filled scratched"
        return " ".join(filter(None, (self.state, "late" * self.late, self.announcing)))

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


CLOSED, WAITING = Cell("closed"), Cell("waiting")
TOO_LATE = Cell("zero", 0, (0,), late=True)


def written(card: Card) -> list[Cell]:
    """By the index of each place, with every empty one closed."""
    cells = [CLOSED if points is None else Cell("filled", points) for points in card.shown]
    for index in card.wins.union(dict(card.box_adjustments)):
        cells[index] = cells[index]._replace(mark=narration.mark(card, card.rules.places[index]))
    return cells


def picker(card: Card, place: Place) -> Cell:
    """A typed box has a number pad, and beside it only the scratch."""
    return Cell("pick", 0, (0,) if place.box.typed else card.values(place))


def offers(seat: Seat, dice: Hand, roll: int) -> dict[Place, Cell]:
    """The open boxes, with what these dice would write."""
    cells = {
        place: TOO_LATE if seat.is_too_late(place, seat.turn.rolls) else picker(seat.card, place)
        for place in seat.open(dice)
        if place.box.typed
    }
    for place, offer in seat.offers(dice, roll).items():
        zero = TOO_LATE if offer.scratch_only else Cell("zero", 0, (0,))
        cells[place] = Cell("offer", offer.points) if offer.points else zero
    return cells
