"""The chance of making each open box, for a player who goes for that box alone."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from yahtzee.coach.holds import lattice
from yahtzee.dice import Hand
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.rules.box import Box
from yahtzee.rules.model import Column, Place, Rules

USUAL_UPPER_DICE = 3
CERTAIN = 1 - 1e-9


def upper_dice(rules: Rules) -> int:
    """An upper box counts as made with so many of its face, which is what the bonus takes."""
    faces = sum(box.face for box in rules.upper)
    needed = ceil(rules.bonus.at / faces) if rules.bonus and faces else USUAL_UPPER_DICE
    return min(max(needed, 1), rules.counted)


class Goal(NamedTuple):
    box: Box
    least: int  # the fewest points from the dice that count as made
    allowed: tuple[int, ...]  # the points that the rest of the card allows
    jokers: tuple[tuple[Hand, bool], ...]  # each joker, and whether it makes the box

    def made(self, roll: int) -> list[float]:
        added, allowed = self.box.added_on(roll), set(self.allowed)
        hands = {
            dice: points >= self.least and points + added in allowed
            for dice, points in self.box.scores.items()
        }
        return [float(made) for made in (hands | dict(self.jokers)).values()]


def _goal(card: Card, place: Place) -> Goal:
    least = max(upper_dice(card.rules) * place.box.face, 1)
    jokers = tuple(
        (dice, place in card.open(dice) and card.would_score(place, dice) >= least)
        for dice in card.joker_hands
    )
    return Goal(place.box, least, card.values(place), jokers)


@lru_cache(maxsize=256)
def _chances(goal: Goal, rerolls: int, roll: int) -> list[float]:
    """From each hand of this roll."""
    holds = lattice(goal.box.dice)
    chances = later = goal.made(0)
    for each in range(roll + rerolls, roll - 1, -1):
        made = goal.made(each) if goal.box.added_on(each) else later
        if each == roll + rerolls:
            chances = made
        elif min(chances) < CERTAIN or made is not later:  # saved rolls can be many
            chances = holds.chosen(made, holds.rolled(chances))
    return chances


def odds(seat: Seat, dice: Hand | None = None, rolls: int = 0) -> dict[Place, float]:
    """With these dice after so many rolls, or before the turn's first. Typed boxes have none."""
    card, announced, found = seat.card, seat.turn.announced, {}
    holds, rerolls = lattice(card.rules.dice), max(seat.rolls_allowed - max(rolls, 1), 0)
    for place in [announced] if announced else card.open():
        if place.box.typed:
            continue
        if seat.is_too_late(place, rolls):
            found[place] = 0.0
            continue
        usable = 0 if place.column.takes == "first_roll" else rerolls
        chances = _chances(_goal(card, place), usable, max(rolls, 1))
        found[place] = chances[holds.index(dice)] if dice else holds.rolled(chances)[-1]
    return found


def by_box(seat: Seat, dice: Hand | None, rolls: int) -> dict[tuple[Box, float], list[Column]]:
    """The chances that are still open, in the card's order, each with its columns."""
    found, boxes = odds(seat, dice, rolls), seat.card.rules.boxes
    columns: dict[tuple[Box, float], list[Column]] = {}
    for place in sorted(found, key=lambda place: boxes.index(place.box)):
        if 0 < found[place] < CERTAIN:
            columns.setdefault((place.box, found[place]), []).append(place.column)
    return columns
