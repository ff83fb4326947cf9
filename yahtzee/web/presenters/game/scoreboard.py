"""The cards that a TV shows. Unlike a GameScreen, they know no address of the game."""

from typing import NamedTuple

from yahtzee.game import Game
from yahtzee.game.card import Card, Sums
from yahtzee.rules.model import Place

SEATS = 8
COLUMNS = 20  # of all the cards together


class WatchedCard(NamedTuple):
    number: int
    card: Card
    column_sums: list[Sums]
    open: list[Place]


def cards(game: Game) -> list[WatchedCard]:
    """Everyone's. Of too many, half as many from the last to play on, beside the standings."""
    seats = game.setup.order
    room = max(min(SEATS, COLUMNS // len(game.rules.columns)), 2)
    if len(seats) > room and game.turn is None:
        seats = tuple(game.ranking[: room // 2])
    elif len(seats) > room:
        count = room // 2
        first = max(min(seats.index(game.turn) - (count > 1), len(seats) - count), 0)
        seats = seats[first : first + count]
    return [_card(game, seat) for seat in seats]


def _card(game: Game, number: int) -> WatchedCard:
    seat = game.seats[number]
    sums = [seat.card.sums(column) for column in game.rules.columns]
    return WatchedCard(number, seat.card, sums, [] if number in game.setup.left else seat.open())
