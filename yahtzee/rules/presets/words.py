"""What is said of each preset, beside its definition. House rules borrow these names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from yahtzee import limits
from yahtzee.i18n import N_, NC_

# By id, unless a preset has a name of its own for it.
BOXES: dict[str, str] = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "one_pair": N_("One pair"),
    "two_pairs": N_("Two pairs"),
    "three_pairs": N_("Three pairs"),
    "three_of_a_kind": N_("3 of a kind"),
    "four_of_a_kind": N_("4 of a kind"),
    "five_of_a_kind": N_("5 of a kind"),
    "full_house": N_("Full house"),
    "villa": NC_("box", "Villa"),
    "tower": NC_("box", "Tower"),
    "straight": NC_("box", "Straight"),
    "small_straight": N_("Small straight"),
    "large_straight": N_("Large straight"),
    "full_straight": N_("Full straight"),
    "minimum": N_("Minimum"),
    "maximum": N_("Maximum"),
    "yahtzee": N_("Yahtzee"),
    "second_yahtzee": N_("2nd Yahtzee"),
    "chance": NC_("box", "Chance"),
}
SHORT_BOXES = {"full_house": NC_("box", "Full"), "minimum": N_("Min"), "maximum": N_("Max")}
COLUMNS = {
    "main": NC_("column", "Main"),
    "down": NC_("column", "Down"),
    "up": NC_("column", "Up"),
    "free": NC_("column", "Free"),
    "first_roll": NC_("column", "1st roll"),
    "announced": NC_("column", "Announced"),
    "single": NC_("column", "Single"),
    "double": NC_("column", "Double"),
    "triple": NC_("column", "Triple"),
}


@dataclass(frozen=True)
class Words:
    name: str
    tagline: str = ""  # which pad it is
    boxes: Mapping[str, str] = field(default_factory=dict)
    cheer: str = N_("Yahtzee!")
    another: str = N_("Another Yahtzee")  # a joker
    with_another: str = N_("With another Yahtzee")
    max_players: int = limits.PLAYERS
    virtual_dice: bool = False  # whether a game starts with them


HOUSE = Words(N_("House rules"))

_YATZY = {"yahtzee": N_("Yatzy")}
_YAMB = {"four_of_a_kind": N_("Poker"), "yahtzee": N_("Yamb")}

# In the order in which they are offered.
PRESETS = {
    "classic": Words(NC_("rule set", "Classic"), N_("14 boxes, one for a second Yahtzee")),
    "official": Words(NC_("rule set", "Official"), N_("The pad in the Yahtzee box, with jokers")),
    "basic": Words(
        NC_("rule set", "Basic"), N_("13 boxes and no bonus"), max_players=4, virtual_dice=True
    ),
    "kniffel": Words(
        N_("Kniffel"),
        N_("The German pad"),
        {"yahtzee": N_("Kniffel")},
        cheer=N_("Kniffel!"),
        another=N_("Another Kniffel"),
        with_another=N_("With another Kniffel"),
    ),
    "yatzy": Words(N_("Yatzy"), N_("The Nordic pad, with pairs"), _YATZY, N_("Yatzy!")),
    "forced_yatzy": Words(
        N_("Forced Yatzy"), N_("The Nordic pad, filled from the top"), _YATZY, N_("Yatzy!")
    ),
    "maxi_yatzy": Words(
        N_("Maxi Yatzy"),
        N_("Six dice, 20 boxes, saved rolls"),
        {"yahtzee": N_("Maxi Yatzy")},
        N_("Yatzy!"),
    ),
    "generala": Words(
        N_("Generala"),
        N_("The South American pad, with more for a first roll"),
        {
            "four_of_a_kind": N_("Poker"),
            "yahtzee": N_("Generala"),
            "second_yahtzee": N_("Double Generala"),
        },
        N_("Generala!"),
    ),
    "advanced": Words(
        NC_("rule set", "Advanced"),
        N_("Five columns: down, up, free, 1st roll, announced"),
        {"four_of_a_kind": N_("Poker")},
    ),
    "triple": Words(NC_("rule set", "Triple"), N_("Three cards at once: ×1, ×2, ×3")),
    "yamb": Words(N_("Yamb"), N_("The Balkan pad, with four columns"), _YAMB, N_("Yamb!")),
    "yamb_six": Words(
        N_("Six-dice Yamb"), N_("Yamb with six dice, of which five count"), _YAMB, N_("Yamb!")
    ),
}


def for_house_rules(base: Words) -> Words:
    return replace(HOUSE, cheer=base.cheer, another=base.another, with_another=base.with_another)


# Pads of one name differ from country to country, so each rules page says which this is.
_YAMB_EDITION = N_(
    "Yamb differs from town to town. We play down, up, free and announced, with no other columns."
)
EDITIONS = {
    "classic": N_("We play with a box for a second Yahtzee, and without jokers."),
    "official": N_("We play the rules in the box, by which a joker must go in its own upper box."),
    "basic": N_("We play the 13 boxes alone, with no bonus and no jokers."),
    "kniffel": N_(
        "Editions differ on another Kniffel. We pay 50 extra, and the most that any box can score."
    ),
    "yatzy": N_("Some pads pay 25 as the bonus, or add the dice to a Yatzy. We pay 50 for each."),
    "forced_yatzy": N_("Some pads ask 63 for the bonus. We ask 42, since no box can be chosen."),
    "maxi_yatzy": N_("Some pads pay 50 as the bonus, or save no rolls. We pay 100, and save them."),
    "generala": N_("Tables differ on the straight. We also count 3-4-5-6-1, with the one on top."),
    "advanced": N_("We play five columns, and double each upper section that reaches 60."),
    "triple": N_(
        "Editions differ on jokers. We play the free joker, which may go in any empty box once all "
        "three Yahtzees are filled."
    ),
    "yamb": _YAMB_EDITION,
    "yamb_six": _YAMB_EDITION,
}
