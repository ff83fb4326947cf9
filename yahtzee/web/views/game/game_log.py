"""A game's move log, and its card on paper."""

from datetime import datetime
from itertools import islice
from math import ceil
from typing import NamedTuple

from flask import Blueprint
from werkzeug import Response

from yahtzee.game import Game, replay
from yahtzee.store.games import DeviceGame
from yahtzee.web import forms
from yahtzee.web.context import games
from yahtzee.web.i18n import local
from yahtzee.web.presenters.game import narration, results
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.responses import render_page
from yahtzee.web.views.rules import rules_at

bp = Blueprint("game_log", __name__)

LOG_PAGE = 100
PRINTED_COLUMNS = 15


class LogLine(NamedTuple):
    time: datetime
    text: str
    phone: str  # whose own phone wrote it, if anyone's


@bp.get("/games/<game_id>/log")
def log(game_id: str) -> Response:
    game, page = games().get(game_id), forms.page()
    end = max(len(game.moves) - (page - 1) * LOG_PAGE, 0)
    first = max(end - LOG_PAGE, 0)
    zone = local(game.start.date or "", forms.zone()).tzinfo
    phones = dict(enumerate(game.setup.names))
    logged = [
        LogLine(
            datetime.fromisoformat(played.move.time or "").astimezone(zone),
            narration.describe(played),
            phones.get(-1 if played.move.by is None else played.move.by, ""),
        )
        for played in islice(replay.played_moves(game), first, end)
    ]
    values = {"logged": logged[::-1], "page": page, "more": first > 0}
    return render_page(
        "game_log/page.html", game=game, game_id=game_id, race=results.race(game), **values
    )


@bp.get("/games/<game_id>/print")
def printed(game_id: str) -> Response:
    game = games().get(game_id)
    players = len(game.setup.order)
    tables = ceil(players / min(PRINTED_COLUMNS // len(game.rules.columns), 10))
    return _print(game, ceil(players / tables), game_id=game_id, blank=False)


@bp.get("/rules/<rules>/print")
def blank(rules: str) -> Response:
    printed_rules = rules_at(rules)
    width = len(printed_rules.columns)
    seats = min(6, printed_rules.words.max_players) if width == 1 else max(10 // width, 1)
    return _print(Game.new(printed_rules, [""] * seats), seats, blank=True)


def _print(game: Game, width: int, **values: object) -> Response:
    return render_page(
        "game_log/print.html", screen=GameScreen(DeviceGame(game, None)), width=width, **values
    )
