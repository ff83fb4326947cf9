"""One press of a button in the editor: its page's fields, then what the button does."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from yahtzee import ids, limits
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
    "same_box": N_("The same box is chosen twice. Choose different ones."),
    "announced_columns": N_("Only one column can be for announcements."),
    "bad_text": N_("A name cannot hold line breaks or control characters."),
    "list_length": N_("The card has no room for more: %(limit)s is the most."),
    "too_many_ways": N_("The card has no room for more: %(limit)s is the most."),
}
_WAITS_FOR_ITSELF = N_("“%(box)s” would wait for a box that waits for it, so neither could score.")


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
        raise Mistake(_in_plain_words(error)) from None
    return Step(changed, page, tuple(_notes(dropped, rules, changed)))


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


def _in_plain_words(error: Malformed) -> str:
    if error.code == "long_text":
        return Malformed("long_name", limit=error.facts["limit"]).message(gettext)
    text = _WAITS_FOR_ITSELF if error.facts.get("waits") else _PLAIN_WORDS.get(error.code)
    if text is None:
        return error.message(gettext)
    box = error.facts.get("box")
    return gettext(text, box=isinstance(box, str) and gettext(box), limit=error.facts.get("limit"))


def _notes(dropped: editing.Dropped, before: Rules, after: Rules) -> Iterator[str]:
    called = {box.id: gettext(box.name) for box in (*before.boxes, *after.boxes)}
    if dropped.boxes:
        names = ", ".join(called.get(each, each) for each in dropped.boxes)
        yield gettext("Taken off the card, since too few dice count: %(boxes)s.", boxes=names)
    for each in dropped.conditions:
        name = called.get(each, each)
        yield gettext("“%(box)s” no longer depends on the box that is gone.", box=name)
    for each in dropped.later_rolls:
        name = called.get(each, each)
        yield gettext("With saved rolls, “%(box)s” can pay more only for the first roll.", box=name)
    if dropped.joker:
        yield gettext("The joker does not go with this change, and is now off.")
    if dropped.spread:
        yield gettext("The difference has lost one of its boxes, and is now off.")


def warning(rules: Rules) -> str:
    """About a card that can be saved, and is hardly what was meant."""
    most = sum(box.values[-1] for box in rules.upper)
    if rules.bonus is None or rules.bonus.at <= most:
        return ""
    return gettext(
        "Nobody can earn this bonus: it needs %(at)s, and the upper boxes hold %(most)s at most.",
        at=rules.bonus.at,
        most=most,
    )


def fingerprint(rules: Rules) -> str:
    """The same until the card plays differently or a name changes."""
    return ids.derived(
        rules.id,
        rules.name,
        *(box.name for box in rules.boxes),
        *(each.name for each in rules.columns),
    )


def known_boxes(rules: Rules) -> list[tuple[Rules, str]]:
    """Each preset's box that can be added: the card as it would be, and the box's id."""
    offered = []
    for box in editing.known_boxes(definition := editing.editable(rules)):
        grown = {**definition, "boxes": [*definition["boxes"], box]}
        editing.mend(grown)
        with suppress(Malformed):  # the card is full
            offered.append((editing.finished(grown), box["id"]))
    return offered
