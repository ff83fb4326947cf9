"""Sending a game, an evening or a season to another phone, which needs no server."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import record
from yahtzee.exchange import writing
from yahtzee.store import devices
from yahtzee.web import forms
from yahtzee.web.context import context, device, games, open_game
from yahtzee.web.presenters import parcels
from yahtzee.web.presenters.seasons import standings_of, to_send
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.scorebook import evenings, seasons

bp = Blueprint("sending", __name__)


@bp.get("/games/<game_id>/send")
@traits(long_job=True)
def game(game_id: str) -> Response:
    stored = open_game(game_id)
    parcel = writing.parcel(context().store, [game_id])
    return _render(parcel, game=stored.game, game_id=game_id, own_seat=stored.own_seat)


@bp.get("/games/<game_id>/evening/send")
@traits(long_job=True)
def evening(game_id: str) -> Response:
    latest = evenings.latest_game(game_id)
    parcel = writing.parcel(context().store, [*latest.setup.evening.earlier, latest.id])
    return _render(parcel, game=latest, game_id=game_id)


@bp.get("/seasons/<season_id>/send")
@traits(shows_history=True, long_job=True)
def season(season_id: str) -> Response:
    chosen = seasons.saved_season(season_id)
    played = [each.id for each in standings_of(chosen).games]
    items = to_send(season_id).to_json()
    parcel = writing.parcel(context().store, played, record.compact({"seasons": items}))
    return _render(parcel, season=chosen, season_id=season_id)


@bp.post("/games/<game_id>/seat")
@traits(rate="taps")
def sit(game_id: str) -> Response:
    """With a server, a seat that another phone has is taken over on the page that asks first."""
    seat = forms.optional_seat(games().get(game_id))
    if not devices.take_seat(games(), game_id, device(), seat, if_free=True):
        return redirect(url_for("join.seats", game_id=game_id), 303)
    page = "play.show" if forms.text("then") == "play" else "sending.game"
    return redirect(url_for(page, game_id=game_id), 303)


def _render(parcel: str, **values: object) -> Response:
    if "file" in request.args:
        headers = {"Content-Disposition": 'attachment; filename="yahtzee-games.json"'}
        return Response(parcel, 200, headers | {"Cache-Control": "no-store"}, "application/json")
    return render_page("sending/send.html", ways=parcels.ways(parcel), **values)
