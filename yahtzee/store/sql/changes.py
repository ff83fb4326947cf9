"""Telling subscribers in this process that a game changed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from yahtzee.store.protocol import GameRow


class Change(NamedTuple):
    game: str
    version: int | None  # None when the game was deleted
    is_news: bool = False  # something changed beside the moves

    @classmethod
    def to(cls, row: GameRow) -> "Change":
        return cls(row.id, None if row.start is None else row.version)


Subscriber = Callable[[Change], None]


class Changes:
    def __init__(self) -> None:
        self._subscribers: dict[str, list[Subscriber]] = {}
        self._latest: dict[str, Change] = {}
        self._lock = threading.Lock()

    @contextmanager
    def subscribe(self, game_id: str, subscriber: Subscriber) -> Iterator[None]:
        with self._lock:
            self._subscribers.setdefault(game_id, []).append(subscriber)
        try:
            yield
        finally:
            with self._lock:
                self._subscribers[game_id].remove(subscriber)
                if not self._subscribers[game_id]:
                    del self._subscribers[game_id]
                    self._latest.pop(game_id, None)

    def games(self) -> list[str]:
        """The games that have a subscriber."""
        with self._lock:
            return list(self._subscribers)

    def publish(self, change: Change) -> None:
        """A change that repeats the one before it is dropped, unless it is news."""
        with self._lock:
            subscribers = self._subscribers.get(change.game)
            if subscribers and (change.is_news or self._latest.get(change.game) != change):
                self._latest[change.game] = change
                for subscriber in subscribers:
                    subscriber(change)
