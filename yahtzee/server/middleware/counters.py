"""The storage behind the rate limits."""

import threading
import time

from limits.storage import Storage

SWEEP_SECONDS = 60.0


class Counters(Storage):
    """Counts by the monotonic clock.

    The library's `MemoryStorage` goes by the time of day, so setting the clock back would keep a
    visitor locked out for that much longer.
    """

    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[str, tuple[int, float]] = {}  # each key's count and end
        self._swept = time.monotonic()
        self._lock = threading.Lock()

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = time.monotonic()
        with self._lock:
            if now - self._swept > SWEEP_SECONDS:
                self._swept = now
                self._windows = {key: each for key, each in self._windows.items() if each[1] > now}
            count, end = self._windows.get(key, (0, now))
            if end <= now:
                count, end = 0, now + expiry
            self._windows[key] = count + amount, end
        return count + amount

    def get(self, key: str) -> int:
        count, end = self._windows.get(key, (0, 0))
        return count if end > time.monotonic() else 0

    def get_expiry(self, key: str) -> float:
        """As a time of day, which is what the library expects."""
        now = time.monotonic()
        return time.time() + self._windows.get(key, (0, now))[1] - now

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._windows = {}

    def clear(self, key: str) -> None:
        self._windows.pop(key, None)
