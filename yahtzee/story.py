"""How a game went."""

from collections.abc import Iterator
from typing import NamedTuple

from yahtzee.card import Card
from yahtzee.game import Game
from yahtzee.moves import Move, Score
from yahtzee.rules.values import Place


class Moment(NamedTuple):
    before: Game
    move: Move
    after: Game


def moments(game: Game) -> Iterator[Moment]:
    before = Game.begin(game.start)
    for move in game.moves:
        after = before.play(move)
        yield Moment(before, move, after)
        before = after


def race(game: Game, seat: int) -> list[int]:
    """A seat's total before its first turn and after each, with every box as it now stands."""
    written: dict[Place, int] = {}
    for number, move in enumerate(game.moves):
        if isinstance(move, Score) and move.player == seat:
            written[game.rules.place(move.box, move.column)] = number
    final, card, totals = game.seats[seat].card, Card.blank(game.rules), [0]
    for place in sorted(written, key=written.__getitem__):
        if (points := final[place]) is not None:
            card = card.write(place, points, joker=place.index in final.jokers)
            totals.append(card.total)
    return totals
