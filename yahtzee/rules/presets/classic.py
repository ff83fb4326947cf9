"""Classic: a bonus, and a box for a second Yahtzee."""

from yahtzee.dice import five_alike
from yahtzee.i18n import N_
from yahtzee.rules.model import Bonus, Box, Rules
from yahtzee.rules.presets import boxes

SECOND_YAHTZEE = Box(
    "second_yahtzee",
    N_("2nd Yahtzee"),
    N_("Five equal dice again, once Yahtzee holds 50."),
    lambda dice: 100 if five_alike(dice) else 0,
    example=(2, 2, 2, 2, 2),
    needs="yahtzee",
    yahtzee=True,
)

CLASSIC = Rules(
    id="classic",
    name=N_("Classic"),
    tagline=N_("14 boxes · bonus 35"),
    summary=N_("14 boxes, a bonus for the upper section, and 100 for a second Yahtzee."),
    upper=boxes.UPPER,
    lower=(
        boxes.SMALL_STRAIGHT,
        boxes.LARGE_STRAIGHT,
        boxes.THREE_OF_A_KIND,
        boxes.FOUR_OF_A_KIND,
        boxes.FULL_HOUSE,
        boxes.YAHTZEE,
        SECOND_YAHTZEE,
        boxes.CHANCE,
    ),
    bonus=Bonus(at=63, points=35),
    notes=(N_("The second Yahtzee takes a turn like any box, so it is usually scratched."),),
)
