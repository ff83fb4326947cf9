"""Positions and whole games for the coach's tests."""

from itertools import count

from yahtzee import Game, Score
from yahtzee.coach import computer
from yahtzee.rules import RULES

SOLVED = [rules.id for rules in RULES.values() if rules.solved]


def ending(rules, *empty, **points):
    """Ada's card with only these boxes empty. The rest hold the given points, or 0."""
    game = Game.new(rules, ["Ada"])
    for box in game.rules.boxes:
        if box.id not in empty:
            game = game.play(Score(0, box.id, points=points.get(box.id, 0)))
    return game


def self_play(rules, seed, *strengths):
    game, moves = Game.new(rules, ["Ada", "Bledar"][: len(strengths)]), count()
    while (seat := game.turn) is not None:
        game = game.play(computer.move(game, seat, strengths[seat], f"{seed} {next(moves)}"))
    return game
