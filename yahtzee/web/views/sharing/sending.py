"""Sending a game, an evening or a season to another phone, which needs no server."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee.store import devices
from yahtzee.store.collection import Collection
from yahtzee.store.sending import links, parcels
from yahtzee.web import forms
from yahtzee.web.context import context, device, games, history, open_game, profile
from yahtzee.web.presenters.invitation import for_other_phones
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.scorebook import evenings, seasons

bp = Blueprint("sending", __name__)

# In characters. A longer code is hard to scan off a phone, and a longer link is cut by chat apps.
CODE_LENGTH = 550
MOST_CODES = 24
LINK_LENGTH = 60_000


@bp.get("/games/<game_id>/send")
def game(game_id: str) -> Response:
    stored = open_game(game_id)
    parcel = parcels.write(context().store, [game_id])
    return _render(parcel, game=stored.game, game_id=game_id, own_seat=stored.own_seat)


@bp.get("/games/<game_id>/evening/send")
def evening(game_id: str) -> Response:
    latest = evenings.latest_game(game_id)
    parcel = parcels.write(context().store, [*latest.setup.evening.earlier, latest.id])
    return _render(parcel, game=latest, game_id=game_id)


@bp.get("/seasons/<season_id>/send")
@traits(shows_history=True)
def season(season_id: str) -> Response:
    chosen = seasons.saved_season(season_id)
    played = [each.id for each in history().standings(chosen).games]
    item = Collection(tuple(each for each in profile().seasons.items if each.id == season_id))
    return _render(parcels.write(context().store, played, item), season=chosen, season_id=season_id)


@bp.post("/games/<game_id>/seat")
@traits(rate="taps")
def sit(game_id: str) -> Response:
    devices.resume_seat(games(), game_id, device(), forms.number("seat"))
    return redirect(url_for("sending.game", game_id=game_id), 303)


def _render(parcel: str, **values: object) -> Response:
    if "file" in request.args:
        headers = {"Content-Disposition": 'attachment; filename="yahtzee-games.json"'}
        return Response(parcel, 200, headers | {"Cache-Control": "no-store"}, "application/json")
    packed, root = links.pack(parcel), for_other_phones(url_for("new_game.home"))
    link = root + links.fragments(packed)[0] if len(packed) <= LINK_LENGTH else ""
    codes = links.fragments(packed, CODE_LENGTH) if len(packed) <= CODE_LENGTH * MOST_CODES else []
    return render_page("sending/send.html", link=link, codes=codes, **values)
