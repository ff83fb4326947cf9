"""A cache bounded by the weight of what it holds."""

import threading
from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    """Drops what was put least recently, and always keeps the newest, however heavy."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._items: OrderedDict[str, tuple[T, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> T | None:
        item = self._items.get(key)
        return item[0] if item else None

    def put(self, key: str, value: T, weight: int) -> None:
        with self._lock:
            if replaced := self._items.pop(key, None):
                self._room += replaced[1]
            self._items[key] = value, weight
            self._room -= weight
            while self._room < 0 and len(self._items) > 1:
                self._room += self._items.popitem(last=False)[1][1]

    def drop(self, key: str) -> None:
        with self._lock:
            if dropped := self._items.pop(key, None):
                self._room += dropped[1]
