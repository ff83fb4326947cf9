"""Changing a definition in place, as the editor of house rules does.

A change may leave other parts without a meaning. `mend` then drops those, and says which.
"""

from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from yahtzee.rules import DEFAULT, RULES
from yahtzee.rules import find as find_rules
from yahtzee.rules.definition import USUAL_DICE
from yahtzee.rules.model import Definition, Rules

Part = dict[str, Any]  # a box, a way or a column of a definition

PARTNERS = ("needs", "below", "above")


class Dropped(NamedTuple):
    """What `mend` had to take off the card."""

    boxes: list[str]  # that no dice can score any more
    conditions: list[str]  # the boxes that depended on one that is gone
    later_rolls: list[str]  # the boxes that paid for a roll after the first
    joker: bool
    spread: bool


def editable(rules: Rules) -> Definition:
    """A copy in which ids are spelled as the rules know them, and no field is null."""
    definition: Definition = _tidy(rules.definition())
    definition.setdefault("columns", [{"id": "main"}])
    if rules.based_on:
        definition["based_on"] = rules.based_on
    return definition


def _tidy(value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _tidy(each, key) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_tidy(each) for each in value]
    return value.strip().lower() if isinstance(value, str) and field != "name" else value


def assign(part: Part, field: str, value: object, usual: object = None) -> None:
    """Set a field, or leave it out if the value is empty or goes without saying."""
    if value and value != usual:
        part[field] = value
    else:
        part.pop(field, None)


def find(parts: list[Part], part_id: str) -> Part | None:
    return next((part for part in parts if part["id"] == part_id), None)


def remove(parts: list[Part], part_id: str) -> None:
    """A card keeps its last box and its last column."""
    parts[:] = [part for part in parts if part["id"] != part_id] or parts


def move(parts: list[Part], part_id: str, step: int) -> None:
    if part := find(parts, part_id):
        at = parts.index(part)
        parts.insert(max(at + step, 0), parts.pop(at))


def add_own(parts: list[Part], part: Part) -> str:
    """Add a box or a column under an id that no preset uses, and return that id."""
    free = next(f"own_{number}" for number in count(1) if not find(parts, f"own_{number}"))
    parts.append({"id": free, **part})
    return free


def counted(definition: Definition) -> int:
    dice: int = definition.get("counted") or definition.get("dice", USUAL_DICE)
    return dice


def _dice_needed(way: Part) -> int:
    return sum(way.get("groups", ())) or way.get("run", 0) or len(way.get("faces", ()))


def _fits(box: Part, dice: int) -> bool:
    return "ways" not in box or any(_dice_needed(way) <= dice for way in box["ways"])


def known_boxes(definition: Definition) -> list[Part]:
    """The presets' boxes that this card lacks and can score, its own preset's first."""
    own = RULES.get(definition.get("based_on", ""), DEFAULT)
    found: dict[str, Part] = {}
    for preset in (own, *RULES.values()):
        for box in preset.definition()["boxes"]:
            if not find(definition["boxes"], box["id"]) and _fits(box, counted(definition)):
                found.setdefault(box["id"], box)
    for box in found.values():
        for field in PARTNERS:
            if not find(definition["boxes"], box.get(field, "")):
                box.pop(field, None)
        if "joker" in definition:
            box.pop("first_roll", None)
    return list(found.values())


def set_dice(definition: Definition, dice: int, counting: int) -> None:
    """A box for all dice alike stays one, whatever their number."""
    before, after = counted(definition), min(counting, dice)
    assign(definition, "dice", dice, USUAL_DICE)
    assign(definition, "counted", after, dice)
    for box in definition["boxes"]:
        if box["id"] in ("yahtzee", "second_yahtzee"):
            for way in box.get("ways", ()):
                if way.get("groups") == [before]:
                    way["groups"] = [after]


def points(box: Part) -> int:
    """The points that each of its ways pays or adds. It is 0 if they differ."""
    paid = {way.get("points", 0) for way in box.get("ways", ())}
    return paid.pop() if len(paid) == 1 else 0


def set_points(box: Part, paid: int) -> None:
    for way in box["ways"]:
        assign(way, "points", paid)


def set_roll_points(box: Part, added: list[int]) -> None:
    """Written as `first_roll` where that says it all, since older phones read only that."""
    last = max((roll for roll, points in enumerate(added, 1) if points), default=0)
    assign(box, "first_roll", last == 1 and added[0])
    assign(box, "by_roll", last > 1 and added[:last])


def pay_straight_by_roll(definition: Definition) -> None:
    """As on Serbian pads: 66, 56 or 46."""
    if box := find(definition["boxes"], "straight"):
        box["ways"] = [{"run": 5, "points": 46}]
        set_roll_points(box, [20, 10])


def _full_house_ways(definition: Definition, groups: list[int]) -> list[Part]:
    box = find(definition["boxes"], "full_house") or {}
    return [way for way in box.get("ways", ()) if sorted(way.get("groups", ())) == groups]


def five_alike_are_full_house(definition: Definition) -> bool | None:
    """None if the card has no full house of three and two."""
    if counted(definition) < 5 or not _full_house_ways(definition, [2, 3]):
        return None
    return bool(_full_house_ways(definition, [5]))


def set_five_alike(definition: Definition, count_as_full_house: bool) -> None:
    box = find(definition["boxes"], "full_house")
    if not box or five_alike_are_full_house(definition) in (None, count_as_full_house):
        return
    if count_as_full_house:
        box["ways"].append({**deepcopy(_full_house_ways(definition, [2, 3])[0]), "groups": [5]})
    else:
        box["ways"] = [way for way in box["ways"] if way.get("groups") != [5]]


def bars_joker(definition: Definition) -> bool:
    """Whether the card counts rolls or leaves dice out, which no joker goes with."""
    return (
        counted(definition) < definition.get("dice", USUAL_DICE)
        or any(column.get("takes") for column in definition["columns"])
        or any(box.get("first_roll") or box.get("by_roll") for box in definition["boxes"])
    )


def mend(definition: Definition) -> Dropped:
    """Put the upper boxes first, and drop what refers to dice or boxes that are not there."""
    boxes = sorted(definition["boxes"], key=lambda box: "face" not in box)
    kept = [box for box in boxes if _fits(box, counted(definition))] or boxes
    definition["boxes"] = kept
    ids, lower = {box["id"] for box in kept}, {box["id"] for box in kept if "face" not in box}
    loose = [(box, f) for box in kept for f in PARTNERS if f in box and box[f] not in ids]
    for box, field in loose:
        del box[field]
    by_roll = [box for box in kept if "by_roll" in box and definition.get("saves_rolls")]
    for box in by_roll:
        set_roll_points(box, box["by_roll"][:1])
    joker, spread = definition.get("joker"), definition.get("spread")
    if joker and (joker["box"] not in ids or bars_joker(definition)):
        del definition["joker"]
    if spread and not ({spread["high"], spread["low"]} <= lower and spread["times"] in ids):
        del definition["spread"]
    return Dropped(
        boxes=[box["id"] for box in boxes if box["id"] not in ids],
        conditions=list(dict.fromkeys(box["id"] for box, _ in loose)),
        later_rolls=[box["id"] for box in by_roll],
        joker=bool(joker) and "joker" not in definition,
        spread=bool(spread) and "spread" not in definition,
    )


def finished(definition: Definition) -> Rules:
    """The rule set, written without the column that goes without saying."""
    shortest = dict(definition)
    assign(shortest, "columns", definition["columns"], [{"id": "main"}])
    return find_rules(shortest)
