"""One table on many phones: inviting, taking a seat, and watching."""

from flask import Blueprint, Response, url_for

from yahtzee import ids, limits
from yahtzee.game import names
from yahtzee.moves import Join
from yahtzee.store import codes
from yahtzee.web import forms, responses
from yahtzee.web.context import context, device, games
from yahtzee.web.views.codes import for_other_phones, invitation, needs_server
from yahtzee.web.views.new_game import unnamed

bp = Blueprint("join", __name__)
bp.before_request(needs_server)


@bp.post("/games/<game_id>/invite")
def invite(game_id: str) -> Response:
    game = games().get(game_id)
    code = codes.issue(context().store, codes.GAME, game.id)
    return responses.sheet(
        "join/invite.html",
        url_for("play.show", game_id=game_id),
        game_id=game_id,
        watch=for_other_phones(url_for("join.watch", watch_id=ids.watch(game_id))),
        **invitation(code, codes.GAME, url_for("join.seats", game_id=game_id)),
    )


@bp.get("/games/<game_id>/join")
def seats(game_id: str) -> Response:
    opened = games().open(game_id, device())
    with context().store.reading() as rows:
        taken = {entry.seat for entry in rows.holders(game_id)}
    values = {"game": opened.game, "own": opened.own_seat, "taken": taken, "limits": limits}
    return responses.page("join/seats.html", game_id=game_id, token=ids.fresh(), **values)


@bp.post("/games/<game_id>/join")
def sit(game_id: str) -> Response:
    games().take_seat(game_id, device(), forms.number("seat") if forms.text("seat") else None)
    return responses.go_to(url_for("play.show", game_id=game_id))


@bp.post("/games/<game_id>/join/new")
def add_seat(game_id: str) -> Response:
    """Guests who add themselves at the same moment each get the next free seat."""
    move_id = forms.move_id() or forms.text("token") or ids.fresh()
    game, _ = games().append(
        game_id,
        move_id,
        lambda game: Join(seat := len(game.seats), names.clean(forms.text("name"), unnamed(seat))),
        device(),
    )
    joined = (move for move in game.moves if move.id == move_id and isinstance(move, Join))
    games().take_seat(game_id, device(), next((move.player for move in joined), None))
    return responses.go_to(url_for("play.show", game_id=game_id))


@bp.get("/watch/<watch_id>")
def watch(watch_id: str) -> Response:
    """Its templates must give away no address of the game itself."""
    values = {"game": games().watched(watch_id), "watch_id": watch_id}
    if responses.targets("board"):
        return responses.fragment("join/scoreboard.html", **values)
    return responses.page("join/scoreboard_page.html", **values)
