"""Basic: 13 boxes and no bonus."""

from yahtzee.i18n import N_
from yahtzee.rules.model import Rules
from yahtzee.rules.presets import boxes

BASIC = Rules(
    id="basic",
    name=N_("Basic"),
    tagline=N_("13, no bonus"),
    summary=N_("The simplest card: 13 boxes and no bonus, for 1 to 4 players."),
    upper=boxes.UPPER,
    lower=(
        boxes.THREE_OF_A_KIND,
        boxes.FOUR_OF_A_KIND,
        boxes.FULL_HOUSE,
        boxes.SMALL_STRAIGHT,
        boxes.LARGE_STRAIGHT,
        boxes.YAHTZEE,
        boxes.CHANCE,
    ),
    max_players=4,
    virtual_dice=True,
)
