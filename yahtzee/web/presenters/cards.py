"""Whole cards in a few words, for the lists in which one is chosen."""

from collections.abc import Collection, Iterator

from yahtzee.rules import DEFAULT, RULES, editing
from yahtzee.rules.box import Box
from yahtzee.rules.definition import box_content
from yahtzee.rules.model import Rules
from yahtzee.rules.presets import words
from yahtzee.web import house_cards
from yahtzee.web.i18n import gettext, ngettext, pgettext

SHOWN_CHANGES = 3


def tagline(rules: Rules) -> str:
    """Which pad a preset is, or how a house card differs from its preset."""
    if rules.is_preset:
        return gettext(rules.words.tagline)
    base = RULES.get(rules.based_on)
    if base is None:
        return " · ".join([_boxes(rules), turn(rules), _bonus(rules)])
    if rules == base:
        return gettext("Plays like %(rules)s", rules=gettext(base.name))
    return f"{gettext(base.name)} · {differences(rules, base)}"


def differences(rules: Rules, other: Rules) -> str:
    """What these rules have, where the others have something else."""
    if rules == other:
        return gettext("only the names")
    changes = list(_changes(rules, other)) or [gettext("changed boxes")]
    return " · ".join([*changes[:SHOWN_CHANGES], *["…"] * (len(changes) > SHOWN_CHANGES)])


def turn(rules: Rules) -> str:
    dice = ngettext("%(num)s die", "%(num)s dice", rules.dice)
    if rules.counted < rules.dice:
        dice = ngettext(
            "%(counted)s of %(num)s die",
            "%(counted)s of %(num)s dice",
            rules.dice,
            counted=rules.counted,
        )
    rolls = ngettext("%(num)s roll", "%(num)s rolls", rules.rolls)
    return f"{dice} · {rolls} · " + ngettext(
        "%(num)s column", "%(num)s columns", len(rules.columns)
    )


def joker(rules: Rules) -> str:
    if rules.joker is None:
        return gettext("no joker")
    return gettext("joker, %(points)s extra", points=rules.joker.extra)


def yahtzees(rules: Rules) -> str:
    """What the card's figures call all dice alike. Empty if they count for nothing there."""
    box = next((box for box in rules.boxes if box.yahtzee), None)
    if box is None:
        return gettext("Jokers") if rules.joker else ""
    return gettext("Yahtzees") if box.name == words.BOXES["yahtzee"] else gettext(box.name)


def _boxes(rules: Rules) -> str:
    return ngettext("%(num)s box", "%(num)s boxes", len(rules.boxes))


def _bonus(rules: Rules) -> str:
    if rules.bonus is None:
        return gettext("no bonus")
    points = "×2" if rules.bonus.doubles else rules.bonus.points
    return gettext("bonus %(points)s from %(at)s", points=points, at=rules.bonus.at)


def _pays(box: Box) -> str:
    """Its points beside the dice, roll by roll. Empty if its ways differ in them."""
    paid = {way.points for way in box.ways}
    if len(paid) != 1 or paid == {0}:
        return ""
    return "/".join(str(min(paid) + added) for added in (*box.roll_points, 0))


def _changes(rules: Rules, base: Rules) -> Iterator[str]:
    for describe in (_bonus, joker, turn):
        if describe(rules) != describe(base):
            yield describe(rules)
    yield from _changed_boxes(rules, base)
    if turn(rules) == turn(base) and _columns(rules) != _columns(base):
        yield gettext("other columns")
    if rules.rolls == base.rolls and _extra_rolls(rules) != _extra_rolls(base):
        yield (
            gettext("saved rolls")
            if rules.saves_rolls > base.saves_rolls
            else gettext("other rolls")
        )
    if joker(rules) == joker(base) and rules.joker != base.joker:
        yield gettext("another kind of joker")


def _columns(rules: Rules) -> list[tuple[object, ...]]:
    return [(each.order, each.takes, each.multiplier) for each in rules.columns]


def _extra_rolls(rules: Rules) -> tuple[int, bool]:
    return rules.last_rolls, rules.saves_rolls


def _changed_boxes(rules: Rules, base: Rules) -> Iterator[str]:
    before = {box.id: box for box in base.boxes}
    ours, theirs = (editing.five_alike_are_full_house(editing.editable(r)) for r in (rules, base))
    for box in rules.boxes:
        name, was = gettext(box.name), before.get(box.id)
        if was is None:
            yield gettext("with %(box)s", box=name)
        elif _pays(box) not in ("", _pays(was)):
            yield f"{name} {_pays(box)}"
        elif box_content(box) != box_content(was) and not (
            box.id == "full_house" and ours != theirs
        ):
            yield gettext("%(box)s scored differently", box=name)
    for gone in (box for box in base.boxes if all(own.id != box.id for own in rules.boxes)):
        yield gettext("without %(box)s", box=gettext(gone.name))
    if ours and not theirs:
        yield gettext("five alike as a full house")
    elif theirs and ours is False:
        yield gettext("five alike are no full house")
    if [box.id for box in rules.boxes if box.id in before] != [
        box.id for box in base.boxes if any(own.id == box.id for own in rules.boxes)
    ]:
        yield gettext("boxes in another order")


def own_rules(played: Collection[str]) -> list[Rules]:
    """The family's house cards, then the presets that it has played."""
    presets = [RULES[each] for each in played if each in RULES]
    return [*house_cards.saved().values(), *presets]


def usual_rules() -> Rules:
    """The pad that most families who speak the reader's language play."""
    return RULES.get(pgettext("the id of the usual card in this language", "classic"), DEFAULT)
