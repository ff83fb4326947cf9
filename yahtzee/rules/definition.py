"""Reading a rule set from its definition, which docs/cards.md describes."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import astuple, replace
from functools import partial
from operator import attrgetter
from typing import Any

from yahtzee import limits
from yahtzee.dice import FACES, HAND_SIZES
from yahtzee.errors import Malformed
from yahtzee.i18n import Verbatim
from yahtzee.rules import consistency
from yahtzee.rules.box import Box
from yahtzee.rules.model import Bonus, Column, Joker, Rules, Spread
from yahtzee.rules.patterns import Pattern, Way
from yahtzee.rules.presets import words
from yahtzee.strict_json import Fields, flag, line, list_of, one_of, within, word

ID = re.compile(r"[a-z0-9_-]{1,40}")
ORDERS = ("down", "up")
TAKES = ("first_roll", "announced")
SUMS = ("matched", "all")
JOKER_KINDS = ("forced", "free", "highest", "plain")
USUAL_DICE, USUAL_ROLLS = 5, 3

_points = within(0, limits.POINTS)
_rolls = within(1, limits.ROLLS)
_face = within(FACES[0], FACES[-1])
_name = line(limits.NAME_LENGTH)


def read(parsed: object, preset: str = "") -> Rules:
    """`preset` is the id of the preset that is being read, if it is one."""
    given = Fields(parsed, "rules", nested=True)
    based_on = given.optional("based_on", one_of(words.PRESETS)) or preset
    base = words.PRESETS.get(based_on, words.HOUSE)
    dice = given.optional("dice", within(min(HAND_SIZES), max(HAND_SIZES))) or USUAL_DICE
    counted = given.optional("counted", within(1, dice)) or dice
    rolls = given.optional("rolls", _rolls) or USUAL_ROLLS
    read_box = partial(_box, dice=dice, counted=counted, own_names=base.boxes)
    columns = given.optional("columns", list_of(_column, limits.COLUMNS)) or (Column("main"),)
    said = base if preset else words.for_house_rules(base)
    rules = Rules(
        id=preset,
        name=Verbatim(given.optional("name", _name) or "") or said.name,
        source=json.dumps(parsed, ensure_ascii=False, separators=(",", ":")),
        is_preset=bool(preset),
        based_on=based_on,
        words=said,
        dice=dice,
        counted=counted,
        rolls=rolls,
        last_rolls=given.optional("last_rolls", _rolls) or rolls,
        saves_rolls=bool(given.optional("saves_rolls", flag)),
        boxes=given.required("boxes", list_of(read_box, limits.BOXES)),
        columns=columns if len(columns) > 1 else (replace(columns[0], name=""),),
        bonus=given.optional("bonus", _bonus),
        joker=given.optional("joker", _joker),
        spread=given.optional("spread", _spread),
    )
    given.done()
    if not preset:  # which the tests read as house rules too
        consistency.check(rules)
    return rules


def content_hash(rules: Rules) -> str:
    """The same for rule sets that play alike. Records are kept under it, so it never changes."""
    return _hash(rules, rules.boxes, rules.columns)


def scoring_hash(rules: Rules) -> str:
    """The same also where boxes or columns have only moved, unless a column is filled in order."""
    by_id, has_order = attrgetter("id"), any(column.order for column in rules.columns)
    boxes = rules.boxes if has_order else sorted(rules.boxes, key=by_id)
    return _hash(rules, boxes, sorted(rules.columns, key=by_id))


def _hash(rules: Rules, boxes: Iterable[Box], columns: Iterable[Column]) -> str:
    rows = [box_content(box) for box in boxes]
    unnamed = [astuple(replace(column, name="")) for column in columns]
    turn = rules.dice, rules.counted, rules.rolls, rules.last_rolls, rules.saves_rolls
    content = json.dumps([turn, rows, unnamed, rules.bonus, rules.joker, rules.spread])
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def box_content(box: Box) -> tuple[object, ...]:
    """All that decides how a box plays. A `by_roll` of one is written as `first_roll` is."""
    added = box.roll_points if box.roll_points[1:] else box.added_on(1)
    conditions = box.needs, box.below, box.above
    return box.id, box.face, box.ways, box.typed, box.low, *conditions, added, box.wins


def _id(value: object, field: str) -> str:
    if not ID.fullmatch(found := word(value, field)):
        raise Malformed("bad_id", field=field)
    return found


def _shown_name(typed: str | None, known: str | None, own_id: str) -> str:
    return known if known and not typed else Verbatim(typed or own_id)


def _box(value: object, field: str, dice: int, counted: int, own_names: Mapping[str, str]) -> Box:
    given = Fields(value, field, nested=True)
    box_id, typed_name = given.required("id", _id), given.optional("name", _name)
    name = _shown_name(typed_name, own_names.get(box_id) or words.BOXES.get(box_id), box_id)
    box = Box(
        id=box_id,
        name=name,
        short=_shown_name(typed_name, words.SHORT_BOXES.get(box_id), "") or name,
        dice=dice,
        counted=counted,
        face=given.optional("face", _face) or 0,
        ways=given.optional("ways", list_of(_way, limits.WAYS)) or (),
        typed=bool(given.optional("typed", flag)),
        low=bool(given.optional("low", flag)),
        needs=given.optional("needs", _id) or "",
        below=given.optional("below", _id) or "",
        above=given.optional("above", _id) or "",
        first_roll=given.optional("first_roll", _points) or 0,
        by_roll=given.optional("by_roll", list_of(_points, limits.ROLLS)) or (),
        wins=bool(given.optional("wins", flag)),
    )
    given.done()
    if box.first_roll and box.by_roll:
        raise Malformed("at_most_one", field=field, choices="first_roll, by_roll")
    if sum(map(bool, (box.face, box.ways, box.typed))) != 1:
        raise Malformed("exactly_one", field=field, choices="face, ways, typed")
    return box


def _way(value: object, field: str) -> Way:
    given, most = Fields(value, field, nested=True), max(HAND_SIZES)
    groups = given.optional("groups", list_of(within(1, most), most)) or ()
    pattern = Pattern(
        groups=tuple(sorted(groups, reverse=True)),
        run=given.optional("run", within(1, len(FACES))) or 0,
        faces=tuple(sorted(given.optional("faces", list_of(_face, most)) or ())),
    )
    added: Any = given.optional("sum", one_of(SUMS))
    way = Way(pattern, given.optional("points", _points) or 0, added)
    given.done()
    if sum(map(bool, pattern)) > 1:
        raise Malformed("at_most_one", field=field, choices="groups, run, faces")
    return way


def _column(value: object, field: str) -> Column:
    given = Fields(value, field, nested=True)
    column_id = given.required("id", _id)
    name = _shown_name(given.optional("name", _name), words.COLUMNS.get(column_id), column_id)
    order: Any = given.optional("order", one_of(ORDERS))
    takes: Any = given.optional("takes", one_of(TAKES))
    multiplier = given.optional("multiplier", within(1, limits.MULTIPLIER)) or 1
    given.done()
    return Column(column_id, name, order, takes, multiplier)


def _bonus(value: object, field: str) -> Bonus:
    given = Fields(value, field, nested=True)
    at, points = given.required("at", _points), given.optional("points", _points)
    doubles = bool(given.optional("doubles", flag))
    given.done()
    if (points is not None) == doubles:
        raise Malformed("exactly_one", field=field, choices="points, doubles")
    return Bonus(at, points or 0, doubles)


def _joker(value: object, field: str) -> Joker:
    given = Fields(value, field, nested=True)
    kind: Any = given.optional("kind", one_of(JOKER_KINDS)) or JOKER_KINDS[0]
    joker = Joker(given.required("box", _id), given.optional("extra", _points) or 0, kind)
    given.done()
    return joker


def _spread(value: object, field: str) -> Spread:
    given = Fields(value, field, nested=True)
    spread = Spread(*(given.required(part, _id) for part in Spread._fields))
    given.done()
    return spread
