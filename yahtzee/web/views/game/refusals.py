"""Moves that were refused. The phone lists them until each is written or dropped."""

import json
from collections.abc import Iterable, Mapping

from flask import Blueprint, request, url_for
from werkzeug import Response

from yahtzee import limits
from yahtzee.dice import hand
from yahtzee.errors import Illegal
from yahtzee.exchange.receiving import Arrival
from yahtzee.game import Game
from yahtzee.merge import refused
from yahtzee.merge.extending import Clash
from yahtzee.merge.refused import Wanted
from yahtzee.moves import SeatMove
from yahtzee.web import forms
from yahtzee.web.context import games
from yahtzee.web.i18n import day, gettext
from yahtzee.web.presenters.game import narration
from yahtzee.web.responses import render_fragment

bp = Blueprint("refusals", __name__)

Refusal = dict[str, object]
NAMES_SHOWN = 4


def _address(wanted: Wanted, endpoint: str, game_id: str) -> str:
    return url_for(
        endpoint,
        game_id=game_id,
        seat=wanted.seat,
        place=f"{wanted.place.column.id}.{wanted.place.box.id}",
        points=wanted.points,
        dice="".join(map(str, wanted.joker)) if wanted.joker else None,
        rolls=wanted.rolls,
    )


def title(game: Game) -> str:
    names = [game.setup.names[seat] for seat in game.setup.order]
    shown = ", ".join(names[:NAMES_SHOWN]) + ("…" if names[NAMES_SHOWN:] else "")
    return f"{gettext(game.rules.name)} · {day(game.date or '')} · {shown}"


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


def of_clashes(clashes: Iterable[Clash], game_id: str) -> list[Refusal]:
    """Without a computer's moves, which it makes again by itself."""
    return [_of_clash(clash, game_id) for clash in clashes if _is_human(clash)]


def of_arrivals(arrivals: Iterable[Arrival]) -> list[Refusal]:
    return [refusal for each in arrivals for refusal in of_clashes(each.clashes, each.id)]


def _is_human(clash: Clash) -> bool:
    _, move, after = clash.played
    return not (isinstance(move, SeatMove) and after.setup.players[move.player].computer)


def _of_clash(clash: Clash, game_id: str) -> Refusal:
    """`again` is a link for the first release's pages, which know no `offer`."""
    described: Refusal = {
        "id": f"{game_id} {clash.played.move.id}",
        "game": title(clash.played.after),
        "text": narration.describe(clash.played),
        "reason": clash.reason.message(gettext),
        "again": False,
    }
    if wanted := refused.wanted_by(clash):
        described["offer"] = _address(wanted, "refusals.offer", game_id)
        described["again"] = _address(wanted._replace(joker=None), "dialogs.box", game_id)
    return described


def of_tap(game: Game, wanted: Wanted | None, reason: str) -> Refusal:
    described: Refusal = {"game": title(game), "reason": reason}
    if wanted:
        box = f"{game.setup.names[wanted.seat]}: {narration.place_name(wanted.place)}"
        described["text"] = f"{box} {narration.points_text(wanted.place, wanted.points)}"
        described["offer"] = _address(wanted, "refusals.offer", game.id)
    return described


def announcing(response: Response, listed: list[Refusal]) -> Response:
    """Tell the scripts that the body holds refusals. There may be too many for a header."""
    if listed:
        response.headers["Yahtzee-Refused"] = str(len(listed))
    return response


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
    values = {"move": wanted.move(game), "is_closed": bool(refused.reopening(game, seat))}
    return render_fragment("refusals/rewrite.html", game=game, wanted=wanted, **values)


def wanted_by_fields(game: Game) -> list[Wanted]:
    """One for each `wanted` field, as the template of `offer` writes them."""
    found = []
    for field in request.form.getlist("wanted"):
        seat, column, box, points, dice, rolls = (*field.split(".", 5), *[""] * 5)[:6]
        game.setup.name(number := forms.whole(seat, "seat"))
        joker = hand([forms.whole(face, "dice") for face in dice]) if dice else None
        used = forms.whole(rolls, "rolls") if rolls else None
        place = game.rules.place(box, column)
        found.append(Wanted(number, place, forms.whole(points, "points"), joker, used))
    return found
