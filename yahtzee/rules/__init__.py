"""The rule sets, as values."""

from collections.abc import Iterable

from yahtzee.dice import hand
from yahtzee.errors import Malformed, quote
from yahtzee.rules.advanced import ADVANCED
from yahtzee.rules.basic import BASIC
from yahtzee.rules.classic import CLASSIC
from yahtzee.rules.official import OFFICIAL
from yahtzee.rules.values import Rules
from yahtzee.rules.yatzy import YATZY

RULES = {rules.id: rules for rules in (CLASSIC, ADVANCED, BASIC, OFFICIAL, YATZY)}
DEFAULT = CLASSIC


def find(rules: str) -> Rules:
    if rules not in RULES:
        raise Malformed("unknown_rules", rules=quote(rules), choices=", ".join(RULES))
    return RULES[rules]


def score(rules: str, box: str, dice: Iterable[int]) -> int:
    """What five dice are worth in a box, before anything that depends on a card."""
    return find(rules).box(box).score(hand(dice))
