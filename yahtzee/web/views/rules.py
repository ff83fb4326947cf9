"""The rules pages."""

from flask import Blueprint, abort, redirect, url_for
from werkzeug import Response

from yahtzee.rules import DEFAULT, RULES
from yahtzee.web import forms
from yahtzee.web.responses import render_page

bp = Blueprint("rules", __name__)


@bp.get("/rules")
def index() -> Response:
    return redirect(url_for("rules.show", rules=DEFAULT.id), 303)


@bp.get("/rules/<rules>")
def show(rules: str) -> Response:
    if rules not in RULES:
        abort(404)
    return render_page(
        "rules/page.html", rules=RULES[rules], rule_sets=RULES, game_id=forms.game_id()
    )
