"""Server-Sent Events: a game's version, on connecting and after each change."""

import threading
from collections import deque
from collections.abc import Callable, Iterator

from flask import Blueprint, Response, current_app, request, stream_with_context

from yahtzee.server import cards, rates
from yahtzee.store.protocol import Unavailable
from yahtzee.store.sql.changes import Change
from yahtzee.store.sql.store import SqlStore
from yahtzee.web.context import games

bp = Blueprint("events", __name__)

HEARTBEAT_SECONDS = 15.0
# A page cannot see a comment line, so it asks for events, by which it notices a silent server.
PAGE_HEARTBEAT_SECONDS = 5.0
# A stream leaves a function under this key of the WSGI environ, for a server to call on hang-up.
HANG_UP = "yahtzee.hang_up"
# Under this one, a server offers a function that waits for a turn among the reads.
TAKE_TURN = "yahtzee.take_turn"
_BACKLOG = 256
_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


@bp.get("/games/<game_id>/events")
def game(game_id: str) -> Response:
    """With `cards`, which is for our own pages, the phone's fresh card follows each change."""
    take_turn = request.environ.get(TAKE_TURN, lambda: None)

    def card() -> bytes:
        take_turn()
        return cards.event(game_id)

    return _respond(games().get(game_id).id, card if "cards" in request.args else None)


@bp.get("/watch/<watch_id>/events")
def watch(watch_id: str) -> Response:
    return _respond(games().watched(watch_id).id)


class Inbox:
    """What one stream has yet to send. A reader that falls far behind skips the oldest."""

    def __init__(self) -> None:
        self.open = True
        self._versions: deque[int | None] = deque(maxlen=_BACKLOG)
        self._news = threading.Event()

    def put(self, change: Change) -> None:
        self._versions.append(change.version)
        self._news.set()

    def close(self) -> None:
        self.open = False
        self._news.set()

    def wait(self, seconds: float) -> bool:
        return self._news.wait(seconds)

    def take(self) -> list[int | None]:
        self._news.clear()
        return [self._versions.popleft() for _ in range(len(self._versions))]


def _respond(game_id: str, card: Callable[[], bytes] | None = None) -> Response:
    inbox = Inbox()
    request.environ[HANG_UP] = inbox.close
    heartbeat = (HEARTBEAT_SECONDS, b":\n\n")
    if "heartbeats" in request.args:
        heartbeat = (PAGE_HEARTBEAT_SECONDS, b"event: heartbeat\ndata:\n\n")
    stream = _stream(current_app.extensions["store"], game_id, inbox, card, *heartbeat)
    stream = stream_with_context(stream) if card else stream
    response = Response(stream, mimetype="text/event-stream", headers=_HEADERS)
    response.call_on_close(rates.reserve_stream())
    return response


def _stream(
    store: SqlStore,
    game_id: str,
    inbox: Inbox,
    card: Callable[[], bytes] | None,
    quiet_seconds: float,
    heartbeat: bytes,
) -> Iterator[bytes]:
    # Subscribing comes before reading, so that no change falls between the two.
    with store.subscribe(game_id, inbox.put):
        try:
            sent = _stored(store, game_id)
            yield _event(sent)
            while sent is not None and inbox.open:
                if not inbox.wait(quiet_seconds):
                    yield heartbeat
                before = sent
                for version in inbox.take():
                    if version is not None and version < sent:
                        version = _stored(store, game_id)  # old news, or a game that was replaced
                    if version != sent:
                        sent = version
                        yield _event(sent)
                    if sent is None:
                        return
                if card and sent != before:
                    yield card()
        except Unavailable:
            return  # the client reconnects


def _stored(store: SqlStore, game_id: str) -> int | None:
    with store.reading() as rows:
        row = rows.game(game_id)
    return Change.to(row).version if row else None


def _event(version: int | None) -> bytes:
    data = b'{"deleted": true}' if version is None else b'{"version": %d}' % version
    return b"data: %s\n\n" % data
