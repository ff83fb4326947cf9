"""The card, and the moves that are made on it."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.moves import Announce, CardMove, Configure, Move, Undo
from yahtzee.store.games import DeviceGame
from yahtzee.web import forms, responses
from yahtzee.web.api import sync
from yahtzee.web.context import device, games
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game_screen import GameScreen
from yahtzee.web.views import refusals

bp = Blueprint("play", __name__, url_prefix="/games/<game_id>")

LIVE = "live="  # asked for by the page itself, after a change


@bp.get("")
def show(game_id: str) -> Response:
    return render(
        asked_screen(game_id),
        cheers=request.environ["QUERY_STRING"].startswith(LIVE) or "live" in request.args,
    )


@bp.post("/score")
def score(game_id: str) -> Response:
    return play(game_id, forms.score, ends_turn=True)


@bp.post("/roll")
def roll(game_id: str) -> Response:
    # With the page's id as the seed, the server and the phone's own engine roll the same dice.
    return play(
        game_id, lambda game: game.roll(forms.seat(game), forms.held(), seed=forms.move_id())
    )


@bp.post("/announce")
def announce(game_id: str) -> Response:
    return play(game_id, lambda game: Announce(forms.seat(game), forms.place(game.rules).box.id))


@bp.post("/undo")
def undo(game_id: str) -> Response:
    return play(game_id, lambda game: Undo(forms.seat(game)))


@bp.post("/configure")
def configure(game_id: str) -> Response:
    sent = {
        name: request.form[name] == "on"
        for name in ("virtual_dice", "coach")
        if name in request.form
    }
    return play(game_id, lambda _: Configure(sent.get("virtual_dice"), sent.get("coach")))


def asked_screen(game_id: str) -> GameScreen:
    opened = games().open(game_id, device())
    if request.environ["QUERY_STRING"] in ("", LIVE):  # most requests, which parsing would slow
        return GameScreen(opened)
    return GameScreen(opened, forms.seat(opened.game) if forms.text("seat") else None, forms.hand())


def play(game_id: str, read: Callable[[Game], Move], ends_turn: bool = False) -> Response:
    """Store the move that `read` takes from the form, and show the game as it then stands."""

    def make(game: Game) -> Move:
        move = read(game)
        if isinstance(move, CardMove):
            forms.check_fresh(game, move.player)
        return move

    try:
        opened = games().append(game_id, forms.move_id(), make, device())
    except Illegal as error:
        opened = games().open(game_id, device())
        wanted = refusals.wanted_by_form(opened.game)
        # The same score for the same box from two phones is one score.
        if not (wanted and wanted.is_written(opened.game)):
            return _refuse(opened, error, wanted, ends_turn)
    stays = bool(forms.text("seat")) and not ends_turn and not opened.game.finished
    screen = GameScreen(opened, forms.seat(opened.game) if stays else None)
    return (
        render(screen, cheers=True) if responses.is_partial() else responses.go_to(screen.address)
    )


def _refuse(
    opened: DeviceGame, error: Illegal, wanted: refusals.Wanted | None, ends_turn: bool
) -> Response:
    stale, reason = error.code == "stale", error.message(gettext)
    stays = bool(forms.text("seat")) and not (stale and ends_turn)
    screen = GameScreen(opened, forms.seat(opened.game) if stays else None)
    is_listed = wanted and refusals.are_listed()
    response = render(screen, 409 if stale else 422, "" if is_listed else reason)
    refusal = refusals.of_tap(opened.game, wanted, reason) if wanted else {"reason": reason}
    return refusals.add_header(response, refusal)


def render(
    screen: GameScreen, status: int = 200, notice: str = "", cheers: bool = False
) -> Response:
    response = _rendered(screen, status, notice, cheers)
    sync.mark(response, screen.opened)
    return response


def _rendered(screen: GameScreen, status: int, notice: str, cheers: bool) -> Response:
    if not responses.targets("game"):
        response = responses.page("play/page.html", status, screen=screen, notice=notice)
        if responses.is_partial():
            response.headers["HX-Push-Url"] = screen.address
        return response
    values = {
        "screen": screen,
        "notice": notice,
        "cheers": cheers,
        "is_tap": request.method == "POST",
    }
    response = responses.fragment("play/game.html", status, **values)
    response.headers.add("HX-Replace-Url", screen.address)
    response.headers.add("HX-Reswap", "outerMorph show:none")
    return response
