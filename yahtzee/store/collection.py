"""A list of things that a family keeps in its profile, such as house cards.

Copies of it are changed apart, on a phone, a server and in backups. So each item has an id and a
time, the later version of an item holds, and a deleted one leaves its id behind.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from yahtzee import ids, limits, strict_json


class Item(NamedTuple):
    id: str
    changed: str
    content: str = ""  # as JSON text, which a tap on a card need not parse; empty once deleted

    @property
    def age(self) -> tuple[datetime, str]:
        """The content breaks a tie, so that every copy picks the same version."""
        return datetime.fromisoformat(self.changed), self.content


@dataclass(frozen=True)
class Collection:
    items: tuple[Item, ...] = ()  # the latest first

    @property
    def contents(self) -> dict[str, str]:
        """By id, without the deleted."""
        return {item.id: item.content for item in self.items if item.content}

    def putting(self, item_id: str, content: str) -> "Collection":
        # A version from a phone whose clock runs ahead must still give way to this one.
        earlier = [item.age[0] + timedelta(microseconds=1) for item in self.items]
        changed = max([datetime.fromisoformat(ids.now()), *earlier]).astimezone(UTC)
        return self.merging(Collection((Item(item_id, changed.isoformat(), content),)))

    def deleting(self, item_id: str) -> "Collection":
        return self.putting(item_id, "") if item_id in self.contents else self

    def merging(self, other: "Collection") -> "Collection":
        return _latest((*self.items, *other.items))

    def to_json(self) -> list[dict[str, str]]:
        return [item._asdict() for item in self.items]


def _latest(versions: Iterable[Item]) -> Collection:
    by_id: dict[str, Item] = {}
    for item in sorted(versions, key=lambda item: (item.age, item.id), reverse=True):
        by_id.setdefault(item.id, item)
    kept = [item for item in by_id.values() if item.content][: limits.MERGED_ITEMS]
    deleted = [item for item in by_id.values() if not item.content][: limits.DELETED_ITEMS]
    return Collection((*kept, *deleted))


def from_json(stored: Iterable[dict[str, str]]) -> Collection:
    return Collection(tuple(Item(**item) for item in stored))


def _read_time(value: object, field: str) -> str:
    """A time far in the future reads as now, since no later change could outrank it."""
    is_far_off = strict_json.text(value, field)[:4] > str(datetime.now(UTC).year + 1)
    return ids.now() if is_far_off else strict_json.time(value, field)


def reader(check: Callable[[str], str]) -> strict_json.Reader[Collection]:
    """For a collection from outside. `check` refuses a content, or returns it as it is kept."""

    def read_item(value: object, field: str) -> Item:
        given = strict_json.Fields(value, field, nested=True)
        item_id = given.required("id", strict_json.line(limits.ID_LENGTH))
        changed = given.required("changed", _read_time)
        content = given.optional("content", strict_json.text)
        given.done()
        return Item(item_id, changed, check(content) if content else "")

    read_items = strict_json.list_of(read_item, limits.MERGED_ITEMS + limits.DELETED_ITEMS)
    return lambda value, field: _latest(read_items(value, field) if value != [] else ())
