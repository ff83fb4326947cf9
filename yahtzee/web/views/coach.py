"""The coach during a game: hints, and the computer's turn."""

from contextlib import suppress

from flask import Blueprint
from werkzeug import Response

from yahtzee.coach import computer, odds
from yahtzee.coach.advice import TIE, advice
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.moves import Move
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.presenters.game_screen import GameScreen
from yahtzee.web.views import dialogs, play

bp = Blueprint("coach", __name__, url_prefix="/games/<game_id>")

OPTIONS = 3


@bp.get("/hint")
def hint(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    if not screen.setup.coach:
        raise Illegal("coach_off")
    seat, dice, rolls = screen.seat, screen.dice, screen.seat.turn.rolls
    allowed = seat.rolls_allowed
    if screen.entered:  # real dice, whose roll only the player knows
        rolls = min(max(forms.number("roll"), 1), allowed) if forms.text("roll") else 1
    options = (
        advice(seat.card).options(dice, allowed - rolls) if dice and screen.rules.solved else []
    )
    return dialogs.render_over(
        screen,
        "coach/hint.html",
        options=options[:OPTIONS],
        chances=odds.by_box(seat, dice, rolls) if not dice or rolls < allowed else {},
        rolls=rolls,
        tie=TIE,
        upper_dice=odds.upper_dice(screen.rules),
    )


@bp.post("/computer")
def computer_move(game_id: str) -> Response:
    """Every open phone asks. The form names the seat's previous move, so only the first counts."""

    def make(game: Game) -> Move:
        seat = forms.seat(game)
        forms.check_fresh(game, seat)
        if seat != game.turn or not computer.is_on_turn(game):
            raise Illegal("bad_request")
        return computer.next_move(game, seat)

    with suppress(Illegal):
        games().append(game_id, None, make, None)
    return play.show_after_move(GameScreen(games().open(game_id, device())))
