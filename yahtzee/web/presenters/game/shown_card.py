"""Whose card a phone shows."""

from yahtzee.game import Game
from yahtzee.moves import CardMove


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


def kept_elsewhere(game: Game, own: int) -> frozenset[int]:
    """With no server: the people's unfinished cards on which this phone did not write last."""
    last_writer = {move.player: move.by for move in game.moves if isinstance(move, CardMove)}
    people = (seat for seat in game.setup.playing if not game.setup.players[seat].computer)
    unfinished = (seat for seat in people if not game.seats[seat].card.full)
    return frozenset(seat for seat in unfinished if own not in (seat, last_writer.get(seat)))


def turn_here(game: Game, elsewhere: frozenset[int]) -> int | None:
    """Whose turn it is among the cards that this phone keeps, while one of them is unfinished."""
    if game.finished or not elsewhere:
        return game.turn
    here = [s for s in game.setup.playing if s not in elsewhere and not game.seats[s].card.full]
    people = [seat for seat in here if not game.setup.players[seat].computer]
    return min(people, key=lambda seat: game.seats[seat].card.filled, default=game.turn)


def is_computers_turn(game: Game) -> bool:
    turn, setup = game.turn, game.setup
    return turn is not None and bool(setup.players[turn].computer) and not setup.abandoned
