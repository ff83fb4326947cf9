"""Moves that bring a game to where a test begins."""

from tests.browser.support.player import UPPER
from yahtzee import definition_of
from yahtzee.rules import codes, find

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


# A card with a box of each kind, and Ada's points and Ben's. With her bonus, she wins 99 to 61.
SHORT_GAME = {"sixes": (18, 12), "full_house": (25, 25), "chance": (21, 24)}
_BOXES = [box for box in definition_of("official")["boxes"] if box["id"] in SHORT_GAME]
SHORT_CARD = codes.encode(find({"boxes": _BOXES, "bonus": {"at": 18, "points": 35}}))
