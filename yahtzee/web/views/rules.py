"""The rules pages."""

from flask import Blueprint, Response, abort, url_for

from yahtzee.record import GAME_ID
from yahtzee.rules import DEFAULT, RULES
from yahtzee.web import forms, responses

bp = Blueprint("rules", __name__)


def came_from() -> str | None:
    """The game that a page was opened from, and leads back to."""
    return game_id if GAME_ID.fullmatch(game_id := forms.text("game")) else None


@bp.get("/rules")
def index() -> Response:
    return responses.go_to(url_for("rules.show", rules=DEFAULT.id))


@bp.get("/rules/<rules>")
def show(rules: str) -> Response:
    if rules not in RULES:
        abort(404)
    return responses.page(
        "rules/page.html", rules=RULES[rules], rule_sets=RULES, game_id=came_from()
    )
