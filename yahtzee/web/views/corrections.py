"""Changing or erasing a filled box."""

from flask import Blueprint, request
from werkzeug import Response

from yahtzee import moves
from yahtzee.game import Game
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game_screen import GameScreen
from yahtzee.web.responses import render_dialog
from yahtzee.web.views import play, refusals

bp = Blueprint("corrections", __name__, url_prefix="/games/<game_id>")


def _correction(game: Game) -> moves.Correct | moves.Erase:
    seat, place = forms.seat(game), forms.place(game.rules)
    if forms.text("points") == "erase":
        return moves.Erase(seat, place.box.id, place.column.id)
    return moves.Correct(seat, place.box.id, forms.number("points"), place.column.id)


@bp.post("/correct")
def correct(game_id: str) -> Response:
    stored = games().open(game_id, device())
    screen, place = GameScreen(stored, forms.seat(stored.game)), forms.place(stored.game.rules)
    takes_away = forms.text("points") in ("0", "erase") and screen.card[place]
    if takes_away and not forms.text("sure") and (lost := screen.card.depending_on(place)):
        values = {"place": place, "lost": lost, "sent": request.form}
        question = render_dialog(
            "corrections/take_away.html", screen.address, screen=screen, **values
        )
        reason = gettext("This would take away other points too, so it needs a yes first.")
        refusals.add_header(question, {"reason": reason})
        return question
    return play.play_move(game_id, _correction)
