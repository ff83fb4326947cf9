"""Where the rate limits count."""

import threading
import time

from limits.storage import Storage

SWEEP_SECONDS = 60.0


class Counters(Storage):
    """Counts in this process. The stock `memory://` starts a thread on nearly every hit."""

    STORAGE_SCHEME = ["counters"]  # noqa: RUF012  # the base class wants a list

    def __init__(self, uri: str | None = None, wrap_exceptions: bool = False) -> None:
        super().__init__(uri, wrap_exceptions)
        self._windows: dict[str, tuple[int, float]] = {}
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
        """As a time of day. The windows themselves ignore the clock, which may be set back."""
        now = time.monotonic()
        return time.time() + self._windows.get(key, (0, now))[1] - now

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._windows = {}

    def clear(self, key: str) -> None:
        self._windows.pop(key, None)
