"""Writing the fields of each of the editor's pages into a definition."""

import re

from flask import request

from yahtzee import limits
from yahtzee.dice import FACES, HAND_SIZES
from yahtzee.rules import editing
from yahtzee.rules.definition import USUAL_DICE, USUAL_ROLLS
from yahtzee.rules.editing import Part, assign
from yahtzee.rules.model import Definition
from yahtzee.rules.presets import words
from yahtzee.web import forms
from yahtzee.web.editor import patterns
from yahtzee.web.i18n import gettext, ngettext

USUAL_BONUS = {"at": 63, "points": 35}
USUAL_EXTRA = 100
ROLL_FIELDS = ("first_roll", *(f"roll-{roll}" for roll in range(2, limits.ROLLS + 1)))


class Mistake(Exception):
    """Something in a form that cannot be, said in the reader's language."""


def apply(definition: Definition, page: str) -> None:
    kind, _, box_id = page.partition(":")
    if kind == "box" and (box := editing.find(definition["boxes"], box_id)):
        _box(definition, box)
    elif read := {"main": _main, "boxes": _spread, "joker": _joker, "turn": _turn}.get(kind):
        read(definition)


def _number(field: str, absent: int, low: int = 0, high: int = limits.POINTS) -> int:
    """`absent` is for a field that the page did not show."""
    if field not in request.values:
        return absent
    typed = forms.text(field).strip() or "0"
    if not re.fullmatch("[0-9]{1,4}", typed) or not low <= int(typed) <= high:
        text = gettext(
            "“%(typed)s” is not a whole number from %(low)s to %(high)s.",
            typed=typed[:12],
            low=low,
            high=high,
        )
        raise Mistake(text)
    return int(typed)


def _rename(part: Part, field: str, has_usual_name: bool) -> None:
    if (typed := forms.text(field).strip()) or has_usual_name:
        assign(part, "name", typed)


def _main(definition: Definition) -> None:
    _rename(definition, "name", has_usual_name=True)
    before = USUAL_BONUS | definition.pop("bonus", {})
    if forms.text("bonus"):
        pays = {"doubles": True}
        points = {"points": _number("bonus_points", before["points"])}
        at = _number("bonus_at", before["at"])
        definition["bonus"] = {"at": at, **(pays if forms.text("bonus_doubles") else points)}
    for box in definition["boxes"]:
        if points_before := editing.points(box):
            editing.set_points(box, _number(f"points-{box['id']}", points_before))
    editing.set_five_alike(definition, bool(forms.text("five_alike")))


def _box(definition: Definition, box: Part) -> None:
    _rename(box, "name", box["id"] in words.BOXES)
    ways = [_way(definition, at, way) for at, way in enumerate(box.pop("ways", ()))]
    face, kind = _number("face", box.pop("face", FACES[0]), 1, FACES[-1]), forms.text("kind")
    assign(box, "typed", kind == "typed")
    if kind == "face":
        box["face"] = face
    elif kind != "typed":
        box["ways"] = ways or [{"sum": "all"}]
    assign(box, "low", "ways" in box and bool(forms.text("low")))
    for field in editing.PARTNERS:
        assign(box, field, forms.text(field))
    editing.set_roll_points(box, [_number(field, 0) for field in ROLL_FIELDS])
    assign(box, "wins", bool(forms.text("wins")))


def _way(definition: Definition, at: int, before: Part) -> Part:
    wanted, most = forms.text(f"pattern-{at}"), editing.counted(definition)
    way = patterns.from_key(wanted)
    if wanted == "faces":
        typed = forms.text(f"faces-{at}") or "".join(map(str, FACES[:most]))
        digits = re.sub(r"[\s,–-]", "", typed)
        way = {"faces": [int(digit) for digit in digits if digit in "123456"]}
        is_too_many = len(digits) > most and way["faces"] != before.get("faces")
        if is_too_many or not 0 < len(way["faces"]) == len(digits):
            text = ngettext(
                "Write at most %(num)s die, from 1 to 6: 2 4 6.",
                "Write at most %(num)s dice, each from 1 to 6: 2 4 6.",
                most,
            )
            raise Mistake(text)
    assign(way, "points", _number(f"points-{at}", 0))
    assign(way, "sum", forms.text(f"sum-{at}"))
    return way


def _spread(definition: Definition) -> None:
    before = definition.pop("spread", None)
    if not forms.text("spread"):
        return
    if before:
        definition["spread"] = {part: forms.text(part) for part in ("high", "low", "times")}
        return
    usual = {"maximum": 0, "minimum": 1, "chance": 2}
    lower = [box["id"] for box in definition["boxes"] if "face" not in box]
    pair = sorted(lower, key=lambda box_id: usual.get(box_id, len(usual)))[:2]
    others = [box["id"] for box in definition["boxes"] if box["id"] not in pair]
    if len(pair) < 2 or not others:
        raise Mistake(gettext("A difference needs two lower boxes, and a third to multiply by."))
    definition["spread"] = {"high": pair[0], "low": pair[1], "times": others[0]}


def _joker(definition: Definition) -> None:
    definition.pop("joker", None)
    if not (kind := forms.text("kind")):
        return
    if editing.bars_joker(definition):
        raise Mistake(no_joker())
    extra = _number("extra", USUAL_EXTRA)
    definition["joker"] = {"box": forms.text("box"), "extra": extra, "kind": kind}


def no_joker() -> str:
    return gettext(
        "A card has no joker if some dice do not count, if a box pays more for an early roll, or "
        "if a column is for first rolls or announcements."
    )


def _turn(definition: Definition) -> None:
    dice = _number("dice", USUAL_DICE, min(HAND_SIZES), max(HAND_SIZES))
    editing.set_dice(definition, dice, _number("counted", 0, 0, max(HAND_SIZES)) or dice)
    rolls = _number("rolls", USUAL_ROLLS, 1, limits.ROLLS)
    assign(definition, "rolls", rolls, USUAL_ROLLS)
    assign(definition, "last_rolls", _number("last_rolls", 0, 0, limits.ROLLS), rolls)
    assign(definition, "saves_rolls", bool(forms.text("saves_rolls")))
    for column in definition["columns"]:
        own = column["id"]
        if f"name-{own}" in request.values:
            _rename(column, f"name-{own}", own in words.COLUMNS)
        assign(column, "order", forms.text(f"order-{own}"))
        assign(column, "takes", forms.text(f"takes-{own}"))
        assign(column, "multiplier", _number(f"multiplier-{own}", 1, 1, limits.MULTIPLIER), 1)
