"""An evening's sheet, and changing how long it is."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee.game import Game
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.presenters import evenings
from yahtzee.web.responses import render_dialog, render_page
from yahtzee.web.traits import traits

bp = Blueprint("evenings", __name__, url_prefix="/games/<game_id>/evening")


def latest_game(game_id: str) -> Game:
    return evenings.latest(games().get(game_id))


@bp.get("")
def show(game_id: str) -> Response:
    game = latest_game(game_id)
    return render_page("evenings/page.html", game=game, game_id=game_id, sheet=evenings.sheet(game))


@bp.get("/share")
def share(game_id: str) -> Response:
    game, back = latest_game(game_id), url_for("evenings.show", game_id=game_id)
    return render_dialog("evenings/share.html", back, game=game, sheet=evenings.sheet(game))


@bp.post("")
@traits(rate="taps")
def plan(game_id: str) -> Response:
    game_id = latest_game(game_id).id
    games().append(game_id, forms.move_id(), lambda _: forms.plan(), device())
    return redirect(url_for("play.show", game_id=game_id), 303)
