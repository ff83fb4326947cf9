"""Trying a costly choice again. The answers and their count live in the address alone."""

import random
from collections.abc import Mapping
from itertools import islice

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids
from yahtzee.coach import review
from yahtzee.coach.advice import Advice, advice
from yahtzee.coach.turn import Option, Position
from yahtzee.errors import Illegal, Malformed
from yahtzee.game import Game
from yahtzee.moves import CardMove
from yahtzee.web import forms
from yahtzee.web.context import history
from yahtzee.web.presenters.game.results import can_be_reviewed
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.coaching.review import played_cards, progress_page, reviewable

bp = Blueprint("practice", __name__)

GAMES = 5  # the latest with dice, of so many:
GAMES_SEARCHED = 50


@bp.get("/games/<game_id>/review/<int:number>")
def try_again(game_id: str, number: int) -> Response:
    game = reviewable(game_id)
    move = game.moves[number] if number < len(game.moves) else None
    steps = review.steps(game, move.player) if isinstance(move, CardMove) else []
    step = next((step for step in steps if step.number == number), None) or abort(404)
    return _render_position("coach/try_again.html", game, step, {}, game_id=game_id)


@bp.get("/records/practice")
@traits(shows_history=True, long_job=True)
def deal() -> Response:
    stats = history().stats
    person = stats.person(forms.person("name"))
    if person not in stats.tallies:
        return redirect(url_for("history.records"), 303)
    scores = [score for tally in stats.tallies[person].values() for score in tally.scores]
    latest = sorted(scores, key=lambda score: score.date, reverse=True)[:GAMES_SEARCHED]
    with_dice = ((game, seat) for _, game, seat in played_cards(latest) if can_be_reviewed(game))
    cards = list(islice(with_dice, GAMES))
    if progress := progress_page(cards):
        return progress
    mistakes = [
        (game, step)
        for game, seat in cards
        for step in review.steps(game, seat)
        if (decision := review.change(step).decision) and decision.reason
    ]
    order = forms.text("order")[:32] or ids.fresh()
    random.Random(order).shuffle(mistakes)
    dealt = _count("dealt", len(mistakes))
    kept = {"name": person, "order": order, "dealt": dealt, "right": _count("right", dealt)}
    values = {"name": stats.names[person], "count": len(mistakes)}
    if dealt == len(mistakes):
        return render_page("coach/practice_over.html", kept=kept, **values)
    game, step = mistakes[dealt]
    return _render_position("coach/practice.html", game, step, kept, **values)


def _count(field: str, most: int) -> int:
    return min(max(forms.number(field), 0), most) if forms.text(field) else 0


def _render_position(
    template: str, game: Game, step: review.Step, kept: Mapping[str, object], **values: object
) -> Response:
    """`kept` are the fields that an answer must send back."""
    played = review.change(step).decision or abort(404)
    coach, position = advice(step.before), played.position
    answer, fills = _answer(coach, position), coach.fills(position)
    by_place = {fill.place: fill for fill in reversed(fills)}
    return render_page(
        template,
        game=game,
        step=step,
        kept=kept,
        played=played,
        fills=by_place,
        offers_scratch=len(fills) > len(by_place),  # some box gains by a 0 in place of its points
        tried=answer and review.decide(coach, position, answer),
        **values,
    )


def _answer(coach: Advice, position: Position) -> Option | None:
    if forms.text("place"):
        place = forms.place(position.card.rules)
        fill = next((fill for fill in coach.fills(position) if fill.place is place), None)
        if fill is None:
            raise position.card.why_closed(place, position.dice) or Malformed("bad_request")
        return coach.fill(position, place, 0, True) if forms.text("scratch") else fill
    if not forms.text("roll"):
        return None
    held = sorted({forms.whole(at, "held") for at in request.args.getlist("held")})
    announceable = {"": None, **{place.box.id: place for place in position.announceable}}
    is_known = forms.text("announce") in announceable and set(held) <= set(
        range(len(position.dice))
    )
    if not (is_known and position.can_roll):
        raise Malformed("bad_request")
    if len(held) == len(position.dice):
        raise Illegal("all_held")
    return coach.hold(position, held, announceable[forms.text("announce")])
