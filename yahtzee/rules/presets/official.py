"""Official: the printed pad, with its bonus and forced jokers."""

from yahtzee.i18n import N_
from yahtzee.rules.model import Bonus, Joker, Rules
from yahtzee.rules.presets.basic import BASIC

OFFICIAL = Rules(
    id="official",
    name=N_("Official"),
    tagline=N_("With jokers"),
    summary=N_("The printed pad: 13 boxes, a bonus, and jokers for further Yahtzees."),
    upper=BASIC.upper,
    lower=BASIC.lower,
    bonus=Bonus(at=63, points=35),
    joker=Joker(box="yahtzee", extra=100),
    notes=(
        N_("Once Yahtzee is filled, five equal dice are a joker: 100 extra if that box holds 50."),
        N_("A joker must go in its own upper box if that is empty."),
        N_("Otherwise it goes in a lower box, where full house and the straights pay in full."),
        N_("Only when no lower box is left does it go in another upper box, for 0."),
        N_("With real dice, tap “Another Yahtzee” to enter a joker."),
    ),
)
