"""Games to measure with."""

import random

from yahtzee import Game, Roll, Score
from yahtzee.dice import Hand
from yahtzee.rules import RulesLike

NAMES = ("Ada", "Bledar", "Chiara", "Dritë")


def new(rules: RulesLike, players: int) -> Game:
    names = [NAMES[seat] if seat < len(NAMES) else f"Guest {seat}" for seat in range(players)]
    return Game.new(rules, names, virtual_dice=False)


def hand(game: Game, chance: random.Random) -> Hand:
    return tuple(chance.randint(1, 6) for _ in range(game.rules.dice))


def next_score(game: Game, chance: random.Random, dice: Hand | None = None) -> Score:
    """The best box for one throw, as typed points."""
    seat = game.turn or 0
    offers = game.seats[seat].offers(dice or hand(game, chance))
    place = max(offers, key=lambda place: offers[place].points / place.box.values[-1])
    points = offers[place].points if offers[place].points in place.box.values else 0
    return Score(seat, place.box.id, place.column.id, points)


def played(game: Game, turns: int, chance: random.Random, rolls: int = 0) -> Game:
    """So many turns later, or at its end."""
    for _ in range(turns):
        if (seat := game.turn) is None:
            break
        for _ in range(rolls):
            game = game.play(Roll(seat, hand(game, chance)))
        score = next_score(game, chance, game.seats[seat].turn.dice)
        from_dice = rolls and score.points
        game = game.play(Score(seat, score.box, score.column) if from_dice else score)
    return game
