"""Looking back at one game: its race, its honours, its move log, and its card on paper."""

from datetime import datetime
from itertools import islice
from math import ceil
from typing import NamedTuple

from flask import Blueprint, Response, abort

from yahtzee.game import Game, replay
from yahtzee.rules import RULES
from yahtzee.store.games import DeviceGame
from yahtzee.web import forms, responses
from yahtzee.web.context import games, history
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters import chart, narration
from yahtzee.web.presenters.game_screen import GameScreen

bp = Blueprint("game_log", __name__)

LOG_PAGE = 100
PRINTED_COLUMNS = 15


class Logged(NamedTuple):
    time: datetime
    text: str
    phone: str  # whose own phone wrote it, if anyone's


def race(game: Game) -> chart.Chart:
    seats = game.ranking[: chart.SERIES]
    series = [chart.Series(game.setup.names[seat], replay.race(game, seat)) for seat in seats]
    return chart.Chart(series, range(len(game.rules.places) + 1))


def honours(game: Game) -> list[str]:
    stats, rules = history().stats, game.rules.id
    earned = [gettext("New record")] if stats.is_record(rules, game.id) else []
    streak = min(stats.streak_ending(rules, game.id, game.setup.names[s]) for s in game.winners)
    if streak > 1:
        earned.append(ngettext("%(num)s win in a row", "%(num)s wins in a row", streak))
    return earned


@bp.get("/games/<game_id>/log")
def log(game_id: str) -> Response:
    game, page = games().get(game_id), forms.page()
    end = max(len(game.moves) - (page - 1) * LOG_PAGE, 0)
    first = max(end - LOG_PAGE, 0)
    zone = datetime.fromisoformat(game.start.date or "").tzinfo
    phones = dict(enumerate(game.setup.names))
    logged = [
        Logged(
            datetime.fromisoformat(moment.move.time or "").astimezone(zone),
            narration.moment(moment),
            phones.get(-1 if moment.move.by is None else moment.move.by, ""),
        )
        for moment in islice(replay.played_moves(game), first, end)
    ]
    values = {"logged": logged[::-1], "page": page, "more": first > 0}
    return responses.page(
        "game_log/page.html", game=game, game_id=game_id, race=race(game), **values
    )


@bp.get("/games/<game_id>/print")
def printed(game_id: str) -> Response:
    game = games().get(game_id)
    tables = ceil(len(game.seats) / min(PRINTED_COLUMNS // len(game.rules.columns), 10))
    return _print(game, ceil(len(game.seats) / tables), game_id=game_id, blank=False)


@bp.get("/rules/<rules>/print")
def blank(rules: str) -> Response:
    if rules not in RULES:
        abort(404)
    seats = 2 if len(RULES[rules].columns) > 1 else min(6, RULES[rules].max_players)
    return _print(Game.new(rules, [""] * seats), seats, blank=True)


def _print(game: Game, width: int, **values: object) -> Response:
    return responses.page(
        "game_log/print.html", screen=GameScreen(DeviceGame(game, None)), width=width, **values
    )
