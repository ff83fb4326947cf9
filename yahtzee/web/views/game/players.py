"""Changing who plays: names, the order, latecomers, leaving and removing."""

from collections.abc import Callable

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee import ids, moves
from yahtzee.game import Game
from yahtzee.web import forms, seating
from yahtzee.web.context import games
from yahtzee.web.responses import render_dialog, render_page
from yahtzee.web.traits import traits

bp = Blueprint("players", __name__, url_prefix="/games/<game_id>")


@bp.get("/players")
def players(game_id: str) -> Response:
    game = games().get(game_id)
    return render_page("players/page.html", game=game, game_id=game_id)


def _change(game_id: str, make: Callable[[Game], moves.Move]) -> Response:
    seating.change(game_id, forms.move_id(), make)
    return _back_to_players(game_id)


def _back_to_players(game_id: str) -> Response:
    return redirect(url_for("players.players", game_id=game_id), 303)


@bp.post("/rename")
@traits(rate="taps")
def rename(game_id: str) -> Response:
    seating.rename(game_id, forms.move_id())
    return _back_to_players(game_id)


@bp.get("/look")
def look(game_id: str) -> Response:
    game = games().get(game_id)
    values = {"game": game, "seat": forms.seat(game), "then": forms.text("then")}
    return render_dialog("players/look.html", _after_dressing(game), **values)


@bp.post("/look")
@traits(rate="taps")
def dress(game_id: str) -> Response:
    def make(game: Game) -> moves.Dress:
        return moves.Dress(forms.seat(game), forms.text("colour"), forms.text("face") or None)

    return redirect(_after_dressing(seating.change(game_id, forms.move_id(), make)), 303)


def _after_dressing(game: Game) -> str:
    return {
        "person": url_for("history.player", name=game.setup.names[forms.seat(game)]),
        "play": url_for("play.show", game_id=game.id),
    }.get(forms.text("then"), url_for("players.players", game_id=game.id))


@bp.post("/latecomer")
@traits(rate="taps")
def latecomer(game_id: str) -> Response:
    seating.add(game_id, forms.move_id() or ids.fresh(), forms.number("seat"))
    if forms.text("then") == "play":
        return redirect(url_for("play.show", game_id=game_id), 303)
    return _back_to_players(game_id)


@bp.post("/reorder")
@traits(rate="taps")
def reorder(game_id: str) -> Response:
    order = [forms.whole(seat, "order") for seat in forms.text("order").split()]
    return _change(
        game_id, lambda game: moves.Reorder((*order, *sorted(game.setup.removed - {*order})))
    )


@bp.post("/leave")
@traits(rate="taps")
def leave(game_id: str) -> Response:
    return _change(game_id, lambda game: moves.Leave(forms.seat(game)))


@bp.post("/remove")
@traits(rate="taps")
def remove(game_id: str) -> Response:
    return _change(game_id, lambda game: moves.Remove(forms.seat(game)))


@bp.post("/return")
@traits(rate="taps")
def come_back(game_id: str) -> Response:
    return _change(game_id, lambda game: moves.Return(forms.seat(game)))
