"""A limit on the whole time that a request's body may take."""

import time
from collections.abc import Callable
from typing import BinaryIO

import gevent

FIRST_SECONDS = 30.0
BYTES_A_SECOND = 20_000  # each such amount adds a second, so that a slow phone can import
MOST_SECONDS = 900.0


class TimedBody:
    """The socket's timeout alone would let a client go on for ever, a byte at a time."""

    def __init__(self, stream: BinaryIO) -> None:
        self.failed = False
        self._stream = stream
        self._started = time.monotonic()
        self._received = 0

    def read(self, size: int = -1) -> bytes:
        return self._timed(self._stream.read, size)

    def readline(self, size: int = -1) -> bytes:
        return self._timed(self._stream.readline, size)

    def _timed(self, read: Callable[[int], bytes], size: int) -> bytes:
        if self.failed:
            raise TimeoutError
        allowed = min(FIRST_SECONDS + self._received / BYTES_A_SECOND, MOST_SECONDS)
        try:
            with gevent.Timeout(max(self._started + allowed - time.monotonic(), 0), TimeoutError):
                data = read(size)
        except OSError:
            self.failed = True
            raise
        self._received += len(data)
        return data
