"""Taking in what another phone has sent: first a look at it, and then storing it."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids, limits
from yahtzee.errors import Malformed, Refused
from yahtzee.game import names
from yahtzee.record.summary import GameSummary
from yahtzee.scorebook import seasons
from yahtzee.store import devices
from yahtzee.store.backup.reading import Backup
from yahtzee.store.sending import links, parcels
from yahtzee.store.sending.parcels import Arrival, Receiver
from yahtzee.web import forms, seating
from yahtzee.web.context import context, device, games
from yahtzee.web.errors import status_of
from yahtzee.web.i18n import forget_profile, gettext
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("receiving", __name__, url_prefix="/receive")


@bp.before_request
def allow_a_whole_parcel() -> None:
    request.max_content_length = request.max_form_memory_size = 3 * limits.PARCEL_BYTES


@bp.get("")
def form() -> Response:
    return render_page("sending/receive.html")


@bp.post("")
@traits(rate="imports", long_job=True)
def preview() -> Response:
    text = forms.text("parcel").strip()
    if "?card=" in text and not links.is_link(text) and not text.startswith("{"):
        return redirect(url_for("new_game.home", card=text), 303)
    try:
        parcel = _read(text)
    except Refused as error:
        refusal = error.message(gettext)
        return render_page("sending/receive.html", status_of(error), refusal=refusal)
    arrivals = _receiver().preview(parcel)
    in_play = _game_in_play(arrivals)
    return render_page(
        "sending/preview.html",
        text=text,
        arrivals=arrivals,
        seasons=[seasons.loads(each) for each in parcel.settings.seasons.contents.values()],
        without_seat=in_play if in_play and _own_seat(in_play.id) is None else None,
        token=ids.fresh(),
    )


@bp.post("/add")
@traits(rate="imports", changes_history=True, long_job=True)
def add() -> Response:
    parcel = _read(forms.text("parcel"))
    if forms.text("join"):
        names.clean(forms.text("name"), "")  # a refused name must leave nothing half done
    arrivals = _receiver().receive(parcel)
    forget_profile()
    if in_play := _game_in_play(arrivals):
        _take_seat(in_play.id)
    if season_ids := list(parcel.settings.seasons.contents):
        onward = url_for("seasons.show", season_id=season_ids[0])
    else:
        onward = url_for("play.show", game_id=(in_play or arrivals[-1].result).id)
    if any(arrival.clashes for arrival in arrivals):
        return render_page("sending/refused.html", arrivals=arrivals, onward=onward)
    return redirect(onward, 303)


def _read(text: str) -> Backup:
    if not (links.is_link(text) or text.lstrip("\ufeff \t\r\n").startswith("{")):
        raise Malformed("nothing_received")
    parcel = parcels.read(text, device())
    if not (parcel.games or parcel.settings.seasons.contents):
        raise Malformed("nothing_received")
    return parcel


def _receiver() -> Receiver:
    return Receiver(games(), device(), is_server=context().settings.role == "server")


def _game_in_play(arrivals: list[Arrival]) -> GameSummary | None:
    """The latest game, if it is still being played."""
    return next((each.result for each in arrivals[-1:] if each.result.state == "playing"), None)


def _own_seat(game_id: str) -> int | None:
    with context().store.reading() as rows:
        entry = rows.entry(device(), game_id)
    return entry.seat if entry and not entry.removed else None


def _take_seat(game_id: str) -> None:
    """The form names a player by their place in the order of play, or a latecomer by name."""
    seat = None
    if forms.text("join"):
        seat = seating.add(game_id, forms.move_id() or forms.text("token") or ids.fresh())
    elif forms.text("player"):
        seat = dict(enumerate(games().get(game_id).setup.order)).get(forms.number("player"))
    if seat is not None:
        devices.resume_seat(games(), game_id, device(), seat)
