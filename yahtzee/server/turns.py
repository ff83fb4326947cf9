"""Making reads take turns, so that moves and events pass between them."""

from collections import deque

import gevent
from gevent.hub import Waiter


class Turns:
    """Lets one waiter go on in each round of the event loop, oldest first.

    Every move sets off a refetch on each phone at its table. Left alone, the loop would render all
    that have arrived before it took the next move or sent an event.
    """

    def __init__(self) -> None:
        self._waiting: deque[Waiter] = deque()
        self._timer = gevent.get_hub().loop.timer(0)

    def wait(self) -> None:
        self._waiting.append(waiter := Waiter())
        if len(self._waiting) == 1:
            self._timer.start(self._release)
        waiter.get()

    def _release(self) -> None:
        waiter = self._waiting.popleft()
        if self._waiting:
            self._timer.start(self._release)
        waiter.switch(None)
