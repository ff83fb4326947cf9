"""The chance of making each open box, for a player who goes for that box alone."""

from functools import lru_cache

from yahtzee.coach import holds
from yahtzee.coach.holds import DICE, ROLLS, SORTED_HANDS
from yahtzee.dice import FACES, Hand
from yahtzee.game.seat import Seat
from yahtzee.rules.box import Box
from yahtzee.rules.model import Column, Place

# An upper box counts as made with this many of its face, which is what the bonus takes.
UPPER_DICE = 3


@lru_cache(maxsize=256)
def _chances(box: Box, allowed: tuple[int, ...], jokers: tuple[bool, ...]) -> list[list[float]]:
    """By rolls left, the chance from each hand. Before the first roll there is just one."""
    least = max(UPPER_DICE * box.face, 1)
    hands = [
        float((points := box.score(hand)) >= least and points in allowed) for hand in SORTED_HANDS
    ]
    for face, made in zip(FACES, jokers, strict=False):
        hands[holds.index([face] * DICE)] = float(made)
    chances = [hands]
    for _ in range(ROLLS - 1):
        chances.append(holds.chosen(holds.rolled(chances[-1])))
    return chances


def odds(seat: Seat, dice: Hand | None = None, rolls: int = 0) -> dict[Place, float]:
    """With these dice on the table after so many rolls, or before the turn's first."""
    card, found = seat.card, {}
    alike = [(face,) * DICE for face in FACES] if card.takes_jokers else []
    for place in [seat.turn.announced] if seat.turn.announced else card.open():
        jokers = tuple(
            place in card.open(five) and card.would_score(place, five) > 0 for five in alike
        )
        chances = _chances(place.box, card.values(place), jokers)
        column, rerolls = place.column, ROLLS - max(rolls, 1)
        if column.takes and place is not seat.turn.announced:
            if rolls > 1:
                found[place] = 0.0
                continue
            rerolls = rerolls if column.takes == "announced" else 0
        found[place] = (
            chances[rerolls][holds.index(dice)] if dice else holds.rolled(chances[rerolls])[-1]
        )
    return found


def by_box(seat: Seat, dice: Hand | None, rolls: int) -> dict[tuple[Box, float], list[Column]]:
    """The chances above 0 in the card's order, each with the columns in which it holds."""
    found, boxes = odds(seat, dice, rolls), seat.card.rules.boxes
    columns: dict[tuple[Box, float], list[Column]] = {}
    for place in sorted(found, key=lambda place: boxes.index(place.box)):
        if found[place]:
            columns.setdefault((place.box, found[place]), []).append(place.column)
    return columns
