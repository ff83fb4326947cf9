"""Letting the server answer other requests in the middle of a long job."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

STEP_SECONDS = 0.0005
# gevent looks at its sockets only during a sleep that is longer than zero.
_PAUSE_SECONDS = 0.000_001


def pause() -> None:
    """Never call this in a write transaction, for which every other writer would wait."""
    if sys.platform != "emscripten":  # a phone's engine answers one request at a time
        time.sleep(_PAUSE_SECONDS)


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a pause whenever the loop over them has run for one step."""
    resumed = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - resumed >= STEP_SECONDS:
            pause()
            resumed = time.monotonic()


def drained(items: list[T]) -> Iterator[T]:
    """Like `paced`, but it empties the list: freeing a long one all at once takes long too."""
    items.reverse()
    for _ in paced(range(len(items))):
        yield items.pop()


class PacedList(list[T]):
    """A long list for code that knows nothing of pacing. Every loop over it pauses."""

    def __iter__(self) -> Iterator[T]:
        return paced(super().__iter__())
