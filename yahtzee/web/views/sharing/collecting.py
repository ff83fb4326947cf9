"""Collecting the cards of a game whose players each kept their own, with no server."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee.exchange.receiving import Receiver
from yahtzee.game import Game
from yahtzee.moves import Total
from yahtzee.record import summary
from yahtzee.web import forms
from yahtzee.web.context import device, games, open_game
from yahtzee.web.presenters import parcels
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.responses import render_dialog, render_fragment, render_page, targets
from yahtzee.web.traits import traits
from yahtzee.web.views.game import refusals
from yahtzee.web.views.sharing import receiving

bp = Blueprint("collecting", __name__, url_prefix="/games/<game_id>/collect")


@bp.get("")
def show(game_id: str) -> Response:
    return _render(game_id, [])


@bp.post("")
@traits(rate="imports", changes_history=True, long_job=True, form_bytes=receiving.FORM_BYTES)
def take(game_id: str) -> Response:
    """A copy of this very game is merged at once. Anything else is shown first."""
    parcel, receiver = receiving.read_parcel(), Receiver(games(), device())
    copy = parcel.games[-1:]
    if not any(each.id == game_id and not each.like for each in receiver.preview(copy)):
        return receiving.render_preview(parcel)
    arrivals = list(receiver.receive(copy))
    if summary.loads(copy[0].result).state == "finished":  # from the phone that collected them
        return receiving.go_on(arrivals, url_for("play.show", game_id=game_id))
    return _render(game_id, refusals.of_arrivals(arrivals), bool(arrivals[0].new_moves))


def _render(
    game_id: str, refused: list[refusals.Refusal], has_news: bool | None = None
) -> Response:
    """While cards are missing, only the list is sent, so that the camera keeps running."""
    screen = GameScreen(open_game(game_id))
    values = {"screen": screen, "game_id": game_id, "refused": refused, "has_news": has_news}
    if screen.game.finished:
        page = render_page("sending/collect.html", 200, ways=parcels.of_game(game_id), **values)
    elif targets("cards"):
        page = render_fragment("sending/cards.html", 200, **values)
    else:
        page = render_page("sending/collect.html", 200, **values)
    return refusals.announcing(page, refused)


@bp.get("/total")
def ask_for_total(game_id: str) -> Response:
    stored = open_game(game_id)
    screen = GameScreen(stored, forms.seat(stored.game))
    return render_dialog("sending/total.html", url_for(".show", game_id=game_id), screen=screen)


@bp.post("/total")
@traits(rate="taps")
def total(game_id: str) -> Response:
    def make(game: Game) -> Total:
        forms.check_fresh(game, seat := forms.seat(game))
        return Total(seat, forms.number("total"), aside=bool(forms.text("aside")) or None)

    games().append(game_id, forms.move_id(), make, device())
    return redirect(url_for(".show", game_id=game_id), 303)
