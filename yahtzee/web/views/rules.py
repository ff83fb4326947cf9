"""The rules pages."""

from flask import Blueprint, abort, redirect, url_for
from werkzeug import Response

from yahtzee.rules import DEFAULT, RULES, codes
from yahtzee.rules.model import Rules
from yahtzee.rules.presets.words import EDITIONS
from yahtzee.web import forms, house_cards
from yahtzee.web.responses import render_page

bp = Blueprint("rules", __name__)


@bp.get("/rules")
def index() -> Response:
    return redirect(url_for("rules.show", rules=DEFAULT.id), 303)


@bp.get("/rules/<rules>")
def show(rules: str) -> Response:
    shown = rules_at(rules)
    edition = EDITIONS[shown.id] if shown.is_preset else ""
    return render_page(
        "rules/page.html",
        rules=shown,
        rule_sets=RULES,
        edition=edition,
        game_id=forms.game_id(),
        own=house_cards.saved_version_of(shown, forms.text("was").split(".")),
    )


def open_link(message: str, marks: str = "") -> Response:
    """To the rules of the house card whose link this is."""
    code, was = codes.encode(codes.read_link(message)), ".".join(codes.read_marks(message))
    return redirect(url_for("rules.show", rules=code, was=was or marks or None), 303)


def rules_at(code: str) -> Rules:
    """The preset or the house card that an address names."""
    if code not in RULES and not codes.is_packed(code):
        abort(404)
    return codes.decode(code)
