"""Whether two records with one id are one game.

A rematch's id is derived from the game before it, so that all phones at a table get the same one.
Phones that are apart can therefore play different games under it.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from yahtzee.game import Game, names
from yahtzee.moves import Move, SeatMove

SEVERAL_BOXES = 3
LONG_PAUSE = timedelta(hours=1)


class Verdict(NamedTuple):
    is_one_game: bool
    is_sure: bool = True


def have_one_table(one: Game, other: Game) -> bool:
    ours, theirs = one.start.setup, other.start.setup
    return ours.rules == theirs.rules and len(ours.players) == len(theirs.players)


def is_copy(one: Game, other: Game) -> bool:
    """Whether both come from one tap on Start or Rematch, or have been merged before."""
    # One name is enough, since a phone may have missed a rename in the game before.
    pairs = zip(one.start.setup.names, other.start.setup.names, strict=False)
    if not any(names.name_key(ours) == names.name_key(theirs) for ours, theirs in pairs):
        return False
    shares_a_move = any(one.moves.has(move.id) for move in _human_moves(other))
    return have_one_table(one, other) and (shares_a_move or one.start.date == other.start.date)


def compare(one: Game, other: Game) -> Verdict:
    """One id is one game, unless there is evidence of two."""
    if is_copy(one, other) or not have_one_table(one, other):
        return Verdict(have_one_table(one, other))
    both = [
        ours == theirs
        for seat, player in enumerate(one.start.setup.players)
        for ours, theirs in zip(
            one.seats[seat].card.shown, other.seats[seat].card.shown, strict=True
        )
        if ours is not None and theirs is not None and not player.computer
    ]
    same, different = both.count(True), both.count(False)
    if len(both) >= SEVERAL_BOXES and different > same:
        return Verdict(False)
    pauses = [(earlier, _pause(earlier, later)) for earlier, later in ((one, other), (other, one))]
    if any(pause and (game.finished or game.setup.abandoned) for game, pause in pauses):
        # Unless the boxes agree, and so it may be that a clock is wrong.
        return Verdict(False, is_sure=same < SEVERAL_BOXES)
    is_odd = different > 1 and different >= same
    is_late = any(pause > LONG_PAUSE for _, pause in pauses) and bool(one.moves and other.moves)
    return Verdict(True, is_sure=not (is_odd or is_late))


def _pause(earlier: Game, later: Game) -> timedelta:
    """From the last move of one game to the start of the other. Zero if they overlap."""
    played = _human_moves(earlier)
    if not played:
        return timedelta(0)
    began = datetime.fromisoformat(later.start.date or "")
    return max(began - datetime.fromisoformat(played[-1].time or ""), timedelta(0))


def _human_moves(game: Game) -> list[Move]:
    """A computer that starts makes the same moves, with the same ids, in both games."""
    players = game.setup.players
    return [
        move
        for move in game.moves
        if not (isinstance(move, SeatMove) and players[move.player].computer)
    ]
