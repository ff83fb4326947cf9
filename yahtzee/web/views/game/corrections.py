"""Changing or erasing a filled box, and changing a game's date or note."""

from datetime import datetime

from flask import Blueprint, request
from werkzeug import Response

from yahtzee import moves
from yahtzee.errors import Malformed
from yahtzee.game import Game, replay
from yahtzee.game.card import Card
from yahtzee.rules.model import Place
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.i18n import gettext, local
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.responses import render_dialog
from yahtzee.web.traits import traits
from yahtzee.web.views.game import play, refusals

bp = Blueprint("corrections", __name__, url_prefix="/games/<game_id>")


def _correction(game: Game) -> moves.Correct | moves.Erase:
    seat, place = forms.seat(game), forms.place(game.rules)
    if forms.text("points") == "erase":
        return moves.Erase(seat, place.box.id, place.column.id)
    points, adjust = _points(game.seats[seat].card, place)
    joker = _joker(game, seat, place, points)
    return moves.Correct(seat, place.box.id, points, place.column.id, joker, adjust)


def _points(card: Card, place: Place) -> tuple[int, int | None]:
    if forms.text("points") == "same":  # the joker's switch
        return card[place] or 0, card.adjustment(place) or None
    points, adjust = forms.points(card, place)
    if points is None:
        raise Malformed("missing_field", field="points")
    return points, adjust


def _joker(game: Game, seat: int, place: Place, points: int) -> bool | None:
    """A joker stays one unless the form or the points say otherwise. None for any other box."""
    card = game.seats[seat].card
    switch = request.form.getlist("joker")  # version 1.1 sent "off", and then "on" if it was
    if place.index in card.jokers:
        return (not switch or "on" in switch) and card.fits_a_joker(place, points)
    if "on" in switch or card.is_joker(forms.hand(game.rules.dice)):
        return True
    if points != card[place] and replay.took_jokers_when_scored(game, seat, place):
        return True if card.correct(place, None).implied_joker(place, points) else None
    return None


def _points_at_stake(card: Card, place: Place) -> int:
    """What the correction would take from outside its box, without the player having said so."""
    if card[place] is None:
        return 0
    if forms.text("points") == "erase":
        return card.depending_on(place)
    points, is_switched_off = _points(card, place)[0], request.form.getlist("joker") == ["off"]
    is_scratched = not points and place.index not in card.jokers
    loses_joker = place.index in card.jokers and not card.fits_a_joker(place, points)
    return card.depending_on(place) if is_scratched or (loses_joker and not is_switched_off) else 0


@bp.post("/correct")
@traits(rate="taps")
def correct(game_id: str) -> Response:
    stored = games().open(game_id, device())
    screen, place = GameScreen(stored, forms.seat(stored.game)), forms.place(stored.game.rules)
    if not forms.text("sure") and (lost := _points_at_stake(screen.card, place)):
        values = {"place": place, "lost": lost, "sent": request.form}
        question = render_dialog(
            "corrections/take_away.html", screen.address, screen=screen, **values
        )
        reason = gettext("This would take away other points too, so it needs a yes first.")
        refusals.add_header(question, {"reason": reason})
        return question
    return play.play_move(game_id, _correction)


@bp.post("/describe")
@traits(rate="taps")
def describe(game_id: str) -> Response:
    """A game that moves to another day keeps its time of day, and so its place in an evening."""

    def read(game: Game) -> moves.Describe:
        was = local(game.date or "", forms.zone())
        day = forms.day("day") or was.date()
        moved = None if day == was.date() else datetime.combine(day, was.timetz()).isoformat()
        return moves.Describe(moved, forms.text("note"))

    return play.play_move(game_id, read)


@bp.post("/total")
@traits(rate="taps")
def total(game_id: str) -> Response:
    """Correct the cards that hold only their totals. Extra points stay on top of them."""

    def read(game: Game) -> list[moves.Move]:
        fields = {seat: f"total{seat}" for seat in game.setup.playing}
        if forms.text("seat"):
            fields = {forms.seat(game): "total"}
        changed: list[moves.Move] = []
        for seat, field in fields.items():
            typed = forms.text(field).strip()
            # A field that was left alone must not undo another phone's correction.
            if field == "total" or typed != forms.text(f"was{seat}"):
                forms.check_fresh(game, seat)
                changed.append(moves.Total(seat, forms.whole(typed, game.setup.names[seat])))
        return list(filter(game.is_changed_by, changed))

    return play.play_move(game_id, read)
