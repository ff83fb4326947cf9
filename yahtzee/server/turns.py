"""Making reads take turns, so that moves and events pass between them."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import gevent
from gevent.hub import Waiter

# Long enough for a move's round trips to PostgreSQL, and too short for an upload to hold reads up.
RIGHT_OF_WAY_SECONDS = 0.005


class Turns:
    """Lets one waiter go on in each round of the event loop, oldest first.

    Every move sets off a refetch on each phone at its table. Left alone, the loop would render all
    that have arrived before it took the next move or sent an event.
    """

    def __init__(self) -> None:
        self._waiting: deque[Waiter] = deque()
        self._writes: list[float] = []  # until when each has the right of way
        self._loop = gevent.get_hub().loop
        self._timer = self._loop.timer(0)

    def wait(self) -> None:
        self._waiting.append(waiter := Waiter())
        if len(self._waiting) == 1:
            self._release_in(0)
        waiter.get()

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """For a write, each of whose waits for the database would else last a whole card."""
        self._writes.append(until := time.monotonic() + RIGHT_OF_WAY_SECONDS)
        try:
            yield
        finally:
            self._writes.remove(until)
            if self._waiting:
                self._release_in(0)

    def _release_in(self, seconds: float) -> None:
        self._timer.close()
        self._timer = self._loop.timer(seconds)
        self._timer.start(self._release)

    def _release(self) -> None:
        if self._writes and (left := self._writes[0] - time.monotonic()) > 0:
            self._release_in(left)
            return
        waiter = self._waiting.popleft()
        if self._waiting:
            self._release_in(0)
        waiter.switch(None)
