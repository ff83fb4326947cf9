"""The presets' definitions, from which a program makes house rules."""

from flask import Blueprint, Response, abort, jsonify

from yahtzee.rules import RULES

bp = Blueprint("rules_api", __name__, url_prefix="/api/rules")


@bp.get("")
def index() -> Response:
    return jsonify({rules.id: rules.definition() for rules in RULES.values()})


@bp.get("/<rules_id>")
def show(rules_id: str) -> Response:
    if rules_id not in RULES:
        abort(404)
    return jsonify(RULES[rules_id].definition())
