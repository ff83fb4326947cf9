"""The coach after a game: the review, and accuracy over time."""

import time
from collections.abc import Iterable, Iterator
from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee.coach.advice import is_solved
from yahtzee.coach.review import change, has_known_dice, reviews, steps
from yahtzee.coach.winning import course
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.scorebook.statistics import GameScore
from yahtzee.web import forms
from yahtzee.web.context import games, history
from yahtzee.web.i18n import day
from yahtzee.web.presenters import badges, chart
from yahtzee.web.presenters.review import best_at, best_turn, chance_chart, parts, turn_by_turn
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("review", __name__)

SEATS_A_PAGE = 8
PLACES_A_PAGE = 240  # of all its cards together
ACCURACY_GAMES = 20
SECONDS_A_REQUEST = 0.75


def reviewable(game_id: str) -> Game:
    game = games().get(game_id)
    if not game.rules.has_coach:
        raise Illegal("no_perfect_play", rules=game.rules.name)
    if not game.finished:
        raise Illegal("not_finished")
    return game


def progress_page(cards: Iterable[tuple[Game, int]], game_id: str | None = None) -> Response | None:
    """Judge these seats' moves for a moment. If some are left, a page that asks again.

    It names how far it came, so that it gets further even where nothing was kept.
    """
    moves = [(game, step) for game, seat in cards for step in steps(game, seat)]
    reached = forms.number("judged") if forms.text("judged") else 0
    deadline = time.monotonic() + SECONDS_A_REQUEST
    for done, move in enumerate(moves):
        if done > reached and time.monotonic() > deadline:
            onward = "?" + urlencode({**request.args, "judged": done})
            values = {"done": done, "count": len(moves), "game_id": game_id}
            address = request.script_root + request.path + onward
            return render_page("coach/progress.html", onward=address, **values)
        change(*move)
    return None


def played_cards(scores: Iterable[GameScore]) -> Iterator[tuple[GameScore, Game, int]]:
    """With each score its game and seat, where the coach knows the card."""
    stats = history().stats
    for score in scores:
        game = games().get(score.game)
        seats = (s for s in game.ranking if stats.person(game.setup.names[s]) == score.person)
        if game.rules.has_coach and (seat := next(seats, None)) is not None:
            yield score, game, seat


@bp.get("/games/<game_id>/review")
@traits(long_job=True)
def review(game_id: str) -> Response:
    game, page = reviewable(game_id), forms.page()
    ranking = [seat for seat in game.ranking if seat not in game.setup.left]
    count = min(SEATS_A_PAGE, PLACES_A_PAGE // len(game.rules.places))
    seats = ranking[(page - 1) * count : page * count]
    if progress := progress_page(((game, seat) for seat in seats), game_id):
        return progress
    found = reviews(game, seats)
    story = course.Course(game) if seats and course.can_be_told(game) else None
    return render_page(
        "coach/review.html",
        game=game,
        game_id=game_id,
        page=page,
        more=len(ranking) > page * count,
        is_solved=is_solved(game.rules),
        reviews=found,
        chances=story and chance_chart(game, story, seats),
        swings=story.swings(found) if story else [],
        best_turn=best_turn,
        stats=history().stats,
        parts=parts,
        turn_by_turn=turn_by_turn,
        best_at=best_at,
    )


@bp.get("/records/accuracy")
@traits(shows_history=True, long_job=True)
def accuracy() -> Response:
    """On a page of its own, since it reviews whole games."""
    stats = history().stats
    person, rules = stats.person(forms.person("name")), stats.rules.key(forms.text("rules"))
    tally = stats.tallies.get(person, {}).get(rules)
    if tally is None:
        return redirect(url_for("history.records"), 303)
    cards = list(played_cards(tally.scores[-ACCURACY_GAMES:]))
    if not cards:
        raise Illegal("no_perfect_play", rules=stats.latest_games[rules].rules_name)
    with_dice = [(score, game, seat) for score, game, seat in cards if has_known_dice(game)]
    if progress := progress_page((game, seat) for _, game, seat in with_dice):
        return progress
    shares = ((score, reviews(game, [seat])[seat].accuracy) for score, game, seat in with_dice)
    judged = [(score, 100 * share) for score, share in shares if share is not None]
    name = stats.names[person]
    [badge] = badges.of_people([name])
    series = [chart.Series(f"{name} (%)", [share for _, share in judged], badge=badge)]
    trend = judged and chart.Chart(series, [day(score.date) for score, _ in judged])
    values = {"name": name, "person": person, "judged": judged, "trend": trend}
    return render_page(
        "coach/accuracy.html", limit=ACCURACY_GAMES, rules=cards[-1][1].rules, **values
    )
