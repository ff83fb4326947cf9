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
        self._swept = time.time()
        self._lock = threading.Lock()

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = time.time()
        with self._lock:
            if abs(now - self._swept) > SWEEP_SECONDS:
                self._swept = now
                self._windows = {key: each for key, each in self._windows.items() if each[1] > now}
            count, end = self._windows.get(key, (0, now))
            if end <= now:
                count, end = 0, now + expiry
            self._windows[key] = count + amount, end
        return count + amount

    def get(self, key: str) -> int:
        count, end = self._windows.get(key, (0, 0))
        return count if end > time.time() else 0

    def get_expiry(self, key: str) -> float:
        return self._windows.get(key, (0, time.time()))[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._windows = {}

    def clear(self, key: str) -> None:
        self._windows.pop(key, None)
