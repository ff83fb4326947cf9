"""Yatzy: the Nordic card."""

from dataclasses import replace

from yahtzee.dice import Hand
from yahtzee.i18n import N_
from yahtzee.rules.model import Bonus, Box, Rules
from yahtzee.rules.patterns import alike, best_alike, three_and_two
from yahtzee.rules.presets import boxes


def _two_pairs(dice: Hand) -> int:
    pairs = alike(dice, 2)
    return 2 * sum(pairs) if len(pairs) == 2 else 0


def _exactly(box: Box, straight: Hand, explanation: str) -> Box:
    return replace(
        box,
        explanation=explanation,
        count=lambda dice: sum(dice) if tuple(sorted(dice)) == straight else 0,
        example=straight,
    )


YATZY = Rules(
    id="yatzy",
    name=N_("Yatzy"),
    tagline=N_("Nordic, 15"),
    summary=N_("The Nordic card: 15 boxes, with pairs, where only the matching dice count."),
    upper=boxes.UPPER,
    lower=(
        Box(
            "one_pair",
            N_("One pair"),
            N_("Two equal dice. Add up the highest pair."),
            lambda dice: best_alike(dice, 2),
            example=(6, 6, 3, 3, 1),
            hint=N_("2 dice"),
        ),
        Box(
            "two_pairs",
            N_("Two pairs"),
            N_("Two different pairs. Add up those four dice."),
            _two_pairs,
            example=(6, 6, 3, 3, 1),
            hint=N_("4 dice"),
        ),
        replace(
            boxes.THREE_OF_A_KIND,
            explanation=N_("Three equal dice. Add up those three."),
            count=lambda dice: best_alike(dice, 3),
            hint=N_("3 dice"),
        ),
        replace(
            boxes.FOUR_OF_A_KIND,
            explanation=N_("Four equal dice. Add up those four."),
            count=lambda dice: best_alike(dice, 4),
            hint=N_("4 dice"),
        ),
        _exactly(boxes.SMALL_STRAIGHT, (1, 2, 3, 4, 5), N_("Exactly 1-2-3-4-5.")),
        _exactly(boxes.LARGE_STRAIGHT, (2, 3, 4, 5, 6), N_("Exactly 2-3-4-5-6.")),
        replace(
            boxes.FULL_HOUSE,
            explanation=N_("Three of one face and two of another. Add up all five."),
            count=lambda dice: sum(dice) if three_and_two(dice) else 0,
            hint=boxes.SUM,
        ),
        boxes.CHANCE,
        replace(boxes.YAHTZEE, name=N_("Yatzy")),
    ),
    bonus=Bonus(at=63, points=50),
    cheer=N_("Yatzy!"),
)
