"""The coach during a game: hints, and the computer's turn."""

from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, redirect
from werkzeug import Response

from yahtzee.coach import computer, odds
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.moves import Move
from yahtzee.web import forms
from yahtzee.web.context import change_profile, device, games
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.presenters.game.shown_card import is_computers_turn
from yahtzee.web.presenters.hint import Hint, projections
from yahtzee.web.responses import is_partial
from yahtzee.web.traits import traits
from yahtzee.web.views.game import dialogs, play

bp = Blueprint("coach", __name__, url_prefix="/games/<game_id>")


@bp.get("/hint")
def hint(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    if not screen.setup.coach:
        raise Illegal("coach_off")
    if play.dice_are_outdated(screen.game):
        return play.drop_dice(screen.stored)
    seat, rolls = screen.seat, _rolls_so_far(screen)
    names_roll = bool(screen.entered and forms.text("roll"))
    if names_roll:
        screen = GameScreen(screen.stored, screen.number, screen.entered, rolls)
    dice = screen.dice if rolls else None
    has_odds = rolls < seat.rolls_allowed and dice == screen.dice
    return dialogs.render_over(
        screen,
        "coach/hint.html",
        hint=Hint(screen, rolls) if screen.dice and screen.rules.has_coach else None,
        projections=projections(screen),
        chances=odds.by_box(seat, dice, rolls) if has_odds else {},
        rolls=rolls,
        names_roll=names_roll,
    )


def _rolls_so_far(screen: GameScreen) -> int:
    """Of real dice only the player knows it, and it is 0 until they have said."""
    allowed = screen.seat.rolls_allowed
    if not screen.entered:
        return screen.seat.turn.rolls
    said = forms.number("roll") if forms.text("roll") else screen.entered_rolls
    if said is not None:
        return min(max(said, 1), allowed)
    return 1 if allowed == 1 else 0


@bp.post("/verdicts")
@traits(rate="taps")
def switch_verdicts(game_id: str) -> Response:
    change_profile(lambda old: replace(old, verdicts=forms.text("verdicts") == "on"))
    screen = play.asked_screen(game_id)
    if play.dice_are_outdated(screen.game):
        return play.drop_dice(screen.stored)
    return play.render_game(screen) if is_partial() else redirect(screen.address, 303)


@bp.post("/computer")
@traits(rate="taps")
def computer_move(game_id: str) -> Response:
    """Every open phone asks. The form names the seat's previous move, so only the first counts."""
    seen = games().get(game_id)
    seat = forms.seat(seen)

    def if_unchanged(game: Game) -> Move:
        if game.moves.last_id != seen.moves.last_id:
            raise Illegal("bad_request")
        return move

    with suppress(Illegal):
        forms.check_fresh(seen, seat)
        if seat == seen.turn and is_computers_turn(seen):
            move = computer.next_move(seen, seat)  # before the write, which others wait for
            games().append(game_id, None, if_unchanged, None)
    return play.show_after_move(GameScreen(games().open(game_id, device())))
