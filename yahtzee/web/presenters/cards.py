"""Whole cards in a few words, for the lists in which one is chosen."""

from collections.abc import Collection, Iterator, Mapping

from yahtzee.game import names
from yahtzee.rules import DEFAULT, RULES, editing
from yahtzee.rules.model import Rules
from yahtzee.web import house_cards
from yahtzee.web.i18n import gettext, ngettext, pgettext

SHOWN_CHANGES = 3


def tagline(card: Rules) -> str:
    """Which pad a preset is, or how a house card differs from its preset."""
    if card.is_preset:
        return gettext(card.words.tagline)
    base = RULES.get(card.based_on)
    if base is None:
        return " · ".join([_boxes(card), turn(card), _bonus(card)])
    changes = list(_changes(card, base))
    shown = [*changes[:SHOWN_CHANGES], *["…"] * (len(changes) > SHOWN_CHANGES)]
    if card == base:
        return gettext("Plays like %(rules)s", rules=gettext(base.name))
    return " · ".join([gettext(base.name), *(shown or [gettext("changed boxes")])])


def turn(card: Rules) -> str:
    dice = ngettext("%(num)s die", "%(num)s dice", card.dice)
    if card.counted < card.dice:
        dice = ngettext(
            "%(counted)s of %(num)s die",
            "%(counted)s of %(num)s dice",
            card.dice,
            counted=card.counted,
        )
    rolls = ngettext("%(num)s roll", "%(num)s rolls", card.rolls)
    return f"{dice} · {rolls} · " + ngettext("%(num)s column", "%(num)s columns", len(card.columns))


def joker(card: Rules) -> str:
    if card.joker is None:
        return gettext("no joker")
    return gettext("joker, %(points)s extra", points=card.joker.extra)


def _boxes(card: Rules) -> str:
    return ngettext("%(num)s box", "%(num)s boxes", len(card.boxes))


def _bonus(card: Rules) -> str:
    if card.bonus is None:
        return gettext("no bonus")
    points = "×2" if card.bonus.doubles else card.bonus.points
    return gettext("bonus %(points)s from %(at)s", points=points, at=card.bonus.at)


def _changes(card: Rules, base: Rules) -> Iterator[str]:
    for describe in (_boxes, _bonus, joker, turn):
        if describe(card) != describe(base):
            yield describe(card)
    ours, theirs = editing.editable(card), editing.editable(base)
    for box in ours["boxes"]:
        points, before = editing.points(box), editing.find(theirs["boxes"], box["id"])
        if points and before and points != editing.points(before):
            yield f"{gettext(card.box(box['id']).name)} {points}"
    if editing.five_alike_are_full_house(ours):
        yield gettext("five alike as a full house")


def own_cards(played: Collection[str]) -> list[Rules]:
    """The family's house cards, then the presets that it has played."""
    presets = [RULES[each] for each in played if each in RULES]
    return [*house_cards.saved().values(), *presets]


def played_names(played: Mapping[str, str]) -> dict[str, str]:
    """A name for each of these rule sets, by id: the presets in their order, then house rules.

    A saved card goes by its present name. Versions that share a name are numbered.
    """
    saved = {card.id: card.name for card in house_cards.saved().values()}
    found = {key: card.name for key, card in RULES.items() if key in played}
    found |= {key: name for key, name in saved.items() if key in played and key not in found}
    found |= {key: name for key, name in played.items() if key not in found}
    return dict(zip(found, names.distinct_labels(map(gettext, found.values())), strict=True))


def usual_card() -> Rules:
    """The pad that most families who speak the reader's language play."""
    return RULES.get(pgettext("the id of the usual card in this language", "classic"), DEFAULT)
