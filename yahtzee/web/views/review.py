"""The coach after a game: the review, and accuracy over time."""

from functools import lru_cache
from typing import TYPE_CHECKING

from flask import Blueprint, Response, url_for

from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.i18n import Translatable
from yahtzee.rules import RULES
from yahtzee.web import forms, responses
from yahtzee.web.context import games, history
from yahtzee.web.i18n import day, gettext
from yahtzee.web.presenters import chart

if TYPE_CHECKING:
    from yahtzee.coach.review import Review

bp = Blueprint("review", __name__)

SEATS_A_PAGE = 8
ACCURACY_GAMES = 20


def reviews(game: Game, seats: list[int]) -> dict[int, "Review"]:
    from yahtzee.coach import review  # only now, to keep it out of the app's start

    return review.reviews(game, seats)


def parts(review: "Review", total: int) -> dict[str, float]:
    """In tenths of a point, with the rounding left to the largest, so that they add up."""
    tenths = {part: round(10 * review.sum(part)) for part in ("luck", "skill", "unknown")}
    opening = round(10 * review.opening)
    tenths[max(tenths, key=lambda part: abs(tenths[part]))] += (
        10 * total - opening - sum(tenths.values())
    )
    return {part: value / 10 for part, value in {"opening": opening, **tenths}.items()}


def turn_by_turn(review: "Review", turns: int) -> chart.Chart:
    names = {"luck": gettext("Luck"), "skill": gettext("Skill"), "unknown": gettext("Unknown")}
    known = {"luck": review.has_rolls, "skill": bool(review.decisions), "unknown": review.has_gaps}
    series = [
        chart.Series(name, [review.sum(part, turn) for turn in range(turns + 1)], style)
        for style, (part, name) in enumerate(names.items(), 1)
        if known[part]
    ]
    return chart.Chart(series, range(turns + 1))


def best_at(part: str, game: Game, found: dict[int, "Review"]) -> list[int]:
    """The seats with the most luck or skill, of two or more whose every roll is in the record."""
    known = {seat: round(each.sum(part), 1) for seat, each in found.items() if each.has_every_roll}
    people = {seat: known[seat] for seat in known if not game.setup.players[seat].computer}
    known = people if len(people) > 1 else known  # or a perfect computer would always be named
    return [seat for seat in known if known[seat] == max(known.values())] if len(known) > 1 else []


@bp.get("/games/<game_id>/review")
def review(game_id: str) -> Response:
    game, page = games().get(game_id), forms.page()
    if not game.rules.solved:
        raise Illegal("no_perfect_play", rules=Translatable(game.rules.name))
    if not game.finished:
        raise Illegal("not_finished")
    ranking = [seat for seat in game.ranking if seat not in game.setup.left]
    found = reviews(game, ranking[(page - 1) * SEATS_A_PAGE : page * SEATS_A_PAGE])
    values = {"reviews": found, "parts": parts, "turn_by_turn": turn_by_turn, "best_at": best_at}
    more = len(ranking) > page * SEATS_A_PAGE
    return responses.page(
        "coach/review.html", game=game, game_id=game_id, page=page, more=more, **values
    )


@lru_cache(maxsize=2 * ACCURACY_GAMES)
def _accuracy(game: Game, seat: int) -> float | None:
    return reviews(game, [seat])[seat].accuracy


@bp.get("/records/accuracy")
def accuracy() -> Response:
    """On a page of its own, since it reviews whole games."""
    stats = history().stats
    person, rules = stats.person(forms.person("name")), RULES.get(forms.text("rules"))
    tally = stats.tallies.get(person, {}).get(rules.id) if rules and rules.solved else None
    if tally is None:
        return responses.go_to(url_for("history.records"))
    judged = []
    for score in tally.scores[-ACCURACY_GAMES:]:
        game = games().get(score.game)
        seats = (s for s in game.setup.playing if stats.person(game.setup.names[s]) == person)
        seat = next(seats, None)
        if seat is not None and (share := _accuracy(game, seat)) is not None:
            judged.append((score, 100 * share))
    name = stats.names[person]
    series = [chart.Series(f"{name} (%)", [share for _, share in judged])]
    trend = judged and chart.Chart(series, [day(score.date) for score, _ in judged])
    values = {"name": name, "person": person, "rules": rules, "judged": judged, "trend": trend}
    return responses.page("coach/accuracy.html", limit=ACCURACY_GAMES, **values)
