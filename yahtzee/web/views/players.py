"""A messy table: corrections, changes of players, and giving a game up."""

from collections.abc import Callable

from flask import Blueprint, Response, request, url_for

from yahtzee import limits, moves, record
from yahtzee.errors import Malformed
from yahtzee.game import Game, names
from yahtzee.record import strict_json
from yahtzee.store import merging
from yahtzee.store.protocol import Missing
from yahtzee.web import forms, responses
from yahtzee.web.context import device, games
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game_screen import GameScreen
from yahtzee.web.views import play, refusals
from yahtzee.web.views.new_game import unnamed

bp = Blueprint("players", __name__, url_prefix="/games/<game_id>")


def _correction(game: Game) -> moves.Correct | moves.Erase:
    seat, place = forms.seat(game), forms.place(game.rules)
    if forms.text("points") == "erase":
        return moves.Erase(seat, place.box.id, place.column.id)
    return moves.Correct(seat, place.box.id, forms.number("points"), place.column.id)


@bp.post("/correct")
def correct(game_id: str) -> Response:
    opened = games().open(game_id, device())
    screen, place = GameScreen(opened, forms.seat(opened.game)), forms.place(opened.game.rules)
    takes_away = forms.text("points") in ("0", "erase") and screen.card[place]
    if takes_away and not forms.text("sure") and (lost := screen.card.depending_on(place)):
        values = {"place": place, "lost": lost, "sent": request.form}
        question = responses.sheet(
            "corrections/take_away.html", screen.address, screen=screen, **values
        )
        reason = gettext("This would take away other points too, so it needs a yes first.")
        return refusals.add_header(question, {"reason": reason})
    return play.play(game_id, _correction)


@bp.get("/players")
def players(game_id: str) -> Response:
    game = games().get(game_id)
    return responses.page("players/page.html", game=game, game_id=game_id, limits=limits)


def _change(game_id: str, make: Callable[[Game], moves.Move]) -> Response:
    games().append(game_id, forms.move_id(), make, device())
    return responses.go_to(url_for("players.players", game_id=game_id))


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


@bp.post("/abandon")
def abandon(game_id: str) -> Response:
    return play.play(game_id, lambda _: moves.Abandon())


@bp.post("/resume")
def resume(game_id: str) -> Response:
    return play.play(game_id, lambda _: moves.Resume())


@bp.post("/delete")
def delete(game_id: str) -> Response:
    """The store keeps nothing of a deleted game, so the way back travels in the page."""
    game = games().get(game_id)
    games().delete(game_id, device())
    return responses.page("deleting/deleted.html", deleted=game.id, record=record.dumps(game))


@bp.post("/restore")
def restore(game_id: str) -> Response:
    if not record.GAME_ID.fullmatch(game_id):
        raise Missing("unknown_game")
    limit = limits.STORED_RECORD_BYTES  # a game may have outgrown what the API takes at once
    request.max_content_length = request.max_form_memory_size = 3 * limit
    game = merging.read_with_ids(strict_json.parse(forms.text("record"), limit), game_id)
    if game.id != game_id:
        raise Malformed("bad_request")
    game = games().merge(game, device(), revive=True).game
    return responses.go_to(url_for("play.show", game_id=game.id))
