"""Whole cards in a few words, for the lists in which one is chosen."""

from collections.abc import Collection, Iterator, Mapping

from yahtzee.game import names
from yahtzee.rules import DEFAULT, RULES, editing
from yahtzee.rules.box import Box
from yahtzee.rules.model import Rules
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
    changes = list(_changes(rules, base))
    shown = [*changes[:SHOWN_CHANGES], *["…"] * (len(changes) > SHOWN_CHANGES)]
    if rules == base:
        return gettext("Plays like %(rules)s", rules=gettext(base.name))
    return " · ".join([gettext(base.name), *(shown or [gettext("changed boxes")])])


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
    for describe in (_boxes, _bonus, joker, turn):
        if describe(rules) != describe(base):
            yield describe(rules)
    ours, before = editing.editable(rules), {box.id: box for box in base.boxes}
    for box in rules.boxes:
        if box.id in before and _pays(box) not in ("", _pays(before[box.id])):
            yield f"{gettext(box.name)} {_pays(box)}"
    if editing.five_alike_are_full_house(ours):
        yield gettext("five alike as a full house")


def own_rules(played: Collection[str]) -> list[Rules]:
    """The family's house cards, then the presets that it has played."""
    presets = [RULES[each] for each in played if each in RULES]
    return [*house_cards.saved().values(), *presets]


def played_names(played: Mapping[str, str]) -> dict[str, str]:
    """A name for each of these rule sets, by id: the presets in their order, then house rules.

    A saved card goes by its present name. Versions that share a name are numbered.
    """
    saved = {rules.id: rules.name for rules in house_cards.saved().values()}
    found = {key: rules.name for key, rules in RULES.items() if key in played}
    found |= {key: name for key, name in saved.items() if key in played and key not in found}
    found |= {key: name for key, name in played.items() if key not in found}
    return dict(zip(found, names.distinct_labels(map(gettext, found.values())), strict=True))


def usual_rules() -> Rules:
    """The pad that most families who speak the reader's language play."""
    return RULES.get(pgettext("the id of the usual card in this language", "classic"), DEFAULT)
