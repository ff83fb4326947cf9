"""Moves that were refused. The phone lists them until each is written or dropped."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from flask import Blueprint, request, url_for
from werkzeug import Response

from yahtzee import limits
from yahtzee.dice import Hand
from yahtzee.errors import Illegal, Refused
from yahtzee.game import Game, replay
from yahtzee.moves import Correct, Score
from yahtzee.rules.model import Place
from yahtzee.store.merging.moves import Clash
from yahtzee.web import forms
from yahtzee.web.context import games
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game import narration
from yahtzee.web.responses import render_fragment

bp = Blueprint("refusals", __name__)


class Wanted(NamedTuple):
    """What a refused move would have put in a box."""

    seat: int
    place: Place
    points: int  # with the box's adjustment
    joker: Hand | None = None
    rolls: int | None = None

    def address(self, endpoint: str, game_id: str) -> str:
        return url_for(
            endpoint,
            game_id=game_id,
            seat=self.seat,
            place=f"{self.place.column.id}.{self.place.box.id}",
            points=self.points,
            dice="".join(map(str, self.joker)) if self.joker else None,
            rolls=self.rolls,
        )

    def is_written(self, game: Game) -> bool:
        card = game.seats[self.seat].card
        lacks_joker = self.joker is not None and self.place.index not in card.jokers
        wins = self.place.box.wins and self.rolls == 1 and self.points
        lacks_win = wins and self.place.index not in card.wins
        return card.shown[self.place.index] == self.points and not (lacks_joker or lacks_win)

    def move(self, game: Game) -> Score | Correct | None:
        """The move that writes it now, if one does."""
        box, column, seat = self.place.box.id, self.place.column.id, game.seats[self.seat]
        points, adjust = seat.card.nearest(self.place, self.points)
        move: Score | Correct
        if seat.card[self.place] is not None:
            is_joker = bool(self.joker) or self.place.index in seat.card.jokers
            move = Correct(self.seat, box, points, column, is_joker or None, adjust)
        elif seat.turn.rolls:
            return None  # a 0 would be legal, but would use up dice that belong to another turn
        else:
            typed = None if self.joker else points
            move = Score(self.seat, box, column, typed, self.joker, self.rolls, adjust)
            move = seat.trusting_rolls(move)
        try:
            return move if self.is_written(game.play(move)) else None
        except Refused:
            return None


def wanted_by_form(game: Game) -> Wanted | None:
    """A score from rolled dice has no points, so the page adds the ones it showed."""
    typed = forms.text("points") or "".join(forms.text("place").split(".")[2:])
    points = typed or forms.text("first_roll") or forms.text("shown")
    if not points.isdecimal() or len(points) > len(str(limits.TOTAL)):
        return None
    try:
        seat, place = forms.seat(game), forms.place(game.rules)
    except Illegal:
        return None
    card, number = game.seats[seat].card, forms.whole(points, "points")
    dice = forms.hand(game.rules.dice) or card.implied_joker(place, number)
    return Wanted(seat, place, number, dice if card.is_joker(dice) else None, forms.rolls())


def of_clash(clash: Clash, game_id: str) -> dict[str, object]:
    """`again` is a link for the first release's pages, which know no `offer`."""
    played = clash.played
    described: dict[str, object] = {
        "id": played.move.id,
        "text": narration.describe(played),
        "reason": clash.reason.message(gettext),
        "again": False,
    }
    change = replay.box_change(played)
    points = change.after.shown[change.place.index] if change else None
    if change and clash.seat is not None and points is not None:
        joker = None
        if isinstance(played.move, Score) and change.place.index in change.after.jokers:
            joker = played.move.dice or played.before.seats[change.seat].turn.dice
        rolls = played.move.rolls if isinstance(played.move, Score) else None
        if change.place.index in change.after.wins:
            rolls = 1
        wanted = Wanted(clash.seat, change.place, points, joker, rolls)
        described["offer"] = wanted.address("refusals.offer", game_id)
        described["again"] = wanted._replace(joker=None).address("dialogs.box", game_id)
    return described


def of_tap(game: Game, wanted: Wanted, reason: str) -> dict[str, object]:
    box = f"{game.setup.names[wanted.seat]}: {narration.place_name(wanted.place)}"
    return {
        "text": f"{box} {narration.points_text(wanted.place, wanted.points)}",
        "reason": reason,
        "offer": wanted.address("refusals.offer", game.id),
    }


def are_listed() -> bool:
    """Whether this request comes from the outbox, whose page lists what is refused."""
    return "Yahtzee-Outbox" in request.headers


def add_header(response: Response, refusal: Mapping[str, object]) -> None:
    """The outbox may send a tap long after its page has gone, so it cannot rely on the body."""
    if are_listed():
        response.headers["Yahtzee-Refusal"] = json.dumps(refusal)


@bp.get("/games/<game_id>/refused")
def offer(game_id: str) -> Response:
    """The button that writes a refused score, as the game now stands. 204 once it is written."""
    game = games().get(game_id)
    seat, place, dice = forms.seat(game), forms.place(game.rules), forms.hand(game.rules.dice)
    wanted = Wanted(seat, place, forms.number("points"), dice, forms.rolls())
    if wanted.is_written(game):
        return Response(status=204, headers={"Cache-Control": "no-store"})
    return render_fragment(
        "refusals/rewrite.html", game=game, wanted=wanted, move=wanted.move(game)
    )
