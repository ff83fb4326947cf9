"""Server-Sent Events: a game's version, on connecting and after each change."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from flask import Blueprint, Response, current_app, request

from yahtzee.server.middleware import rates
from yahtzee.store.protocol import Unavailable
from yahtzee.store.sql.changes import Change
from yahtzee.store.sql.store import SqlStore
from yahtzee.web.context import games

bp = Blueprint("events", __name__)

HEARTBEAT_SECONDS = 15.0
PAGE_HEARTBEAT_SECONDS = 5.0
# The key in the WSGI environ of a function that ends the stream. The server calls it on hang-up.
HANG_UP = "yahtzee.hang_up"
_BACKLOG = 256
_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


@bp.get("/games/<game_id>/events")
def game(game_id: str) -> Response:
    # A page of version 1.0.0 asks for `cards`, and fetches a change only after a card event.
    after_change = b"event: card\ndata: {}\n\n" if "cards" in request.args else b""
    return _respond(games().get(game_id).id, after_change)


@bp.get("/watch/<watch_id>/events")
def watch(watch_id: str) -> Response:
    return _respond(games().watched(watch_id).id)


class Inbox:
    """The versions that one stream has yet to send. A slow reader skips the oldest."""

    def __init__(self) -> None:
        self.open = True
        self._versions: deque[int | None] = deque(maxlen=_BACKLOG)
        self._has_news = False
        self._changed = threading.Event()

    def put(self, change: Change) -> None:
        self._versions.append(change.version)
        self._has_news |= change.is_news
        self._changed.set()

    def close(self) -> None:
        self.open = False
        self._changed.set()

    def wait(self, seconds: float) -> bool:
        return self._changed.wait(seconds)

    def take(self) -> list[int | None]:
        self._changed.clear()
        return [self._versions.popleft() for _ in range(len(self._versions))]

    def take_news(self) -> bool:
        has_news, self._has_news = self._has_news, False
        return has_news


def _respond(game_id: str, after_change: bytes = b"") -> Response:
    store: SqlStore = current_app.extensions["store"]
    inbox = Inbox()
    request.environ[HANG_UP] = inbox.close
    is_page = "heartbeats" in request.args
    if is_page:  # as events, since a page's script cannot see comment lines
        interval, heartbeat = PAGE_HEARTBEAT_SECONDS, b"event: heartbeat\ndata:\n\n"
    else:
        interval, heartbeat = HEARTBEAT_SECONDS, b":\n\n"

    def stream() -> Iterator[bytes]:
        # Subscribe before reading, so that no change falls between the two.
        with suppress(Unavailable), store.subscribe(game_id, inbox.put):
            sent = _stored_version(store, game_id)
            yield _event(sent)
            while sent is not None and inbox.open:
                if not inbox.wait(interval):
                    yield heartbeat
                for version in inbox.take():
                    if version is not None and version < sent:
                        # Either this change came late, or the game was replaced by a shorter one.
                        version = _stored_version(store, game_id)
                    if version is None:
                        yield _event(None)
                        return
                    if version != sent:
                        sent = version
                        yield _event(sent) + after_change
                if inbox.take_news() and is_page:
                    yield b"event: news\ndata:\n\n"

    response = Response(stream(), mimetype="text/event-stream", headers=_HEADERS)
    response.call_on_close(rates.reserve_stream())
    return response


def _stored_version(store: SqlStore, game_id: str) -> int | None:
    with store.reading() as rows:
        row = rows.game(game_id)
    return Change.to(row).version if row else None


def _event(version: int | None) -> bytes:
    data = b'{"deleted": true}' if version is None else b'{"version": %d}' % version
    return b"data: %s\n\n" % data
