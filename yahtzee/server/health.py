"""Whether the server can keep score."""

from flask import Blueprint, Response, jsonify

from yahtzee.web.context import context

bp = Blueprint("health", __name__)


@bp.get("/healthz")
def check() -> Response:
    with context().store.reading() as rows:
        rows.game("")
    response = jsonify(status="ok")
    response.headers["Cache-Control"] = "no-store"
    return response
