"""The patterns of dice that a box can want, as the options of a list."""

import re
from collections.abc import Iterator

from yahtzee.rules.editing import Part
from yahtzee.rules.patterns import Pattern
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import explain


def key(pattern: Pattern) -> str:
    if pattern.groups:
        return "groups" + "".join(map(str, pattern.groups))
    return f"run{pattern.run}" if pattern.run else "faces" if pattern.faces else ""


def from_key(text: str) -> Part:
    """The start of a way. Exact faces come from a field of their own."""
    if found := re.fullmatch("groups([1-6]{1,6})", text):
        return {"groups": [int(size) for size in found[1]]}
    return {"run": int(text[-1])} if re.fullmatch("run[1-6]", text) else {}


def _groupings(dice: int, largest: int) -> Iterator[tuple[int, ...]]:
    for size in range(1, min(dice, largest) + 1):
        yield (size,)
        yield from ((size, *rest) for rest in _groupings(dice - size, size))


def options(dice: int, chosen: Pattern) -> dict[str, str]:
    """All that so many dice can make, the usual ones first."""
    groupings = sorted(_groupings(dice, dice), key=lambda groups: (len(groups), groups))
    usual = [Pattern(groups) for groups in groupings if 1 not in groups]
    runs = [Pattern(run=length) for length in range(dice, 1, -1)]
    rare = [Pattern(groups) for groups in groupings if 1 in groups]
    first = {key(each): explain.pattern(each) for each in (Pattern(), *usual, *runs)}
    last = {key(each): explain.pattern(each) for each in (*rare, chosen) if not each.faces}
    return first | {"faces": gettext("Certain dice")} | last
