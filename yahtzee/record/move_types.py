"""Each kind of move and each field, described once: for the reader, OpenAPI and older phones."""

from dataclasses import MISSING, fields
from typing import NamedTuple

from yahtzee import limits, looks, moves
from yahtzee.dice import FACES, HAND_SIZES
from yahtzee.strict_json import Reader, flag, number, numbers, text, time, word

Json = dict[str, object]


class Field(NamedTuple):
    read: Reader[object]
    schema: Json


def _read_name(value: object, field: str) -> str:
    """Strip a long name, since the limit on its length does not count the spaces around it."""
    name = text(value, field)
    return name.strip() if len(name) > limits.NAME_LENGTH else name


def _whole(**schema: object) -> Field:
    return Field(number, {"type": "integer", **schema})


def _wholes(low: int, high: int, **schema: object) -> Field:
    items = _whole(minimum=low, maximum=high).schema
    return Field(numbers, {"type": "array", "items": items, **schema})


def _string(read: Reader[str], **schema: object) -> Field:
    return Field(read, {"type": "string", **schema})


_FLAG = Field(flag, {"type": "boolean"})
_TIME = _string(time, description="ISO 8601; in UTC if it has no offset")

# In the order in which they are written.
FIELDS = {
    "player": _whole(minimum=0, maximum=limits.PLAYERS - 1),
    "column": _string(word, description="A column's id in the rule set"),
    "box": _string(word, description="A box's id in the rule set"),
    "points": _whole(),
    "joker": _FLAG,
    "dice": _wholes(min(FACES), max(FACES), minItems=min(HAND_SIZES), maxItems=max(HAND_SIZES)),
    "held": _wholes(0, max(HAND_SIZES) - 1, uniqueItems=True),
    "rolls": _whole(minimum=1),
    "adjust": _whole(minimum=-limits.POINTS, maximum=limits.POINTS),
    "aside": _FLAG,
    "date": _TIME,
    "note": _string(text, description=f"Up to {limits.NOTE_LENGTH} characters"),
    "amends": _string(text, maxLength=limits.ID_LENGTH, description="An earlier move's id"),
    "games": _whole(minimum=0, maximum=limits.EVENING_GAMES),
    "counts": _string(word, enum=list(moves.EVENING_COUNTS)),
    "name": _string(_read_name, description=f"Up to {limits.NAME_LENGTH} characters"),
    "colour": _string(word, enum=list(looks.COLOURS)),
    "face": _string(text, enum=list(looks.FACES)),
    "order": _wholes(0, limits.PLAYERS - 1, uniqueItems=True),
    "virtual_dice": _FLAG,
    "coach": _FLAG,
    "by": _whole(description="The seat whose own phone wrote the move"),
    "id": _string(text, minLength=1, maxLength=limits.ID_LENGTH),
    "time": _TIME,
}

# For each kind, the protocols that brought it and its fields. `protocols.py` explains the numbers.
_KINDS: dict[type[moves.Move], dict[int, str]] = {
    moves.Roll: {1: "player dice held"},
    moves.Score: {1: "player box column points dice", 3: "rolls adjust"},
    moves.Announce: {1: "player box"},
    moves.Clear: {4: "player"},
    moves.Undo: {1: "player"},
    moves.Correct: {1: "player box column points", 3: "joker adjust"},
    moves.Erase: {1: "player box column"},
    moves.Adjust: {3: "player points note", 4: "amends"},
    moves.Total: {3: "player points", 4: "aside"},
    moves.Join: {1: "player name"},
    moves.Rename: {1: "player name"},
    moves.Dress: {4: "player colour face"},
    moves.Leave: {1: "player"},
    moves.Remove: {3: "player"},
    moves.Return: {1: "player"},
    moves.Reorder: {1: "order"},
    moves.Configure: {1: "virtual_dice coach"},
    moves.Plan: {3: "games counts"},
    moves.Describe: {3: "date note"},
    moves.Abandon: {1: ""},
    moves.Resume: {1: ""},
}


def by_name(brought: dict[int, str]) -> dict[str, int]:
    """From each protocol's names, with spaces between them, to each name's protocol."""
    return {name: protocol for protocol, names in brought.items() for name in names.split()}


def _protocols(kind: type[moves.Move]) -> dict[str, int]:
    known = by_name({min(_KINDS[kind]): "type id time by"}) | by_name(_KINDS[kind])
    if lacking := {field.name for field in fields(kind)} - known.keys():
        raise TypeError(f"say which protocol brought {kind.__name__}'s {lacking}")
    return known


TYPE_NAMES = {kind: kind.__name__.lower() for kind in _KINDS}
MOVE_TYPES = {name: kind for kind, name in TYPE_NAMES.items()}
PROTOCOLS = {name: _protocols(kind) for name, kind in MOVE_TYPES.items()}
# For each kind, its fields in the order of writing, and whether each is required.
SHAPES = {
    kind: {
        field.name: field.default is MISSING
        for field in sorted(fields(kind), key=lambda field: list(FIELDS).index(field.name))
    }
    for kind in _KINDS
}
