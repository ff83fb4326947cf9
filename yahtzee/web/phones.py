"""Keeping a phone's copies current with each answer, as far as its release can read them."""

import json

from flask import Response, request

from yahtzee import record
from yahtzee.game import Game
from yahtzee.record import protocols
from yahtzee.store import entries
from yahtzee.store.copies import Copy
from yahtzee.store.games import DeviceGame
from yahtzee.store.packing import pack


def add_sync_header(response: Response, stored: DeviceGame) -> None:
    """Name the game's last move, which is most often all that a phone's copy lacks."""
    if "Yahtzee-Copies" not in request.headers:
        return
    moves = stored.game.moves
    if protocol() < protocols.CURRENT and not can_read(copy_of(stored.game)):
        return
    last = {
        "id": stored.game.id,
        "version": len(moves),
        "previous": moves[-2].id if len(moves) > 1 else None,
        "move": record.write_move(moves[-1]) if len(moves) else None,
        "listed": entries.is_listed(stored.entry),
        "seat": stored.own_seat,
    }
    response.headers["Yahtzee-Game"] = json.dumps(last)


def protocol() -> int:
    """The first release's scripts name none."""
    named = request.headers.get("Yahtzee-Sync", protocols.FIRST, type=int)
    return min(max(named, protocols.FIRST), protocols.CURRENT)


def can_read(copy: Copy) -> bool:
    if copy.start is None or protocol() == protocols.CURRENT:
        return True
    needed = [protocols.of_move(json.loads(move)) for move in copy.moves]
    return max([protocols.of_start(json.loads(copy.start)), *needed]) <= protocol()


def copy_of(game: Game) -> Copy:
    row, moves, _ = pack(game)
    return Copy(row.id, row.start, moves, row.last, None, listed=True)
