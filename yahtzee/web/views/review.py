"""The coach after a game: the review, and accuracy over time."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee.coach.review import reviews
from yahtzee.errors import Illegal
from yahtzee.rules import RULES
from yahtzee.web import forms
from yahtzee.web.context import games, history
from yahtzee.web.i18n import day
from yahtzee.web.presenters import chart
from yahtzee.web.presenters.review import best_at, parts, turn_by_turn
from yahtzee.web.responses import render_page

bp = Blueprint("review", __name__)

SEATS_A_PAGE = 8
ACCURACY_GAMES = 20


@bp.get("/games/<game_id>/review")
def review(game_id: str) -> Response:
    game, page = games().get(game_id), forms.page()
    if not game.rules.solved:
        raise Illegal("no_perfect_play", rules=game.rules.name)
    if not game.finished:
        raise Illegal("not_finished")
    ranking = [seat for seat in game.ranking if seat not in game.setup.left]
    found = reviews(game, ranking[(page - 1) * SEATS_A_PAGE : page * SEATS_A_PAGE])
    values = {"reviews": found, "parts": parts, "turn_by_turn": turn_by_turn, "best_at": best_at}
    more = len(ranking) > page * SEATS_A_PAGE
    return render_page(
        "coach/review.html", game=game, game_id=game_id, page=page, more=more, **values
    )


@bp.get("/records/accuracy")
def accuracy() -> Response:
    """On a page of its own, since it reviews whole games."""
    stats = history().stats
    person, rules = stats.person(forms.person("name")), RULES.get(forms.text("rules"))
    tally = stats.tallies.get(person, {}).get(rules.id) if rules and rules.solved else None
    if tally is None:
        return redirect(url_for("history.records"), 303)
    judged = []
    for score in tally.scores[-ACCURACY_GAMES:]:
        game = games().get(score.game)
        seats = (s for s in game.ranking if stats.person(game.setup.names[s]) == person)
        seat = next(seats, None)
        if seat is not None and (share := reviews(game, [seat])[seat].accuracy) is not None:
            judged.append((score, 100 * share))
    name = stats.names[person]
    series = [chart.Series(f"{name} (%)", [share for _, share in judged])]
    trend = judged and chart.Chart(series, [day(score.date) for score, _ in judged])
    values = {"name": name, "person": person, "rules": rules, "judged": judged, "trend": trend}
    return render_page("coach/accuracy.html", limit=ACCURACY_GAMES, **values)
