"""One press of a button in the editor: its page's fields, then what the button does."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from yahtzee import limits
from yahtzee.errors import Malformed
from yahtzee.i18n import N_
from yahtzee.rules import editing
from yahtzee.rules.model import Definition, Rules
from yahtzee.web.editor import fields
from yahtzee.web.editor.fields import Mistake
from yahtzee.web.i18n import gettext

_MOVES = {"raise": -1, "lower": 1}
# The library's messages name fields of JSON, which a player never sees.
_PLAIN_WORDS = {
    "never_scores": N_("No dice could score in “%(box)s”. Give it points, or add dice to it."),
    "needs": N_("“%(box)s” would wait for a box that waits for it, so neither could score."),
    "same_box": N_("The same box is chosen twice. Choose different ones."),
    "announced_columns": N_("Only one column can be for announcements."),
    "bad_text": N_("A name cannot hold line breaks or control characters."),
    "list_length": N_("The card has no room for more: %(limit)s is the most."),
    "too_many_ways": N_("The card has no room for more: %(limit)s is the most."),
}


class Step(NamedTuple):
    rules: Rules
    page: str  # "main", "boxes", "add", "box:<id>", "joker", "turn" or "preview"
    notes: tuple[str, ...] = ()  # what else had to change


def take(rules: Rules, page: str, action: str) -> Step:
    """Raises `Mistake` if the result is no card."""
    definition = editing.editable(rules)
    fields.apply(definition, page)
    page = _act(definition, page or "main", action)
    dropped = editing.mend(definition)
    try:
        changed = editing.finished(definition)
    except Malformed as error:
        raise Mistake(_in_plain_words(error, definition, rules)) from None
    return Step(changed, page, tuple(_notes(dropped, rules)))


def _act(definition: Definition, page: str, action: str) -> str:
    """Returns the page to show next."""
    verb, _, what = action.partition(":")
    boxes, columns = definition["boxes"], definition["columns"]
    ways = (editing.find(boxes, page.removeprefix("box:")) or {}).get("ways", [])
    match verb.split("_"):
        case ["go"]:
            return what
        case ["raise" | "lower" as way, "box" | "column" as kind]:
            editing.move(boxes if kind == "box" else columns, what, _MOVES[way])
        case ["remove", "box"]:
            editing.remove(boxes, what)
            return "boxes"
        case ["remove", "column"]:
            editing.remove(columns, what)
        case ["remove", "way"] if ways[1:] and what in map(str, range(len(ways))):
            del ways[int(what)]
        case ["add", "way"] if ways:
            ways.append({"groups": [editing.counted(definition)], "points": 10})
        case ["add", "column"] if len(columns) < limits.COLUMNS:
            name = gettext("Column %(number)s", number=len(columns) + 1)
            editing.add_own(columns, {"name": name})
        case ["add", "box"] if known := editing.find(editing.known_boxes(definition), what):
            boxes.append(known)
            return "boxes"
        case ["straight", "by", "roll"]:
            editing.pay_straight_by_roll(definition)
            return "box:straight"
        case ["invent", "box"] if what in ("ways", "typed"):
            scoring = {"typed": True} if what == "typed" else {"ways": [{"sum": "all"}]}
            return "box:" + editing.add_own(boxes, {"name": gettext("Our box"), **scoring})
    return page


def _box_name(rules: Rules, box_id: str) -> str:
    return next((gettext(box.name) for box in rules.boxes if box.id == box_id), box_id)


def _in_plain_words(error: Malformed, definition: Definition, rules: Rules) -> str:
    field = str(error.facts.get("field", ""))
    if error.code == "long_text":
        return Malformed("long_name", limit=error.facts["limit"]).message(gettext)
    text = _PLAIN_WORDS.get(error.code)
    if text is None:
        return error.message(gettext)
    if error.code == "never_scores" and field.endswith(".needs"):
        text = _PLAIN_WORDS["needs"]
    at = re.search(r"boxes\[(\d+)\]", field)
    box = _box_name(rules, definition["boxes"][int(at[1])]["id"]) if at else ""
    return gettext(text, box=box, limit=error.facts.get("limit"))


def _notes(dropped: editing.Dropped, before: Rules) -> Iterator[str]:
    if dropped.boxes:
        names = ", ".join(_box_name(before, each) for each in dropped.boxes)
        yield gettext("Taken off the card, since too few dice count: %(boxes)s.", boxes=names)
    for each in dropped.conditions:
        name = _box_name(before, each)
        yield gettext("“%(box)s” no longer depends on the box that is gone.", box=name)
    for each in dropped.later_rolls:
        name = _box_name(before, each)
        yield gettext("With saved rolls, “%(box)s” can pay more only for the first roll.", box=name)
    if dropped.joker:
        yield gettext("The joker does not go with this change, and is now off.")
    if dropped.spread:
        yield gettext("The difference has lost one of its boxes, and is now off.")


def known_boxes(rules: Rules) -> list[tuple[Rules, str]]:
    """Each preset's box that can be added: the card as it would be, and the box's id."""
    offered = []
    for box in editing.known_boxes(definition := editing.editable(rules)):
        grown = {**definition, "boxes": [*definition["boxes"], box]}
        editing.mend(grown)
        with suppress(Malformed):  # the card is full
            offered.append((editing.finished(grown), box["id"]))
    return offered
