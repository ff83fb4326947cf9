"""A rule set as one word, for a link or a form: a preset's id, or a packed definition."""

import re
from collections.abc import Sequence

from yahtzee import limits, packed_text, strict_json
from yahtzee import rules as rule_sets
from yahtzee.errors import Malformed
from yahtzee.rules.model import Rules

# No preset's id starts with a digit. The end keeps a chat app from dropping a last "-" or "_".
_START, _END = "1", "0"
_IN_A_LINK = re.compile(r"(?:card(?:3D)?|^)(1eN[\w.-]+)")  # zlib's output always starts alike
_MARKS = re.compile(r"was(?:3D)?((?:[0-9a-f]{8}\.?)+)")
_MOST_MARKS = 12


def encode(rules: Rules) -> str:
    if rules.is_preset:
        return rules.id
    return _START + ".".join(packed_text.runs(packed_text.pack(rules.source.encode()))) + _END


def is_packed(code: str) -> bool:
    return code.startswith(_START)


def decode(code: str) -> Rules:
    if not is_packed(code):
        return rule_sets.find(code)
    source = packed_text.unpack(code.removeprefix(_START), limits.DEFINITION_BYTES)
    return rule_sets.read(strict_json.parse(source, limits.DEFINITION_BYTES), "rules")


def link_fields(rules: Rules, was: Sequence[str]) -> dict[str, str]:
    """`was` has the marks of the card's earlier versions. Older phones pass over that field."""
    return {**({"was": ".".join(was[:_MOST_MARKS])} if was else {}), "card": encode(rules)}


def read_marks(message: str) -> list[str]:
    """Those of `link_fields`, from the whole link."""
    found = _MARKS.search(packed_text.bare(message))
    return re.findall("[0-9a-f]{8}", found[1]) if found else []


def is_in(message: str) -> bool:
    return bool(_IN_A_LINK.search(packed_text.bare(message)))


def read_link(message: str) -> Rules:
    """From a house card's link or its code, however a message has wrapped it."""
    if not (found := _IN_A_LINK.search(packed_text.bare(message))):
        raise Malformed("cut_link")
    return decode(found[1])
