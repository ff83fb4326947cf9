"""Moves that bring a game to where a test begins."""

from tests.browser.support.player import UPPER

BASIC_BUT_CHANCE = (
    *UPPER,
    *("three_of_a_kind", "four_of_a_kind", "full_house"),
    *("small_straight", "large_straight", "yahtzee"),
)


def score(seat, box, points, column="main"):
    return {"type": "score", "player": seat, "column": column, "box": box, "points": points}


def roll(seat, *dice):
    return {"type": "roll", "player": seat, "dice": dice}


def only_chance_left(players):
    """On Basic or Official cards, with everything else scratched."""
    return [score(seat, box, 0) for box in BASIC_BUT_CHANCE for seat in range(players)]
