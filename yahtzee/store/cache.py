"""A cache that is bounded by the weight of what it holds, and that threads can share."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Cache(Generic[T]):
    def __init__(self, capacity: int, weigh: Callable[[T], int]) -> None:
        self._items: LRUCache[str, T] = LRUCache(capacity, weigh)
        self._lock = threading.Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            return self._items.get(key)

    def put(self, key: str, value: T) -> None:
        with self._lock:
            self._items[key] = value

    def drop(self, key: str) -> None:
        with self._lock:
            self._items.pop(key, None)
