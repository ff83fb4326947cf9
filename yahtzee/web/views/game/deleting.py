"""Giving a game up or deleting it, and taking that back."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee import limits, moves, record, strict_json
from yahtzee.errors import Malformed
from yahtzee.exchange.receiving import Receiver
from yahtzee.store import devices
from yahtzee.store.packing import pack
from yahtzee.store.protocol import Missing
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.game import play

bp = Blueprint("deleting", __name__, url_prefix="/games/<game_id>")


@bp.post("/abandon")
@traits(rate="taps")
def abandon(game_id: str) -> Response:
    return play.play_move(game_id, lambda _: moves.Abandon())


@bp.post("/resume")
@traits(rate="taps")
def resume(game_id: str) -> Response:
    return play.play_move(game_id, lambda _: moves.Resume())


@bp.post("/delete")
@traits(rate="taps", deletes_game=True)
def delete(game_id: str) -> Response:
    """The store keeps nothing of a deleted game, so the way back travels in the page."""
    stored = games().open(game_id, device())
    devices.delete_game(games(), game_id, device())
    way_back = {"record": record.dumps(stored.game), "seat": stored.own_seat}
    return render_page("deleting/deleted.html", deleted=game_id, **way_back)


@bp.post("/restore")
@traits(rate="new_games", form_bytes=3 * limits.STORED_RECORD_BYTES)
def restore(game_id: str) -> Response:
    if not record.GAME_ID.fullmatch(game_id):
        raise Missing("unknown_game")
    limit = limits.STORED_RECORD_BYTES  # a game may have outgrown what the API takes at once
    game = record.read_with_ids(strict_json.parse(forms.text("record"), limit), game_id)
    if game.id != game_id:
        raise Malformed("bad_request")
    remembered = devices.seat_before_deleting(games().store, game_id, device())
    seat = forms.number("seat") if forms.text("seat") else remembered
    [arrival] = Receiver(games(), device()).receive([pack(game)])
    if seat is not None:
        devices.resume_seat(games(), arrival.id, device(), seat)
    return redirect(url_for("play.show", game_id=arrival.id), 303)
