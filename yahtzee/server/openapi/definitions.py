"""The schemas of a rule set's definition."""

from yahtzee import limits
from yahtzee.dice import FACES, HAND_SIZES
from yahtzee.record import Json
from yahtzee.rules import RULES, definition
from yahtzee.server.openapi.parts import FLAG, list_of, number, object_of, one_of, ref

ID: Json = {"type": "string", "description": "The id of a box or a column, in any letter case"}
FACE = number(FACES[0], FACES[-1])
_NAME: Json = {"type": "string", "description": f"Up to {limits.NAME_LENGTH} characters"}
_POINTS = number(0, limits.POINTS)
_DICE = number(1, max(HAND_SIZES))


def _closed(required: Json, **optional: Json) -> Json:
    return object_of(required, dict(optional), closed=True)


def _some(items: Json, limit: int) -> Json:
    return list_of(items, minItems=1, maxItems=limit)


def schemas() -> Json:
    way = _closed(
        {},
        groups=_some(_DICE, max(HAND_SIZES)),
        run=number(1, len(FACES)),
        faces=_some(FACE, max(HAND_SIZES)),
        points=_POINTS,
        sum=one_of(definition.SUMS),
    )
    box = _closed(
        {"id": ID},
        name=_NAME,
        face=FACE,
        ways=_some(way, limits.WAYS),
        typed=FLAG,
        low=FLAG,
        needs=ID,
        below=ID,
        above=ID,
        first_roll=_POINTS,
        by_roll=_some(_POINTS, limits.ROLLS),
        wins=FLAG,
    )
    column = _closed(
        {"id": ID},
        name=_NAME,
        order=one_of(definition.ORDERS),
        takes=one_of(definition.TAKES),
        multiplier=number(1, limits.MULTIPLIER),
    )
    whole = _closed(
        {"boxes": _some(box, limits.BOXES)},
        name=_NAME,
        based_on=one_of(RULES),
        dice=number(min(HAND_SIZES), max(HAND_SIZES)),
        counted=_DICE,
        rolls=number(1, limits.ROLLS),
        last_rolls=number(1, limits.ROLLS),
        saves_rolls=FLAG,
        columns=_some(column, limits.COLUMNS),
        bonus=_closed({"at": _POINTS}, points=_POINTS, doubles=FLAG),
        joker=_closed({"box": ID}, extra=_POINTS, kind=one_of(definition.JOKER_KINDS)),
        spread=_closed({"high": ID, "low": ID, "times": ID}),
    )
    return {"Definition": whole, "Rules": {"oneOf": [one_of(RULES), ref("Definition")]}}
