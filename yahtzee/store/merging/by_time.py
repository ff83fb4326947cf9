"""Merging where no server decides: two phones get the same game, whichever of them receives.

Both records are played afresh into one game, in the order of their moves' times. So of two moves
that clash, the earlier holds, and of two equally early ones that with the lower id.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from yahtzee.game import Game, replay
from yahtzee.game.replay import PlayedMove
from yahtzee.moves import Abandon, Resume, SeatMove
from yahtzee.store.merging.moves import Clash, Merge


class Rebuilt(NamedTuple):
    game: Game
    clashes: list[Clash]  # of both records
    seats: dict[int, int]  # where each seat of the stored game is now


def rebuild(stored: Game, incoming: Game) -> Rebuilt:
    if all(stored.moves.has(move.id) for move in incoming.moves):
        return Rebuilt(stored, [], {seat: seat for seat in range(len(stored.seats))})
    first = min(stored.start, incoming.start, key=lambda start: _moment(start.date))
    game = Game.begin(replace(first, id=stored.id))
    ours, theirs = merges = Merge(game, stored), Merge(game, incoming)
    theirs.undone = ours.undone
    runs = [run for merge in merges for run in _runs(merge)]
    for merge, played in heapq.merge(*runs, key=lambda each: _turn_to_be_played(each[1])):
        merge.game = game
        if game.moves.has(played.move.id):
            merge.note_seat(played.move)
        else:
            merge.attempt(played)
        game = merge.game
    clashes: dict[str | None, Clash] = {}
    for merge in merges:
        merge.game = game
        game, refused = merge.finish()
        clashes |= {clash.played.move.id: clash for clash in refused}
    return Rebuilt(game, list(clashes.values()), ours.seats)


def _runs(merge: Merge) -> Iterator[list[tuple[Merge, PlayedMove]]]:
    """The moves that must keep their order, whatever the phones' clocks said: each seat's own."""
    runs: dict[object, list[tuple[Merge, PlayedMove]]] = defaultdict(list)
    for played in replay.played_moves(merge.incoming):
        move = played.move
        run = f"seat {move.player}" if isinstance(move, SeatMove) else _comes_last(played)
        runs[run].append((merge, played))
    return iter(runs.values())


def _comes_last(played: PlayedMove) -> bool:
    """An abandoned game takes no scores, and another phone's must not be lost to that."""
    return isinstance(played.move, Abandon | Resume)


def _turn_to_be_played(played: PlayedMove) -> tuple[bool, datetime, str]:
    return _comes_last(played), _moment(played.move.time), played.move.id or ""


def _moment(time: str | None) -> datetime:
    return datetime.fromisoformat(time or "")
