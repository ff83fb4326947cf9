"""The page of people who keep playing each other."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee.scorebook.rivalries import MOST_PEOPLE
from yahtzee.web.context import history
from yahtzee.web.presenters import played_cards
from yahtzee.web.presenters.rivals import Rivals
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("rivals", __name__)


@bp.get("/records/rivals")
@traits(shows_history=True)
def show() -> Response:
    stats, names = history().stats, request.args.getlist("name")[: MOST_PEOPLE + 1]
    if not (rivalry := stats.rivalry(frozenset(map(stats.person, names)))):
        return redirect(url_for("history.records"), 303)
    games = [contest.game for contest in reversed(rivalry.contests)]
    played, rules = played_cards.tabs({stats.rules.key(game.rules) for game in games}, games)
    return render_page("history/rivals.html", rivals=Rivals(rivalry), played=played, rules=rules)
