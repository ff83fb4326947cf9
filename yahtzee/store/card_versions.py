"""The versions that a profile's house cards have been, in a collection beside the cards."""

import json
from collections.abc import Iterable

from yahtzee import ids, limits, rules, strict_json
from yahtzee.errors import Malformed
from yahtzee.scorebook.house_cards import HouseCard, Version
from yahtzee.store.collection import Collection, Item


def replaced(before: Iterable[Item], after: Collection) -> Collection:
    """The versions of those of these cards that have since been edited or deleted."""
    contents, found = after.contents, Collection()
    for card in (each for each in before if each.content not in ("", contents.get(each.id))):
        content = _dumps(card.id, *Version.of(rules.find(json.loads(card.content))) or ())
        found = found.merging(Collection((Item(ids.derived(content), card.changed, content),)))
    return found


def _dumps(*parts: str) -> str:
    return json.dumps(parts, ensure_ascii=False)


def check(content: str) -> str:
    """For one from outside: a card's id, the id of its rules then, and its name then."""
    read = strict_json.list_of(strict_json.line(limits.ID_LENGTH), 3)
    parts = read(strict_json.parse(content, limits.MOVE_BYTES), "card_versions")
    if len(parts) < 3:
        raise Malformed("missing_field", field=f"card_versions[{len(parts)}]")
    return _dumps(*parts)


def house_cards(cards: Collection, earlier: Collection) -> list[HouseCard]:
    """The saved cards, the latest first, and then the deleted."""
    versions: dict[str, list[Version]] = {}
    for card_id, *version in map(json.loads, earlier.contents.values()):
        versions.setdefault(card_id, []).append(Version(*version))
    found = []
    for item in (each for each in cards.items if each.content):
        now = rules.find(json.loads(item.content))
        own = dict.fromkeys(filter(None, (Version.of(now), *versions.pop(item.id, ()))))
        found.append(HouseCard(item.id, tuple(own), now, item.age[0]))
    return [*found, *(HouseCard(card_id, tuple(own)) for card_id, own in versions.items())]
