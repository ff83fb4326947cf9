"""The card, and the moves that are made on it."""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, redirect, request
from werkzeug import Response

from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.merge import refused
from yahtzee.moves import Announce, CardMove, Configure, Move, Roll, Undo
from yahtzee.store.games import DeviceGame
from yahtzee.web import forms, phones
from yahtzee.web.context import change_profile, device, games, open_game
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.presenters.game.shown_card import shown_seat
from yahtzee.web.responses import is_partial, render_fragment, render_page, targets, with_dice
from yahtzee.web.traits import traits
from yahtzee.web.views.game import refusals

bp = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@bp.get("")
def show(game_id: str) -> Response:
    """With `live`, the page itself is asking after another phone's move, and names the turn that
    it shows. With `redraw` too, it only needs the other layout."""
    stored = open_game(game_id)
    game, own = stored.game, stored.own_seat
    if dice_are_outdated(game):
        return drop_dice(stored)
    came = own is not None and game.turn == own and forms.text("live") not in ("", str(own))
    asked = forms.optional_seat(game)
    seat = shown_seat(game, own, asked=asked, own_turn_came=came)
    entered = forms.hand(game.rules.dice) if asked in (None, seat) else None
    cheers = "live" in request.args and "redraw" not in request.args
    return render_game(GameScreen(stored, seat, entered, forms.rolls()), cheers=cheers)


@bp.post("/score")
@traits(rate="taps")
def score(game_id: str) -> Response:
    return play_move(game_id, forms.score)


@bp.post("/roll")
@traits(rate="taps")
def roll(game_id: str) -> Response:
    # With the page's id as the seed, the server and the phone's own engine roll the same dice.
    return play_move(
        game_id, lambda game: game.roll(forms.seat(game), forms.held(), seed=forms.move_id())
    )


@bp.post("/announce")
@traits(rate="taps")
def announce(game_id: str) -> Response:
    return play_move(
        game_id, lambda game: Announce(forms.seat(game), forms.place(game.rules).box.id)
    )


@bp.post("/adjust")
@traits(rate="taps")
def adjust(game_id: str) -> Response:
    return play_move(game_id, forms.adjustment)


@bp.post("/undo")
@traits(rate="taps")
def undo(game_id: str) -> Response:
    return play_move(game_id, lambda game: Undo(forms.seat(game)))


@bp.post("/configure")
@traits(rate="taps")
def configure(game_id: str) -> Response:
    sent = {
        name: request.form[name] == "on"
        for name in ("virtual_dice", "coach")
        if name in request.form
    }
    return play_move(game_id, lambda _: Configure(sent.get("virtual_dice"), sent.get("coach")))


@bp.post("/sound")
@traits(rate="taps")
def sound(game_id: str) -> Response:
    change_profile(lambda old: replace(old, sound=forms.text("sound") == "on"))
    screen = asked_screen(game_id)
    response = render_game(screen) if is_partial() else redirect(screen.address, 303)
    response.headers["Yahtzee-Settings"] = "changed"  # so the phone fetches them for its engine
    return response


@bp.post("/refused")
@traits(rate="taps")
def write_refused(game_id: str) -> Response:
    return play_move(game_id, lambda game: refused.write_all(game, refusals.wanted_by_fields(game)))


def asked_screen(game_id: str) -> GameScreen:
    stored = open_game(game_id)
    entered = forms.hand(stored.game.rules.dice)
    return GameScreen(stored, forms.optional_seat(stored.game), entered, forms.rolls())


def dice_are_outdated(game: Game) -> bool:
    """Entered dice belong to one turn, which `filled` names by the boxes written before it."""
    if not forms.text("filled"):
        return False
    return game.seats[forms.seat(game)].card.filled != forms.number("filled")


def drop_dice(stored: DeviceGame) -> Response:
    name = stored.game.setup.names[forms.seat(stored.game)]
    notice = gettext("%(name)s’s turn has been written, so these dice were not used.", name=name)
    return render_game(GameScreen(stored), notice=notice)


def play_move(game_id: str, read: Callable[[Game], Move | list[Move]]) -> Response:
    """Store the move that `read` takes from the form, and show the game as it then stands."""

    def make(game: Game) -> list[Move]:
        moves = read(game)
        if isinstance(moves, list):
            return moves
        if isinstance(moves, CardMove):
            forms.check_fresh(game, moves.player)
        return [moves] if game.is_changed_by(moves) else []

    try:
        stored = games().append(game_id, forms.move_id(), make, device())
    except Illegal as error:
        stored = games().open(game_id, device())
        wanted = refusals.wanted_by_form(stored.game)
        # The same score for the same box from two phones is one score.
        if not (wanted and wanted.is_written(stored.game)):
            return _refuse(stored, error, wanted)
    seat = shown_seat(stored.game, stored.own_seat, played=forms.optional_seat(stored.game))
    return show_after_move(GameScreen(stored, seat))


def show_after_move(screen: GameScreen) -> Response:
    if not is_partial():
        return redirect(screen.address, 303)
    response, move = render_game(screen, cheers=True), screen.last_move
    return with_dice(response, move.dice) if isinstance(move, Roll) else response


def _refuse(stored: DeviceGame, error: Illegal, wanted: refused.Wanted | None) -> Response:
    """Stay on the card that refused the move, where the reason can be seen."""
    stale, reason = error.code == "stale", error.message(gettext)
    screen = GameScreen(stored, forms.optional_seat(stored.game))
    is_listed = wanted and refusals.are_listed()
    response = render_game(screen, 409 if stale else 422, "" if is_listed else reason)
    refusals.add_header(response, refusals.of_tap(stored.game, wanted, reason))
    return response


def render_game(
    screen: GameScreen, status: int = 200, notice: str = "", cheers: bool = False
) -> Response:
    """The game alone if htmx will swap only that, and otherwise the whole page."""
    if targets("game"):
        response = render_fragment(
            "play/game.html",
            status,
            screen=screen,
            notice=notice,
            cheers=cheers,
            is_tap=request.method == "POST",
        )
        response.headers["HX-Replace-Url"] = screen.address
        response.headers["HX-Reswap"] = "outerMorph show:none"
    else:
        response = render_page("play/page.html", status, screen=screen, notice=notice)
        if is_partial():
            response.headers["HX-Push-Url"] = screen.address
    phones.add_sync_header(response, screen.stored)
    return response
