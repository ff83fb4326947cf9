"""The coach in a game: hints, odds, projections and the computer's turn.

Its modules are imported where they are used, so that a table without it never waits for them.
"""

from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, Response

from yahtzee import ids
from yahtzee.coach.values.files import NoTable
from yahtzee.dice import ROLLS
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.moves import Move
from yahtzee.rules.model import Box, Column
from yahtzee.web import forms, responses
from yahtzee.web.context import device, games
from yahtzee.web.presenters.game_screen import GameScreen
from yahtzee.web.views import play

bp = Blueprint("coach", __name__, url_prefix="/games/<game_id>")

OPTIONS = 3


def projections(game: Game) -> list[int | None]:
    """Each seat's expected final total under best play, which a weaker computer never tries for."""
    if not (game.setup.coach and game.rules.solved) or game.finished:
        return []
    from yahtzee.coach.advice import expected

    try:
        return [
            round(expected(seat)) if player.computer in (None, "perfect") else None
            for seat, player in zip(game.seats, game.setup.players, strict=True)
        ]
    except NoTable:  # the card matters more
        return []


@bp.get("/hint")
def hint(game_id: str) -> Response:
    from yahtzee.coach import odds
    from yahtzee.coach.advice import TIE, advice

    screen = play.asked_screen(game_id)
    if not screen.setup.coach:
        raise Illegal("coach_off")
    seat, dice = screen.seat, screen.dice
    rolls = min(max(forms.number("roll"), 1), ROLLS) if forms.text("roll") else 1
    rolls = rolls if screen.entered else seat.turn.rolls
    options = advice(seat.card).options(dice, ROLLS - rolls) if dice and screen.rules.solved else []
    # Columns that give a box the same chance share a line.
    chances: dict[tuple[Box, float], list[Column]] = {}
    found = odds.odds(seat, dice, rolls) if rolls < ROLLS else {}
    for place in sorted(
        filter(found.get, found), key=lambda place: screen.rules.boxes.index(place.box)
    ):
        chances.setdefault((place.box, found[place]), []).append(place.column)
    values = {"options": options[:OPTIONS], "chances": chances, "rolls": rolls, "tie": TIE}
    return responses.sheet(
        "coach/hint.html", screen.address, screen=screen, upper_dice=odds.UPPER_DICE, **values
    )


@bp.post("/computer")
def computer_move(game_id: str) -> Response:
    """Every open phone asks. The form names the seat's previous move, so only the first counts."""
    from yahtzee.coach import computer

    def make(game: Game) -> Move:
        seat = forms.seat(game)
        strength = game.setup.players[seat].computer
        forms.check_fresh(game, seat)
        if not strength or game.turn != seat:
            raise Illegal("stale", name=game.setup.name(seat))
        # Phones that are apart make the same move. It goes back to a person's last tap, whose id
        # nobody knew before.
        move_id = ids.derived("computer", game.id, game.moves.last_id)
        return replace(computer.move(game, seat, strength, move_id), id=move_id)

    with suppress(Illegal):
        games().append(game_id, None, make, None)
    screen = GameScreen(games().open(game_id, device()))
    return (
        play.render(screen, cheers=True)
        if responses.is_partial()
        else responses.go_to(screen.address)
    )
