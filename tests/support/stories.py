"""Short ways to say what happened at the table."""

from functools import reduce

import pytest

from yahtzee import Game, Refused, Roll, Score

ADA, BLEDAR, CHIARA = 0, 1, 2
NAMES = ("Ada", "Bledar", "Chiara")
THREE_OF_EACH = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}


def dice(faces):
    """dice("33555") is a full house."""
    return tuple(map(int, faces))


def table(rules="classic", players=1, **options):
    return Game.new(rules, NAMES[:players], **options)


def play(game, *moves):
    return reduce(Game.play, moves, game)


def roll(faces, held=(), player=ADA):
    return Roll(player, dice(faces), held)


def write(game, player=ADA, column=None, **points):
    """Type points into boxes, in the order given."""
    return play(game, *(Score(player, box, column, value) for box, value in points.items()))


def enter(game, box, faces, column=None):
    """Ada taps in the faces of her real dice."""
    return game.play(Score(ADA, box, column, dice=dice(faces)))


def finish(game, *players):
    """Scratch whatever is still empty: on these cards, or on all."""
    for player in players or game.setup.playing:
        while places := game.seats[player].open():
            game = game.play(Score(player, places[0].box.id, places[0].column.id, 0))
    return game


def written(game, box, column=None, player=ADA):
    return game.seats[player].card[game.rules.place(box, column)]


def refusal(action, *arguments, **named):
    """The error that this call must raise."""
    with pytest.raises(Refused) as caught:
        action(*arguments, **named)
    return caught.value


def why_not(game, move):
    return refusal(game.play, move).code
