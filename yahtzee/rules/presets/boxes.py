"""The boxes that several rule sets share."""

from yahtzee.dice import five_alike
from yahtzee.i18n import N_
from yahtzee.rules.model import Box
from yahtzee.rules.patterns import alike, in_a_row, three_and_two

SUM = N_("sum")


def _upper(face: int, box: str, name: str, explanation: str) -> Box:
    example = (face, face, face, face % 6 + 1, (face + 2) % 6 + 1)
    return Box(box, name, explanation, lambda dice: face * dice.count(face), example, face=face)


UPPER = (
    _upper(1, "ones", N_("Ones"), N_("Add up the dice that show one.")),
    _upper(2, "twos", N_("Twos"), N_("Add up the dice that show two.")),
    _upper(3, "threes", N_("Threes"), N_("Add up the dice that show three.")),
    _upper(4, "fours", N_("Fours"), N_("Add up the dice that show four.")),
    _upper(5, "fives", N_("Fives"), N_("Add up the dice that show five.")),
    _upper(6, "sixes", N_("Sixes"), N_("Add up the dice that show six.")),
)
THREE_OF_A_KIND = Box(
    "three_of_a_kind",
    N_("3 of a kind"),
    N_("At least three equal dice. Add up all five."),
    lambda dice: sum(dice) if alike(dice, 3) else 0,
    example=(5, 5, 5, 2, 4),
    hint=SUM,
)
FOUR_OF_A_KIND = Box(
    "four_of_a_kind",
    N_("4 of a kind"),
    N_("At least four equal dice. Add up all five."),
    lambda dice: sum(dice) if alike(dice, 4) else 0,
    example=(5, 5, 5, 5, 4),
    hint=SUM,
)
FULL_HOUSE = Box(
    "full_house",
    N_("Full house"),
    N_("Three of one face and two of another."),
    lambda dice: 25 if three_and_two(dice) else 0,
    example=(3, 3, 5, 5, 5),
)
SMALL_STRAIGHT = Box(
    "small_straight",
    N_("Small straight"),
    N_("Four faces in a row."),
    lambda dice: 30 if in_a_row(dice, 4) else 0,
    example=(3, 4, 5, 6, 1),
)
LARGE_STRAIGHT = Box(
    "large_straight",
    N_("Large straight"),
    N_("Five faces in a row."),
    lambda dice: 40 if in_a_row(dice, 5) else 0,
    example=(2, 3, 4, 5, 6),
)
YAHTZEE = Box(
    "yahtzee",
    N_("Yahtzee"),
    N_("Five equal dice."),
    lambda dice: 50 if five_alike(dice) else 0,
    example=(4, 4, 4, 4, 4),
    yahtzee=True,
)
CHANCE = Box(
    "chance", N_("Chance"), N_("Any dice. Add up all five."), sum, example=(2, 1, 5, 5, 2), hint=SUM
)
