"""Trying a costly choice again. The answers and their count live in the address alone."""

import random
from collections.abc import Mapping
from itertools import islice

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids
from yahtzee.coach import puzzles, review
from yahtzee.coach.advice import Advice, advice
from yahtzee.coach.decisions import explained, judge
from yahtzee.coach.turn import Option, Position
from yahtzee.coach.winning.contest import Contest, contest
from yahtzee.errors import Illegal, Malformed
from yahtzee.game import Game, replay
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.moves import CardMove
from yahtzee.web import forms
from yahtzee.web.context import history
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.coaching.review import played_cards, progress_page, reviewable

bp = Blueprint("practice", __name__)

GAMES = 5  # the latest with dice, of so many:
GAMES_SEARCHED = 50
PUZZLES = 10


@bp.get("/games/<game_id>/review/<int:number>")
def try_again(game_id: str, number: int) -> Response:
    game = reviewable(game_id)
    move = game.moves[number] if number < len(game.moves) else None
    steps = review.steps(game, move.player) if isinstance(move, CardMove) else []
    step = next((step for step in steps if step.number == number), None) or abort(404)
    values = {"game_id": game_id, "number": number, "name": game.setup.names[step.move.player]}
    return _render_step("coach/try_again.html", game, step, {}, **values)


@bp.get("/records/practice")
@traits(shows_history=True, long_job=True)
def deal() -> Response:
    stats = history().stats
    person = stats.person(forms.person("name"))
    if person not in stats.tallies:
        return redirect(url_for("history.records"), 303)
    scores = [score for tally in stats.tallies[person].values() for score in tally.scores]
    latest = sorted(scores, key=lambda score: score.date, reverse=True)[:GAMES_SEARCHED]
    with_dice = (
        (game, seat) for _, game, seat in played_cards(latest) if review.has_known_dice(game)
    )
    cards = list(islice(with_dice, GAMES))
    if progress := progress_page(cards):
        return progress
    mistakes = [
        (game, step)
        for game, seat in cards
        for step in review.steps(game, seat)
        if (decision := review.change(game, step).decision) and decision.is_mistake
    ]
    order = forms.text("order")[:32] or ids.fresh()
    random.Random(order).shuffle(mistakes)
    last_card = next(played_cards(latest), None)
    count = len(mistakes) or (PUZZLES if last_card else 0)
    dealt = _count("dealt", count)
    kept = {"name": person, "order": order, "dealt": dealt, "right": _count("right", dealt)}
    values = {"name": stats.names[person], "count": count}
    if dealt == count or last_card is None:
        return render_page("coach/practice_over.html", kept=kept, **values)
    if mistakes:
        game, step = mistakes[dealt]
        return _render_step("coach/practice.html", game, step, kept, **values)
    _, game, seat = last_card
    turns = replay.cards_by_turn(game, seat)[:-2] or [Card.blank(game.rules)]
    position = puzzles.deal(turns, f"{order} {dealt}")
    coach = advice(Seat(position.card))
    return _render_position("coach/practice.html", position, coach, None, kept, **values)


def _count(field: str, most: int) -> int:
    return min(max(forms.number(field), 0), most) if forms.text(field) else 0


def _render_step(
    template: str, game: Game, step: review.Step, kept: Mapping[str, object], **values: object
) -> Response:
    played = review.change(game, step).decision or abort(404)
    coach, to_win = advice(step.before), contest(step.before, review.rivals_at(game, step))
    return _render_position(template, played.position, coach, to_win, kept, played=played, **values)


def _render_position(
    template: str,
    position: Position,
    coach: Advice,
    to_win: Contest | None,
    kept: Mapping[str, object],
    **values: object,
) -> Response:
    """`kept` are the fields that an answer must send back."""
    answer, fills = _answer(coach, position), coach.fills(position)
    by_place = {fill.place: fill for fill in reversed(fills)}
    return render_page(
        template,
        position=position,
        kept=kept,
        fills=by_place,
        offers_scratch=len(fills) > len(by_place),  # some box gains by a 0 in place of its points
        tried=answer and explained(coach, judge(coach, to_win, position, answer)),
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
