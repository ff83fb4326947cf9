"""The rule sets, as values."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from yahtzee import limits, strict_json
from yahtzee.dice import hand
from yahtzee.errors import Illegal, Malformed, TooLarge, quote
from yahtzee.rules import definition
from yahtzee.rules.model import Definition, Rules
from yahtzee.rules.presets import words

# A preset's id, a definition, or what `find` made of either.
RulesLike = str | Mapping[str, object] | Rules


def _read_presets() -> dict[str, Rules]:
    defined = json.loads((Path(__file__).parent / "presets/definitions.json").read_bytes())
    return {preset: definition.read(defined[preset], preset) for preset in words.PRESETS}


RULES = _read_presets()
DEFAULT = RULES["classic"]

# One object for each definition in use, so that all its games share their boxes and places.
_house_rules: WeakValueDictionary[str, Rules] = WeakValueDictionary()


def find(rules: RulesLike) -> Rules:
    """The rule set with this id or this definition."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        return _read_house_rules(rules)
    if rules not in RULES:
        raise Malformed("unknown_rules", rules=quote(rules), choices=", ".join(RULES))
    return RULES[rules]


@cache
def _preset_ids() -> dict[str, str]:
    return {definition.content_hash(rules): rules.id for rules in RULES.values()}


def _read_house_rules(given: object) -> Rules:
    try:
        text = json.dumps(given, ensure_ascii=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError):
        raise Malformed("not_an_object", field="rules") from None
    if len(text.encode(errors="replace")) > limits.DEFINITION_BYTES:
        raise TooLarge("large_field", field="rules", limit=limits.DEFINITION_BYTES >> 10)
    parsed = strict_json.parse(text, limits.DEFINITION_BYTES)
    spelling = json.dumps(parsed, sort_keys=True)
    if known := _house_rules.get(spelling):
        return known
    read = definition.read(parsed)
    content = definition.content_hash(read)
    rules_id = _preset_ids().get(content, f"house-{content}")
    return _house_rules.setdefault(spelling, replace(read, id=rules_id))


def read(value: object, field: str) -> Rules:
    """A field of JSON that holds a preset's id or a definition."""
    return find(value if isinstance(value, dict) else strict_json.word(value, field))


def write(rules: Rules) -> str | Definition:
    return rules.id if rules.is_preset else rules.definition()


def definition_of(rules: RulesLike) -> Definition:
    """A rule set as plain data, which can be changed to make house rules."""
    return find(rules).definition()


def score(rules: RulesLike, box: str, dice: Iterable[int]) -> int:
    """What a hand is worth in a box, before anything that depends on a card or on the roll."""
    found = find(rules).box(box)
    if found.typed:
        raise Illegal("points_needed", box=found.name)
    return found.score(hand(dice, found.dice))
