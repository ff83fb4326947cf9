"""The immutable game: who plays, and each seat's card and dice."""

from yahtzee.game.game import Game, Start

__all__ = ["Game", "Start"]
