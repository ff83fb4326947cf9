"""Taking in what another phone has sent: first a look at it, and then storing it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids, limits
from yahtzee.errors import Malformed, Refused
from yahtzee.exchange import links, reading, seasons
from yahtzee.exchange.receiving import Arrival, Receiver
from yahtzee.game import names
from yahtzee.record import GAME_ID, summary
from yahtzee.record.summary import GameSummary
from yahtzee.rules import codes
from yahtzee.store import devices
from yahtzee.web import forms, seating
from yahtzee.web.context import change_profile, context, device, games, profile
from yahtzee.web.errors import status_of
from yahtzee.web.i18n import gettext
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.game import refusals
from yahtzee.web.views.rules import open_link

bp = Blueprint("receiving", __name__, url_prefix="/receive")

_INVITATION = re.compile(f"/games/({GAME_ID.pattern})/join")
_ANSWER = "same-"  # and a game's id


class Question(NamedTuple):
    """Whether two records are one game."""

    field: str
    ours: GameSummary
    theirs: GameSummary


FORM_BYTES = 3 * limits.PARCEL_BYTES


@bp.get("")
def form() -> Response:
    return render_page("join/page.html")


@bp.post("")
@traits(rate="imports", long_job=True, form_bytes=FORM_BYTES)
def preview() -> Response:
    """It also follows the app's other links, which a camera may be shown."""
    text = forms.text("parcel").strip()
    try:
        if not _is_file(text) and not links.is_in(text):
            if invited := _INVITATION.search(text):
                return redirect(url_for("join.seats", game_id=invited[1]), 303)
            if codes.is_in(text):
                return open_link(text)
        return render_preview(read_parcel())
    except Refused as error:
        return render_page("join/page.html", status_of(error), refusal=error.message(gettext))


def render_preview(parcel: reading.Backup) -> Response:
    arrivals = list(_receiver().preview(parcel.games))
    in_play = _game_in_play(arrivals)
    return render_page(
        "sending/preview.html",
        text=forms.text("parcel"),
        arrivals=arrivals,
        answers={name: value for name, value in request.form.items() if name.startswith(_ANSWER)},
        in_doubt=next(_unanswered(parcel, arrivals), None),
        refused=refusals.of_arrivals(arrivals),
        seasons=seasons.preview(profile(), parcel.settings),
        without_seat=in_play if in_play and _own_seat(in_play.id) is None else None,
        token=ids.fresh(),
    )


@bp.post("/add")
@traits(rate="imports", changes_history=True, long_job=True, form_bytes=FORM_BYTES)
def add() -> Response:
    parcel = read_parcel()
    if forms.text("join"):
        names.clean(forms.text("name"), "")  # a refused name must leave nothing half done
    if sent_seasons := seasons.preview(profile(), parcel.settings):
        change_profile(lambda ours: seasons.receive(ours, parcel.settings))
    arrivals = list(_receiver().receive(parcel.games))
    if in_play := _game_in_play(arrivals):
        _take_seat(in_play.id)
    if sent_seasons:
        return go_on(arrivals, url_for("seasons.show", season_id=sent_seasons[0].item.id))
    return go_on(arrivals, url_for("play.show", game_id=arrivals[-1].id))


def go_on(arrivals: list[Arrival], onward: str) -> Response:
    if refused := refusals.of_arrivals(arrivals):
        page = render_page("sending/refused.html", refused=refused, onward=onward)
        return refusals.announcing(page, refused)
    return redirect(onward, 303)


def _is_file(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def read_parcel() -> reading.Backup:
    """From a link, its parts or a file."""
    text = forms.text("parcel")
    if not (_is_file(text) or links.is_in(text)):
        raise Malformed("nothing_received")
    data = text if _is_file(text) else links.unpack(text)
    parcel = reading.read(data, device(), limits.PARCEL_BYTES)
    if not (parcel.games or parcel.settings.seasons.contents):
        raise Malformed("nothing_received")
    return parcel


def _answers() -> dict[str, bool]:
    said = (each for each in request.form.items() if each[0].startswith(_ANSWER))
    return {name.removeprefix(_ANSWER): value == "yes" for name, value in said}


def _unanswered(parcel: reading.Backup, arrivals: list[Arrival]) -> Iterator[Question]:
    for packed, arrival in zip(parcel.games, arrivals, strict=True):
        if arrival.like and packed.row.id not in _answers():
            ours = summary.loads(summary.dumps(arrival.like))
            yield Question(_ANSWER + packed.row.id, ours, summary.loads(packed.result))


def _receiver() -> Receiver:
    return Receiver(games(), device(), answers=_answers())


def _game_in_play(arrivals: list[Arrival]) -> GameSummary | None:
    """The latest game, if it is still being played."""
    return next((each.summary for each in arrivals[-1:] if each.summary.state == "playing"), None)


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
