"""Whether two records with one id are one game.

A rematch's id is derived from the game before it, so that all phones at a table get the same one.
Phones that are apart can therefore play different games under it.
"""

from datetime import datetime, timedelta

from yahtzee.game import Game, names
from yahtzee.moves import Move, SeatMove

LONGEST_PAUSE = timedelta(hours=1)


def is_copy(stored: Game, incoming: Game) -> bool:
    """Whether both come from one tap on Start or Rematch, or have been merged before."""
    if not _have_one_table(stored, incoming):
        return False
    return stored.start.date == incoming.start.date or any(
        stored.moves.has(move.id) for move in _human_moves(incoming)
    )


def were_played_together(stored: Game, incoming: Game) -> bool:
    """Whether two games that were started apart look like two phones' notes of one table."""
    if not _have_one_table(stored, incoming):
        return False
    if _was_over_before(stored, incoming) or _was_over_before(incoming, stored):
        return False
    same = comparable = 0
    for seat, player in enumerate(stored.start.setup.players):
        if not player.computer:
            ours, theirs = stored.seats[seat].card, incoming.seats[seat].card
            comparable += min(ours.filled, theirs.filled)
            pairs = zip(ours.points, theirs.points, strict=True)
            same += sum(one is not None and one == other for one, other in pairs)
    if not comparable:
        return stored.setup.abandoned == incoming.setup.abandoned
    return same > comparable / 2


def _have_one_table(stored: Game, incoming: Game) -> bool:
    ours, theirs = stored.start.setup, incoming.start.setup
    if ours.rules is not theirs.rules or len(ours.players) != len(theirs.players):
        return False
    # One name is enough, since a phone may have missed a rename in the game before.
    pairs = zip(ours.names, theirs.names, strict=True)
    return any(names.name_key(one) == names.name_key(other) for one, other in pairs)


def _was_over_before(earlier: Game, later: Game) -> bool:
    played = _human_moves(earlier)
    if not played:
        return False
    began = datetime.fromisoformat(later.start.date or "")
    pause = began - datetime.fromisoformat(played[-1].time or "")
    if earlier.finished or earlier.setup.abandoned:
        return pause > timedelta(0)
    return pause > LONGEST_PAUSE and bool(_human_moves(later))


def _human_moves(game: Game) -> list[Move]:
    """A computer that starts makes the same moves, with the same ids, in both games."""
    players = game.setup.players
    return [
        move
        for move in game.moves
        if not (isinstance(move, SeatMove) and players[move.player].computer)
    ]
