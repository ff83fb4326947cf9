"""Whose card a phone shows."""

from yahtzee.game import Game


def shown_seat(
    game: Game,
    own: int | None,
    *,
    asked: int | None = None,
    played: int | None = None,
    own_turn_came: bool = False,
) -> int | None:
    """The seat to show, or None for the result.

    `own` is the phone's seat, `asked` the card that someone chose to look at, and `played` the
    card on which this phone has just made a move.
    """
    if asked in game.setup.order and not own_turn_came:
        return asked
    if game.turn is None:
        return None
    if played is not None:
        turn = game.seats[played].turn
        if turn.rolls or turn.announced:
            return played
    return game.turn if own is None else own


def is_visit(game: Game, own: int | None, seat: int) -> bool:
    """Whether a card is neither on turn nor the phone's own, so that a write on it asks first."""
    return game.turn is not None and seat not in (game.turn, own)
