"""Refusing a definition that contradicts itself. Each error names the field at fault."""

from collections.abc import Sequence

from yahtzee import limits
from yahtzee.errors import Malformed, TooLarge
from yahtzee.rules.box import Box
from yahtzee.rules.model import Column, Rules


def check(rules: Rules) -> None:
    _check_ids("boxes", rules.boxes)
    _check_ids("columns", rules.columns)
    if sum(len(box.ways) for box in rules.boxes) > limits.WAYS:
        raise TooLarge("too_many_ways", field="rules.boxes", limit=limits.WAYS)
    for at, box in enumerate(rules.boxes):
        _check_box(rules, box, f"rules.boxes[{at}]")
        if box.face and at >= len(rules.upper):
            raise Malformed("upper_first", field=f"rules.boxes[{at}].face")
    announced = [at for at, column in enumerate(rules.columns) if column.takes == "announced"]
    if announced[1:]:
        raise Malformed("announced_columns", field=f"rules.columns[{announced[1]}].takes")
    _check_joker(rules)
    _check_spread(rules)


def _check_ids(field: str, parts: Sequence[Box | Column]) -> None:
    ids = [part.id for part in parts]
    for at, own in enumerate(ids):
        if own in ids[:at]:
            raise Malformed("repeated_id", field=f"rules.{field}[{at}].id", id=own)


def _check_names_box(rules: Rules, named: str, field: str, besides: Sequence[str] = ()) -> None:
    if all(box.id != named for box in rules.boxes):
        raise Malformed("no_such_box", field=field, id=named)
    if named in besides:
        raise Malformed("same_box", field=field)


def _check_box(rules: Rules, box: Box, field: str) -> None:
    if box.ways and not any(way.can_score(box.counted) for way in box.ways):
        raise Malformed("never_scores", field=f"{field}.ways", box=box.name)
    if box.by_roll and rules.saves_rolls:
        raise Malformed("not_with_saved_rolls", field=f"{field}.by_roll")
    for rule, other in (("needs", box.needs), ("below", box.below), ("above", box.above)):
        if other:
            _check_names_box(rules, other, f"{field}.{rule}", besides=[box.id])
    if box.below and box.below == box.above:
        raise Malformed("same_box", field=f"{field}.above")
    needs = {each.id: each.needs for each in rules.boxes}
    needed = box.needs
    for _ in rules.boxes:
        if needed == box.id:  # a circle, in which no box can be the first to score
            raise Malformed("never_scores", field=f"{field}.needs", box=box.name, waits=True)
        needed = needs.get(needed, "")


def _check_joker(rules: Rules) -> None:
    if rules.joker is None:
        return
    _check_names_box(rules, rules.joker.box, "rules.joker.box")
    clashes = [
        *(["rules.counted"] if rules.counted < rules.dice else []),
        *(f"rules.columns[{at}].takes" for at, each in enumerate(rules.columns) if each.takes),
        *(f"rules.boxes[{at}].first_roll" for at, box in enumerate(rules.boxes) if box.first_roll),
        *(f"rules.boxes[{at}].by_roll" for at, box in enumerate(rules.boxes) if box.by_roll),
    ]
    if clashes:
        raise Malformed("not_with_joker", field=clashes[0])


def _check_spread(rules: Rules) -> None:
    if rules.spread is None:
        return
    for at, (part, named) in enumerate(rules.spread._asdict().items()):
        _check_names_box(rules, named, f"rules.spread.{part}", besides=rules.spread[:at])
        if part != "times" and rules.box(named).face:
            raise Malformed("not_a_lower_box", field=f"rules.spread.{part}")
