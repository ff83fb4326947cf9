"""The computer player: when it moves, what it needs, and what it plays."""

from dataclasses import replace
from typing import NamedTuple

from yahtzee import ids
from yahtzee.coach.advice import Advice, Fill
from yahtzee.coach.values import exact, files
from yahtzee.game import Game
from yahtzee.game.players import Setup
from yahtzee.moves import Roll, Score


class Style(NamedTuple):
    foresight: float  # how much it cares for the turns to come
    spare_rolls: int  # that it never uses


STYLES = {"easy": Style(0, 1), "good": Style(0.2, 0), "perfect": Style(1, 0)}


def is_on_turn(game: Game) -> bool:
    turn, setup = game.turn, game.setup
    return turn is not None and bool(setup.players[turn].computer) and not setup.abandoned


def require_table(setup: Setup) -> None:
    """Refuse a game in which a computer would be stuck, because this phone lacks its table."""
    if any(player.computer and STYLES[player.computer].foresight for player in setup.players):
        files.require(setup.rules, "no_table_for_computer")


def next_move(game: Game, seat: int) -> Roll | Score:
    """The same on every phone: the id and the dice are derived from the last move's id."""
    move_id = ids.derived("computer", game.id, game.moves.last_id)
    return replace(move(game, seat, game.setup.players[seat].computer or "", move_id), id=move_id)


def move(game: Game, seat: int, strength: str, seed: str | None = None) -> Roll | Score:
    """The dice come from `Game.roll`, after the hold is chosen, like anyone's."""
    state, (care, spare_rolls) = game.seats[seat], STYLES[strength]
    if state.turn.dice is None:
        return game.roll(seat, seed=seed)
    advice = Advice(state.card, lambda card: care and care * exact.to_come(card))
    best = advice.options(state.turn.dice, max(state.rolls_left - spare_rolls, 0))[0]
    if isinstance(best, Fill):
        return Score(seat, best.place.box.id)
    return game.roll(seat, best.held, seed=seed)
