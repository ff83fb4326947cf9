"""The rule sets, as values."""

from collections.abc import Iterable

from yahtzee.dice import hand
from yahtzee.errors import Malformed, quote
from yahtzee.rules.model import Rules
from yahtzee.rules.presets.advanced import ADVANCED
from yahtzee.rules.presets.basic import BASIC
from yahtzee.rules.presets.classic import CLASSIC
from yahtzee.rules.presets.official import OFFICIAL
from yahtzee.rules.presets.yatzy import YATZY

RULES = {rules.id: rules for rules in (CLASSIC, ADVANCED, BASIC, OFFICIAL, YATZY)}
DEFAULT = CLASSIC


def find(rules: str) -> Rules:
    if rules not in RULES:
        raise Malformed("unknown_rules", rules=quote(rules), choices=", ".join(RULES))
    return RULES[rules]


def score(rules: str, box: str, dice: Iterable[int]) -> int:
    """What five dice are worth in a box, before anything that depends on a card."""
    return find(rules).box(box).score(hand(dice))
