"""A computer player's next move."""

from typing import NamedTuple

from yahtzee.coach.advice import Advice, Fill
from yahtzee.coach.values import exact
from yahtzee.game import Game
from yahtzee.moves import Roll, Score


class Style(NamedTuple):
    foresight: float  # how much it cares for the turns to come
    spare_rolls: int  # that it never uses


STYLES = {"easy": Style(0, 1), "good": Style(0.2, 0), "perfect": Style(1, 0)}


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
