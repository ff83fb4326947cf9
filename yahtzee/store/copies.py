"""A game as a phone keeps it. This is the device's storage format, and what sync carries."""

from typing import NamedTuple

from yahtzee.store.protocol import Rows

PROFILE = "profile"  # the id under which the device's settings are kept beside its games


class Copy(NamedTuple):
    id: str
    start: str | None  # None in a tombstone
    moves: list[str]  # the server's, then the pending ones
    last: str | None
    result: str | None  # None where it has yet to be worked out
    listed: bool = False  # on the device's list, and not just looked at
    seat: int | None = None
    unsent: int = 0  # changes that the server has not acknowledged
    new: bool = False  # made or brought back on the phone, so a tombstone does not stop it
    revision: int = 0  # of the server's entry; a tombstone outranks entries up to it


def read(rows: Rows, game_id: str, device: str) -> Copy | None:
    """The server's copy for this device."""
    row, entry = rows.game(game_id), rows.entry(device, game_id)
    if row is None:
        return None
    revision = entry.revision if entry else 0
    if row.start is None:
        return Copy(game_id, None, [], None, None, revision=revision)
    listed = entry is not None and not entry.removed
    moves, seat = rows.moves(game_id, 0, row.version), entry.seat if entry else None
    brief = rows.result(game_id, row.version)
    return Copy(game_id, row.start, moves, row.last, brief, listed, seat, revision=revision)
