"""How often one network may write, and how many streams it may hold."""

import ipaddress
import math
import threading
import time
from collections import Counter
from collections.abc import Callable
from typing import NoReturn

from flask import Flask, Response, after_this_request, current_app, request
from limits import RateLimitItemPerMinute
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from yahtzee.server.middleware.counters import Counters
from yahtzee.server.middleware.guards import SAFE_METHODS
from yahtzee.web.traits import traits_of

WINDOW_MINUTES = 10
ALLOWED = {
    "taps": 60_000,
    "sync": 60_000,
    "new_games": 5_000,
    "joins": 2_000,
    "codes": 2_000,
    "imports": 200,
    "guess": 30,  # wrong codes
}
STREAMS_A_NETWORK = 1_000
STREAMS = 8_000  # leaves some of the server's open files for requests
STREAM_RETRY_SECONDS = 30


def install(app: Flask) -> None:
    rates = app.extensions["rates"] = Rates()
    app.before_request(rates.count)


def reserve_stream() -> Callable[[], None]:
    """Count a stream against the caps. Returns the function to call when it ends."""
    rates: Rates | None = current_app.extensions.get("rates")
    return rates.reserve_stream() if rates else lambda: None


class Rates:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(Counters())
        self._limits = {
            kind: RateLimitItemPerMinute(amount, WINDOW_MINUTES, kind)
            for kind, amount in ALLOWED.items()
        }
        self._streams = Counter[str]()
        self._lock = threading.Lock()

    def count(self) -> None:
        if request.method in SAFE_METHODS:
            return
        declared, sender = traits_of(request.endpoint), _sender()
        self._take(declared.get("rate", "taps"), sender)
        if (job := declared.get("part_of")) and not self._limiter.test(self._limits[job], sender):
            self._refuse(job, sender)
        if declared.get("checks_code"):
            self._take_guess(sender)

    def _take(self, kind: str, sender: str) -> None:
        if not self._limiter.hit(self._limits[kind], sender):
            self._refuse(kind, sender)

    def _refuse(self, kind: str, sender: str) -> NoReturn:
        end = self._limiter.get_window_stats(self._limits[kind], sender).reset_time
        raise TooManyRequests(retry_after=max(math.ceil(end - time.time()), 1))

    def _take_guess(self, sender: str) -> None:
        """Count every code at once and refund a right one, so that parallel guesses all count."""
        self._take("guess", sender)

        @after_this_request
        def refund(response: Response) -> Response:
            if response.status_code != 404:
                self._limiter.hit(self._limits["guess"], sender, cost=-1)
            return response

    def reserve_stream(self) -> Callable[[], None]:
        sender = _sender()
        with self._lock:
            if self._streams.total() >= STREAMS or self._streams[sender] >= STREAMS_A_NETWORK:
                raise TooManyRequests(retry_after=STREAM_RETRY_SECONDS)
            self._streams[sender] += 1

        def release() -> None:
            with self._lock:
                self._streams[sender] -= 1
                if not self._streams[sender]:
                    del self._streams[sender]

        return release


def _sender() -> str:
    """The visitor's address, or for IPv6 its /64 network, which is what one household has."""
    address = request.remote_addr or ""
    try:
        found = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(found.ipv4_mapped or ipaddress.IPv6Network((int(found), 64), strict=False))
