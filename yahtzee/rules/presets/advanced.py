"""Advanced: five columns of twelve boxes."""

from dataclasses import replace

from yahtzee.dice import five_alike
from yahtzee.i18n import N_
from yahtzee.rules.model import Bonus, Box, Column, Rules
from yahtzee.rules.patterns import best_alike, in_a_row, three_and_two
from yahtzee.rules.presets import boxes

LOWER = (
    Box(
        "straight",
        N_("Straight"),
        N_("Five faces in a row. Add them up, and 30 is added."),
        lambda dice: sum(dice) if in_a_row(dice, 5) else 0,
        example=(2, 3, 4, 5, 6),
        addition=30,
    ),
    replace(
        boxes.FULL_HOUSE,
        short=N_("Full"),
        explanation=N_("Three of one face and two of another. Add up all five, and 30 is added."),
        count=lambda dice: sum(dice) if three_and_two(dice) else 0,
        addition=30,
    ),
    Box(
        "four_of_a_kind",
        N_("Poker"),
        N_("Four equal dice. Add up those four, and 20 is added."),
        lambda dice: best_alike(dice, 4),
        example=(4, 4, 4, 4, 2),
        addition=20,
    ),
    Box(
        "minimum",
        N_("Minimum"),
        N_("Add up all five. It must be lower than this column’s maximum."),
        sum,
        example=(2, 1, 4, 4, 3),
        short=N_("Min"),
        below="maximum",
    ),
    Box(
        "maximum",
        N_("Maximum"),
        N_("Add up all five. It must be higher than this column’s minimum."),
        sum,
        example=(4, 5, 4, 6, 2),
        short=N_("Max"),
        above="minimum",
    ),
    replace(
        boxes.YAHTZEE,
        explanation=N_("Five equal dice. Add them up, and 50 is added."),
        count=lambda dice: sum(dice) if five_alike(dice) else 0,
        addition=50,
    ),
)

COLUMNS = (
    Column("down", N_("Down"), N_("Filled from the top, scratches too."), order="down"),
    Column("up", N_("Up"), N_("Filled from the bottom, scratches too."), order="up"),
    Column("free", N_("Free"), N_("Filled in any order.")),
    Column(
        "first_roll",
        N_("1st roll"),
        N_("Only the dice of a turn’s first roll. Counts twice."),
        multiplier=2,
        first_roll=True,
    ),
    Column(
        "announced",
        N_("Announced"),
        N_("Only the box that you announce after the first roll. Counts three times."),
        multiplier=3,
        first_roll=True,
        announced=True,
    ),
)

ADVANCED = Rules(
    id="advanced",
    name=N_("Advanced"),
    tagline=N_("5 columns · 60 boxes"),
    summary=N_("Five columns of 12 boxes, each with a rule of its own: 60 turns."),
    upper=boxes.UPPER,
    lower=LOWER,
    columns=COLUMNS,
    bonus=Bonus(at=60, doubles=True),
    notes=(
        N_("Announce once, before the second roll. The turn must then end in that box."),
        N_("Scoring in the announced column straight after the first roll counts as announcing."),
        N_("After a second roll, the last two columns take only a 0, unless you announced."),
        N_("A minimum or maximum that is empty or 0 sets no limit for the other."),
        N_("With real dice the app trusts the table: the last two columns take points directly."),
    ),
)
