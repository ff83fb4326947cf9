"""Which seat of one copy is which of another. Only latecomers can differ."""

from collections import defaultdict

from yahtzee.game import Game, names
from yahtzee.moves import Join, Rename, SeatMove


def match_seats(base: Game, other: Game) -> dict[int, int]:
    """For each seat of `other`, its seat in `base`. A latecomer who has none there is left out."""
    at_start = len(base.start.setup.players)
    seats = {seat: seat for seat in range(at_start)}
    if at_start in (len(base.seats), len(other.seats)):
        return seats
    stored = {move.id: move.player for move in base.moves if isinstance(move, SeatMove)}
    shared = [move for move in other.moves if isinstance(move, SeatMove) and move.id in stored]
    shared.sort(key=lambda move: not isinstance(move, Join))
    ours, theirs = _latecomers_names(base), _latecomers_names(other)
    # A move that both copies have proves it. Without one, the same name is the same person.
    evidence = [(move.player, stored[move.id]) for move in shared]
    evidence += [(their, our) for their in theirs for our in ours if theirs[their] & ours[our]]
    for their, our in evidence:
        if their not in seats and our not in seats.values():
            seats[their] = our
    return seats


def _latecomers_names(game: Game) -> dict[int, set[str]]:
    """By seat, every name that a latecomer has had."""
    called: dict[int, set[str]] = defaultdict(set)
    for move in game.moves:
        if isinstance(move, Join) or (isinstance(move, Rename) and move.player in called):
            called[move.player].add(names.name_key(move.name))
    return called
