"""The card."""

from flask import Blueprint

from yahtzee.web.context import games

bp = Blueprint("card", __name__, url_prefix="/games/<game_id>")


@bp.get("")
def show(game_id: str) -> str:
    return str(games().get(game_id).totals)
