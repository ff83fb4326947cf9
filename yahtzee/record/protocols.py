"""What the phones of each release can read. An older one is sent nothing newer.

Protocol 1 is version 1.0, 3 is version 1.1, and 4 is 1.2. Whatever is added to a record, a
definition, a summary or the settings must name its protocol, here, in `move_types.py` or in
`store/profile.py`. A test fails until it does.
"""

from collections.abc import Iterator
from typing import Any

from yahtzee.record import move_types
from yahtzee.record.move_types import by_name

FIRST, CURRENT = 1, 4
SUMMARY = 3  # an older phone works a game's summary out for itself

_PRESETS = by_name(
    {
        1: "basic classic advanced official yatzy",
        3: "kniffel triple yamb yamb_six maxi_yatzy generala forced_yatzy",
    }
)
# The fields of a record's start, at any depth.
_START = by_name(
    {
        1: "format id date rules players name computer first virtual_dice coach",
        3: "evening earlier games counts",
        4: "colour face",
    }
)
# The fields of a definition, at any depth.
_DEFINITION = by_name(
    {
        3: "name based_on dice counted rolls last_rolls saves_rolls boxes columns bonus joker "
        "spread id face ways typed low needs below above first_roll wins groups run faces points "
        "sum order takes multiplier at doubles box extra kind high times",
        4: "by_roll",
    }
)


def of_definition(definition: dict[str, Any]) -> int:
    return max(_DEFINITION[field] for field in _fields(definition))


def of_start(start: dict[str, Any]) -> int:
    rules = start["rules"]
    needed = [of_definition(rules) if isinstance(rules, dict) else _PRESETS[rules]]
    needed += [_START[field] for field in _fields({**start, "rules": None})]
    if rules == "advanced" and any("computer" in player for player in start["players"]):
        needed.append(3)  # 1.0 had no coach for that card
    return max(needed)


def of_move(move: dict[str, Any]) -> int:
    return max(move_types.PROTOCOLS[move["type"]][field] for field in move)


def _fields(value: object) -> Iterator[str]:
    """Those that are set: null reads as an absent field."""
    if isinstance(value, dict):
        yield from (field for field in value if value[field] is not None)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _fields(item)
