"""One table on many phones: inviting, entering a code, and taking a seat."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids
from yahtzee.errors import Illegal
from yahtzee.store import codes, devices, watching
from yahtzee.store.protocol import Missing
from yahtzee.web import forms, seating
from yahtzee.web.context import context, device, games
from yahtzee.web.i18n import forget_profile, gettext
from yahtzee.web.presenters.invitation import for_other_phones, invitation, spaced
from yahtzee.web.responses import render_dialog, render_page
from yahtzee.web.traits import traits

bp = Blueprint("join", __name__)


@bp.post("/games/<game_id>/invite")
@traits(rate="codes", needs_server=True)
def invite(game_id: str) -> Response:
    game = games().get(game_id)
    code = codes.issue(context().store, codes.GAME, game.id)
    return render_dialog(
        "join/invite.html",
        url_for("play.show", game_id=game_id),
        game_id=game_id,
        watch=for_other_phones(url_for("watch.show", watch_id=ids.watch(game_id))),
        tv_address=for_other_phones(url_for("watch.enter_code")).partition("://")[2],
        tv_code=spaced(codes.issue(context().store, codes.WATCH, game.id)),
        **invitation(code, url_for("join.seats", game_id=game_id)),
    )


@bp.get("/games/<game_id>/join")
@traits(needs_server=True)
def seats(game_id: str) -> Response:
    """An earlier game's code or link leads to the game that the table is playing now."""
    stored = games().open(game_id, device())
    if (current := watching.current_game(games(), stored.game)).id != game_id:
        return redirect(url_for("join.seats", game_id=current.id), 303)
    with context().store.reading() as rows:
        taken = {entry.seat for entry in rows.holders(game_id)}
    values = {"game": stored.game, "own": stored.own_seat, "taken": taken}
    return render_page("join/seats.html", game_id=game_id, token=ids.fresh(), **values)


@bp.post("/games/<game_id>/join")
@traits(rate="joins", needs_server=True)
def sit(game_id: str) -> Response:
    """The form lists the seats that it showed as free. Taking one from a quicker guest asks."""
    seat = forms.number("seat") if forms.text("seat") else None
    seemed_free = forms.text("seat") in request.form.getlist("free")
    if devices.take_seat(games(), game_id, device(), seat, if_free=seemed_free):
        seating.dress_as_usual(game_id, seat)
        return redirect(url_for("play.show", game_id=game_id), 303)
    back = url_for("join.seats", game_id=game_id)
    return render_dialog("join/take_over.html", back, game=games().get(game_id), seat=seat)


@bp.post("/games/<game_id>/join/new")
@traits(rate="joins", needs_server=True)
def add_seat(game_id: str) -> Response:
    """Guests who add themselves at the same moment each get the next free seat."""
    move_id = forms.move_id() or forms.text("token") or ids.fresh()
    devices.take_seat(games(), game_id, device(), seating.add(game_id, move_id))
    return redirect(url_for("play.show", game_id=game_id), 303)


@bp.get("/join")
def enter_code() -> Response:
    """A link only fills the code in: a preview that fetches it must not use it up."""
    return render_page("join/page.html", code=forms.text("code")[:20])


@bp.post("/join")
@traits(rate="joins", checks_code=True, needs_server=True, changes_history=True, long_job=True)
def redeem_code() -> Response:
    """On the TV's page, even a code for guests only watches."""
    on_tv = bool(forms.text("tv"))
    try:
        code = codes.look_up(context().store, forms.text("code"))
        if code.kind == codes.WATCH.name or (on_tv and code.kind == codes.GAME.name):
            return redirect(url_for("watch.show", watch_id=ids.watch(code.target)), 303)
        if on_tv:
            raise Missing("unknown_code")
        if code.kind == codes.GAME.name:
            return redirect(url_for("join.seats", game_id=code.target), 303)
        if code.target == device():
            raise Illegal("own_code")
    except (Missing, Illegal) as error:
        refusal, status = error.message(gettext), 404 if isinstance(error, Missing) else 422
        page = "join/tv.html" if on_tv else "join/page.html"
        return render_page(page, status, code=forms.text("code")[:20], refusal=refusal)
    moved = devices.transfer(context().store, code.target, device())
    forget_profile()
    return render_page("join/transferred.html", moved=moved)
