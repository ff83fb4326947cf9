"""Turning errors into answers: the error body for programs, a page or a notice for people."""

from dataclasses import dataclass

from flask import Flask, Response, jsonify, make_response, request, url_for
from werkzeug.exceptions import HTTPException

from yahtzee import limits, strict_json
from yahtzee.errors import Illegal, Malformed, Refused, TooLarge
from yahtzee.game import Game
from yahtzee.store.protocol import Deleted, Missing, Unavailable
from yahtzee.web.i18n import gettext
from yahtzee.web.responses import (
    is_cold_start,
    is_partial,
    render_dialog,
    render_notice,
    render_page,
)
from yahtzee.web.views.game import refusals

_STATUSES = {
    TooLarge: 413,
    Malformed: 400,
    Illegal: 422,
    Missing: 404,
    Deleted: 410,
    Unavailable: 503,
}
_CODES = {403: "foreign_origin", 404: "not_found", 405: "wrong_method", 429: "too_fast"}


@dataclass
class NeedsYes(Exception):
    """The move would change who played in a game that is over. It is answered with a question."""

    before: Game
    after: Game


def install(app: Flask) -> None:
    app.register_error_handler(Refused, refuse)
    app.register_error_handler(NeedsYes, _ask_after_the_end)
    app.register_error_handler(HTTPException, _http_error)


def status_of(error: Refused) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


def refuse(error: Refused, status: int | None = None) -> Response:
    status = status or status_of(error)
    if request.path.startswith(("/api/", "/healthz", "/sync")) or request.path.endswith("/events"):
        response = make_response(jsonify(error.to_json(gettext)), status)
    elif is_partial() and not is_cold_start() and status not in (404, 410):
        response = render_notice(error.message(gettext), status)
    else:
        asked = (request.view_args or {}).get("game_id")
        game = {404: {}, 410: {"deleted": asked}}.get(status, {"game_id": asked})
        response = render_page("layouts/error.html", status, message=error.message(gettext), **game)
    if status == 503:
        response.headers["Retry-After"] = "2"
    refusals.add_header(response, {"reason": error.message(gettext)})
    return response


def _ask_after_the_end(asked: NeedsYes) -> Response:
    back = url_for("play.show", game_id=asked.before.id)
    values = {"before": asked.before, "after": asked.after}
    question = render_dialog("players/after_the_end.html", back, **values)
    refusals.add_header(question, {"reason": gettext("This game is over.")})
    return question


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 413:
        return refuse(strict_json.too_large(request.max_content_length or limits.RECORD_BYTES))
    code = _CODES.get(status, "server_error" if status >= 500 else "bad_request")
    response = refuse(Refused(code), status)
    response.headers.extend(h for h in error.get_headers() if h[0] in ("Allow", "Retry-After"))
    return response
