"""The house cards that the current device keeps."""

from collections.abc import Collection
from datetime import datetime

from yahtzee import ids, limits
from yahtzee.errors import Illegal
from yahtzee.game import Game, names
from yahtzee.rules import codes, find
from yahtzee.rules.model import Rules
from yahtzee.scorebook.house_cards import HouseCard, Version, card_of, rules_after, with_played
from yahtzee.store import card_versions
from yahtzee.web.context import change_profile, history, profile
from yahtzee.web.i18n import gettext


def kept() -> list[HouseCard]:
    return card_versions.house_cards(profile().cards, profile().card_versions)


def known() -> tuple[HouseCard, ...]:
    """Also those that this device has only played."""
    return with_played(kept(), reversed(history().stats.versions))


def saved() -> dict[str, Rules]:
    """By id, the latest first."""
    return {card.id: card.rules for card in kept() if card.rules}


def saved_version_of(rules: Rules, was: Collection[str] = ()) -> HouseCard | None:
    """The saved card that these rules are some version of."""
    card = card_of(Version.of(rules), kept(), was)
    return card if card and card.rules else None


def are_earlier(rules: Rules) -> bool:
    """Whether a saved card was once these rules."""
    card = saved_version_of(rules)
    return card is not None and Version.of(rules) in card.versions[1:]


def next_rules(game: Game) -> Rules:
    if game.rules.is_preset:
        return game.rules
    return rules_after(game.rules, datetime.fromisoformat(game.date or ""), kept())


def link_fields(rules: Rules) -> dict[str, str]:
    """For a card's link, which names its earlier versions so that a relative's copy can follow."""
    card = saved_version_of(rules) if id_of(rules) else None
    return codes.link_fields(rules, [each.mark for each in card.versions[1:]] if card else [])


def free_name(name: str) -> str:
    """With a number after it, if a saved card has this name."""
    taken = [gettext(each.name) for each in saved().values()]
    number = names.distinct_labels([*taken, name])[-1].removeprefix(name)
    return name[: limits.NAME_LENGTH - len(number)] + number


def id_of(rules: Rules) -> str | None:
    """The id under which exactly this card is kept, names and all."""
    kept = profile().cards.contents.items()
    return next((key for key, text in kept if text == rules.source and not rules.is_preset), None)


def save(card_id: str, rules: Rules) -> None:
    cards = profile().cards
    if card_id not in cards.contents and len(cards.contents) >= limits.HOUSE_CARDS:
        raise Illegal("too_many_cards", limit=limits.HOUSE_CARDS)
    change_profile(lambda old: old.with_card(card_id, rules.source))


def keep(rules: Rules, in_place_of: str = "") -> Rules:
    """Save somebody else's card. The id is derived, so the server and the engine agree on it."""
    if rules.is_preset or id_of(rules):
        return rules
    if in_place_of in profile().cards.contents:
        save(in_place_of, rules)
        return rules
    if (name := free_name(gettext(rules.name))) != gettext(rules.name):
        rules = find({**rules.definition(), "name": name})
    card_id = ids.derived("card", rules.source)
    while card_id in profile().cards.contents:  # kept before, and changed since
        card_id = ids.following(card_id)
    save(card_id, rules)
    return rules


def delete(card_id: str) -> None:
    if card_id in profile().cards.contents:
        change_profile(lambda old: old.with_card(card_id, ""))
