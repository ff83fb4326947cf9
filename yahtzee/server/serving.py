"""gevent's WSGI server. The standard library must be patched before this is imported."""

import contextlib
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from typing import Any

import gevent
import gevent.pywsgi
from flask import Flask
from gevent.event import Event
from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer

from yahtzee.server.events import HANG_UP
from yahtzee.server.timed_body import TimedBody

IDLE_SECONDS = 75.0  # longer than proxies keep a connection, so that they close it first
HEADER_SECONDS = 20.0
GRACE_SECONDS = 3.0
OBJECTS_BETWEEN_COLLECTIONS = 20_000
REQUEST_LINE_BYTES = 60 * 1024  # an address can hold a whole house card
_OPEN_FILES = 10_240  # the most that macOS grants
_READABLE = 1

log = logging.getLogger(__name__)


class Handler(WSGIHandler):  # type: ignore[misc]  # gevent has no types
    server: "Server"

    def handle(self) -> None:
        self.socket.settimeout(IDLE_SECONDS)
        with contextlib.suppress(OSError):  # the client left while being told of its bad request
            super().handle()

    def read_requestline(self) -> Any:
        # The socket's timeout alone would let a client go on for ever, a byte at a time.
        self.server.idle.add(self.socket)
        try:
            with gevent.Timeout(IDLE_SECONDS, TimeoutError):
                return super().read_requestline()
        finally:
            self.server.idle.discard(self.socket)

    def read_request(self, raw_requestline: str) -> Any:
        with gevent.Timeout(HEADER_SECONDS, ValueError("slow headers")):
            return super().read_request(raw_requestline)

    def handle_one_response(self) -> None:
        body = self.wsgi_input.rfile = TimedBody(self.rfile)
        super().handle_one_response()
        if body.failed:
            self.close_connection = True  # else the rest of the body would be read as a request

    def _connection_upgrade_requested(self) -> bool:
        """Nothing here upgrades, and gevent would hand the app the bare socket as the body."""
        return False

    def process_result(self) -> None:
        """End a stream when its reader hangs up. Writing would take two heartbeats to fail."""
        hang_up = self.environ.get(HANG_UP)
        if hang_up is None:
            super().process_result()
            return
        self.close_connection = True
        watcher = self.server.loop.io(self.socket.fileno(), _READABLE)

        def on_readable() -> None:
            watcher.stop()
            hang_up()

        watcher.start(on_readable)
        self.server.streams.add(hang_up)
        try:
            super().process_result()
        finally:
            self.server.streams.discard(hang_up)
            watcher.stop()
            watcher.close()

    def log_request(self) -> None:
        """Log nothing: a URL holds a game's id, with which anyone can keep score."""

    def log_error(self, msg: str, *args: object) -> None:
        """Log nothing: these are clients' mistakes, and the messages quote the URL."""

    def _log_error(self, kind: type[BaseException], error: object, trace: object) -> None:
        if not issubclass(kind, (OSError, gevent.GreenletExit)):
            log.error("An answer failed with %s", kind.__name__)


class Server(WSGIServer):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, app: Flask) -> None:
        self.streams: set[Callable[[], None]] = set()
        self.idle: set[socket.socket] = set()  # connections between requests
        # With a name given, gevent does not ask the DNS for one.
        environ = {"SERVER_NAME": listener.getsockname()[0]}
        super().__init__(listener, app, spawn=Pool(), handler_class=Handler, environ=environ)

    def finish(self) -> None:
        """Take no more requests, and give those under way a moment to be answered."""
        self.close()
        for hang_up in list(self.streams):
            hang_up()
        for connection in list(self.idle):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.stop(timeout=GRACE_SECONDS)


def run(listener: socket.socket, app: Flask, ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    allow_many_connections()
    gevent.pywsgi.MAX_REQUEST_LINE = REQUEST_LINE_BYTES
    # With 1,000 watchers a full garbage collection stops every request for 0.2 s. Make it rare.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    server, stopping = Server(listener, app), Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stopping.set)
    server.start()
    ready()
    stopping.wait()
    server.finish()


def allow_many_connections() -> None:
    """Each stream is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
