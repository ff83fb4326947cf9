"""The scoreboard for a TV. No answer here may give away an address of the game itself."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee import ids
from yahtzee.store import watching
from yahtzee.web.context import context, games
from yahtzee.web.presenters.game import scoreboard
from yahtzee.web.responses import render_fragment, render_page, targets
from yahtzee.web.traits import traits

bp = Blueprint("watch", __name__)


@bp.get("/tv")
@traits(needs_server=True)
def enter_code() -> Response:
    return render_page("join/tv.html")


@bp.get("/watch/<watch_id>")
@traits(needs_server=True)
def show(watch_id: str) -> Response:
    game = watching.current_game(games(), games().watched(watch_id))
    current_id = ids.watch(game.id)
    if current_id != watch_id and not targets("board"):
        return redirect(url_for("watch.show", watch_id=current_id), 303)
    values = {
        "game": game,
        "watch_id": current_id,
        "cards": scoreboard.cards(game),
        "hides_totals": watching.hides_totals(context().store, game),
    }
    if targets("board"):
        return render_fragment("watch/board.html", **values)
    return render_page("watch/page.html", 200, **values)
