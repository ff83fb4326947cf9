"""Positions and whole games for the coach's tests."""

from collections import Counter
from functools import cache
from itertools import count, product

from yahtzee import Game, Score
from yahtzee.coach import computer
from yahtzee.coach.values import files
from yahtzee.moves import Join, Total

SOLVED = [*files.EXACT, "forced_yatzy"]


def ending(rules, *empty, **points):
    """Ada's card with only these boxes empty. The rest hold the given points, or 0.

    On a card with several columns a box is named as "column.box", or in `points` as column_box.
    """
    game = Game.new(rules, ["Ada"])
    for column in game.rules.columns:
        for box in game.rules.boxes[:: -1 if column.order == "up" else 1]:
            name = f"{column.id}.{box.id}" if column.name else box.id
            if name not in empty:
                written = points.get(name.replace(".", "_"), 0)
                game = game.play(Score(0, box.id, column.id, written))
    return game


def duel(solo, *totals):
    """Ada's game, with rivals who have finished on these totals."""
    for seat, total in enumerate(totals, 1):
        solo = solo.play(Join(seat, ("Bledar", "Chiara", "Dritë")[seat - 1])).play(
            Total(seat, total)
        )
    return solo


TYPED = {"boxes": [{"id": "sixes", "face": 6}, {"id": "evens", "typed": True}]}


def self_play(rules, seed, *strengths):
    game, moves = Game.new(rules, ["Ada", "Bledar"][: len(strengths)]), count()
    while (seat := game.turn) is not None:
        game = game.play(computer.move(game, seat, strengths[seat], f"{seed} {next(moves)}"))
    return game


@cache
def throws(held, count):
    hands = (tuple(sorted(held + more)) for more in product(range(1, 7), repeat=count - len(held)))
    return [(hand, times / 6 ** (count - len(held))) for hand, times in Counter(hands).items()]
