"""Changing who plays: names, the order, latecomers and leaving."""

from collections.abc import Callable

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee import moves
from yahtzee.game import Game, names
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.presenters.draft import unnamed
from yahtzee.web.responses import render_page

bp = Blueprint("players", __name__, url_prefix="/games/<game_id>")


@bp.get("/players")
def players(game_id: str) -> Response:
    game = games().get(game_id)
    return render_page("players/page.html", game=game, game_id=game_id)


def _change(game_id: str, make: Callable[[Game], moves.Move]) -> Response:
    games().append(game_id, forms.move_id(), make, device())
    return redirect(url_for("players.players", game_id=game_id), 303)


def _name(seat: int) -> str:
    return names.clean(forms.text("name"), unnamed(seat))


@bp.post("/rename")
def rename(game_id: str) -> Response:
    return _change(game_id, lambda game: moves.Rename(forms.seat(game), _name(forms.seat(game))))


@bp.post("/latecomer")
def latecomer(game_id: str) -> Response:
    seat = forms.number("seat")
    return _change(game_id, lambda _: moves.Join(seat, _name(seat)))


@bp.post("/reorder")
def reorder(game_id: str) -> Response:
    order = tuple(forms.whole(seat, "order") for seat in forms.text("order").split())
    return _change(game_id, lambda _: moves.Reorder(order))


@bp.post("/leave")
def leave(game_id: str) -> Response:
    return _change(game_id, lambda game: moves.Leave(forms.seat(game)))


@bp.post("/return")
def come_back(game_id: str) -> Response:
    return _change(game_id, lambda game: moves.Return(forms.seat(game)))
