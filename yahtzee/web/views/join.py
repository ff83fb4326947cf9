"""One table on many phones: inviting, entering a code, taking a seat, and watching."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee import ids
from yahtzee.errors import Illegal
from yahtzee.game import names
from yahtzee.moves import Join
from yahtzee.store import codes, devices
from yahtzee.store.protocol import Missing
from yahtzee.web import forms
from yahtzee.web.context import context, device, games, require_server
from yahtzee.web.i18n import forget_profile, gettext
from yahtzee.web.presenters.draft import unnamed
from yahtzee.web.presenters.invitation import for_other_phones, invitation
from yahtzee.web.responses import render_dialog, render_fragment, render_page, targets

bp = Blueprint("join", __name__)
bp.before_request(require_server)


@bp.post("/games/<game_id>/invite")
def invite(game_id: str) -> Response:
    game = games().get(game_id)
    code = codes.issue(context().store, codes.GAME, game.id)
    return render_dialog(
        "join/invite.html",
        url_for("play.show", game_id=game_id),
        game_id=game_id,
        watch=for_other_phones(url_for("join.watch", watch_id=ids.watch(game_id))),
        **invitation(code, codes.GAME, url_for("join.seats", game_id=game_id)),
    )


@bp.get("/games/<game_id>/join")
def seats(game_id: str) -> Response:
    stored = games().open(game_id, device())
    with context().store.reading() as rows:
        taken = {entry.seat for entry in rows.holders(game_id)}
    values = {"game": stored.game, "own": stored.own_seat, "taken": taken}
    return render_page("join/seats.html", game_id=game_id, token=ids.fresh(), **values)


@bp.post("/games/<game_id>/join")
def sit(game_id: str) -> Response:
    devices.take_seat(
        games(), game_id, device(), forms.number("seat") if forms.text("seat") else None
    )
    return redirect(url_for("play.show", game_id=game_id), 303)


@bp.post("/games/<game_id>/join/new")
def add_seat(game_id: str) -> Response:
    """Guests who add themselves at the same moment each get the next free seat."""
    move_id = forms.move_id() or forms.text("token") or ids.fresh()
    stored = games().append(
        game_id,
        move_id,
        lambda game: Join(seat := len(game.seats), names.clean(forms.text("name"), unnamed(seat))),
        device(),
    )
    joined = (move for move in stored.game.moves if move.id == move_id and isinstance(move, Join))
    devices.take_seat(games(), game_id, device(), next((move.player for move in joined), None))
    return redirect(url_for("play.show", game_id=game_id), 303)


@bp.get("/watch/<watch_id>")
def watch(watch_id: str) -> Response:
    """Its templates must give away no address of the game itself."""
    values = {"game": games().watched(watch_id), "watch_id": watch_id}
    if targets("board"):
        return render_fragment("join/scoreboard.html", **values)
    return render_page("join/scoreboard_page.html", **values)


@bp.get("/join")
def enter_code() -> Response:
    """A link only fills the code in: a preview that fetches it must not use it up."""
    return render_page("join/code.html", code=forms.text("code")[:20])


@bp.post("/join")
def redeem_code() -> Response:
    try:
        code = codes.look_up(context().store, forms.text("code"))
        if code.kind == codes.GAME.name:
            return redirect(url_for("join.seats", game_id=code.target), 303)
        if code.target == device():
            raise Illegal("own_code")
    except (Missing, Illegal) as error:
        refusal, status = error.message(gettext), 404 if isinstance(error, Missing) else 422
        return render_page("join/code.html", status, code=forms.text("code")[:20], refusal=refusal)
    moved = devices.transfer(context().store, code.target, device())
    forget_profile()
    return render_page("join/transferred.html", moved=moved)
