"""The house cards that the current device keeps."""

import json
from dataclasses import replace

from yahtzee import ids, limits
from yahtzee.errors import Illegal
from yahtzee.rules import find
from yahtzee.rules.model import Rules
from yahtzee.web.context import change_profile, profile


def saved() -> dict[str, Rules]:
    """By id, the latest first."""
    return {key: find(json.loads(text)) for key, text in profile().cards.contents.items()}


def id_of(rules: Rules) -> str | None:
    """The id under which exactly this card is kept, names and all."""
    kept = profile().cards.contents.items()
    return next((key for key, text in kept if text == rules.source and not rules.is_preset), None)


def save(card_id: str, rules: Rules) -> None:
    cards = profile().cards
    if card_id not in cards.contents and len(cards.contents) >= limits.HOUSE_CARDS:
        raise Illegal("too_many_cards", limit=limits.HOUSE_CARDS)
    change_profile(lambda old: replace(old, cards=old.cards.putting(card_id, rules.source)))


def keep(rules: Rules) -> None:
    """Save somebody else's card. The id is derived, so the server and the engine agree on it."""
    if rules.is_preset or id_of(rules):
        return
    card_id = ids.derived("card", rules.source)
    while card_id in profile().cards.contents:  # kept before, and changed since
        card_id = ids.following(card_id)
    save(card_id, rules)


def delete(card_id: str) -> None:
    change_profile(lambda old: replace(old, cards=old.cards.deleting(card_id)))
