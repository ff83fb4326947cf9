"""A box or a column in plain words, worked out from its definition so that they never go stale."""

import re
from collections import Counter
from collections.abc import Iterator

from yahtzee.i18n import N_
from yahtzee.rules.box import Box
from yahtzee.rules.model import Column, Rules
from yahtzee.rules.patterns import Pattern, Way
from yahtzee.web.i18n import gettext, ngettext

_UPPER = (
    N_("Add up the dice that show one."),
    N_("Add up the dice that show two."),
    N_("Add up the dice that show three."),
    N_("Add up the dice that show four."),
    N_("Add up the dice that show five."),
    N_("Add up the dice that show six."),
)
_ORDERS = {
    "down": N_("Filled from the top, scratches too."),
    "up": N_("Filled from the bottom, scratches too."),
}
_TAKES = {
    "first_roll": N_("Only the dice of a turn’s first roll."),
    "announced": N_("Only the box that you announce after the first roll."),
}
_ROLLS = (
    N_("1st roll"),
    N_("2nd roll"),
    N_("3rd roll"),
    N_("4th roll"),
    N_("5th roll"),
    N_("6th roll"),
)
_MORE_ON_ROLL = (
    N_("With the first roll, %(points)s more."),
    N_("With the second roll, %(points)s more."),
    N_("With the third roll, %(points)s more."),
    N_("With the fourth roll, %(points)s more."),
    N_("With the fifth roll, %(points)s more."),
    N_("With the sixth roll, %(points)s more."),
)


def roll(number: int) -> str:
    return gettext(_ROLLS[number - 1])


def box(rules: Rules, shown: Box) -> str:
    return " ".join([*_scoring(shown), *_conditions(rules, shown)])


def column(shown: Column) -> str:
    rules = [_ORDERS.get(shown.order or ""), _TAKES.get(shown.takes or "")]
    sentences = [gettext(rule) for rule in rules if rule] or [gettext("Filled in any order.")]
    if shown.multiplier > 1:
        sentences.append(gettext("Counts ×%(multiplier)s.", multiplier=shown.multiplier))
    return " ".join(sentences)


def column_signs(rules: Rules) -> dict[Column, str]:
    """What tells each column from the others in the room of one number, beside its arrow."""
    multiplies = any(each.multiplier > 1 for each in rules.columns)

    def usual(each: Column) -> str:
        if each.multiplier > 1 or (multiplies and not each.order):
            return f"×{each.multiplier}"
        return "" if each.order else short(each)

    def short(each: Column) -> str:
        name = gettext(each.name)
        if numbered := re.fullmatch(r"(\w).* (\w{1,2})", name):
            return numbered[1] + numbered[2]
        return name if len(name) <= 4 else name[:3].rstrip(". ") + "."

    def position(each: Column) -> str:
        return f"#{rules.columns.index(each) + 1}"

    signs = {each: usual(each) for each in rules.columns}
    for instead in (short, position):
        shown = Counter((each.order, sign) for each, sign in signs.items())
        signs = {c: sign if shown[c.order, sign] == 1 else instead(c) for c, sign in signs.items()}
    return signs


def spread(rules: Rules) -> str:
    """As a formula, with the short names of its boxes."""
    high, low, times = (gettext(rules.box(each).short) for each in rules.spread or ())
    return f"({high} − {low}) × {times}"


def pattern(wanted: Pattern) -> str:
    match wanted.groups:
        case (size,):
            return ngettext("%(num)s die of any face", "%(num)s equal dice", size)
        case (2, 2):
            return gettext("Two different pairs")
        case (2, 2, 2):
            return gettext("Three different pairs")
        case (one, other):
            return gettext("%(one)s of one face and %(other)s of another", one=one, other=other)
        case (_, *_):
            sizes = " + ".join(map(str, wanted.groups))
            return gettext("Different faces, in groups of %(sizes)s", sizes=sizes)
    if wanted.run:
        return ngettext("%(num)s face in a row", "%(num)s faces in a row", wanted.run)
    return "-".join(map(str, wanted.faces)) or gettext("Any dice")


def _payment(shown: Box, way: Way) -> str:
    if not way.sum:
        return ngettext("%(num)s point", "%(num)s points", way.points)
    if way.sum == "matched" and 0 < len(way.pattern.example) < shown.dice:
        added = gettext("add up those dice")
    elif shown.counted == shown.dice:
        added = gettext("add up all the dice")
    elif shown.low:
        added = gettext("add up the lowest %(count)s", count=shown.counted)
    else:
        added = gettext("add up the highest %(count)s", count=shown.counted)
    if way.points:
        return gettext("%(sum)s, plus %(points)s", sum=added, points=way.points)
    return added


def _scoring(shown: Box) -> Iterator[str]:
    if shown.typed:
        yield gettext("The table says what it scores.")
    if shown.face:
        yield gettext(_UPPER[shown.face - 1])
    if shown.face and shown.counted < shown.dice:
        yield gettext("At most %(count)s of them count.", count=shown.counted)
    by_payment: dict[str, list[str]] = {}
    for way in shown.ways:
        if way.can_score(shown.counted):
            by_payment.setdefault(_payment(shown, way), []).append(pattern(way.pattern))
    for payment, patterns in by_payment.items():
        wanted = patterns[0]
        for other in patterns[1:]:
            wanted = gettext(
                "%(one)s, or %(other)s", one=wanted, other=other[0].lower() + other[1:]
            )
        yield gettext("%(dice)s: %(payment)s.", dice=wanted, payment=payment)
    if shown.low and any(any(way.pattern) for way in shown.ways):
        yield gettext("The lowest score that fits counts.")


def _conditions(rules: Rules, shown: Box) -> Iterator[str]:
    names = {each: gettext(rules.box(each).name) for each in shown.partners}
    if shown.needs:
        yield gettext("It scores only once %(other)s holds points.", other=names[shown.needs])
    if shown.below:
        yield gettext("It must be lower than %(other)s.", other=names[shown.below])
    if shown.above:
        yield gettext("It must be higher than %(other)s.", other=names[shown.above])
    if rules.spread and shown.id in (rules.spread.high, rules.spread.low):
        yield gettext("It counts only as %(formula)s.", formula=spread(rules))
    for number, points in enumerate(shown.roll_points, 1):
        if points:
            yield gettext(_MORE_ON_ROLL[number - 1], points=points)
    if shown.wins:
        yield gettext("With the first roll, it wins the game at once.")
