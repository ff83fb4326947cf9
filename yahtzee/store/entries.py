"""Putting a game on a device's list, inside a write transaction."""

from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.store.protocol import Entry, Rows


def is_listed(entry: Entry | None) -> bool:
    return entry is not None and not entry.removed


def add(
    rows: Rows, result: str, device: str, seat: int | None = None, lost_seat: int | None = None
) -> Entry:
    """`result` is the game's summary as JSON."""
    game = summary.loads(result)
    playing = game.state == "playing"
    revision, date = rows.revise(device), game.date.timestamp()
    entry = Entry(device, game.id, revision, date, playing, seat, lost_seat=lost_seat)
    rows.put_entry(entry)
    return entry


def add_if_missing(rows: Rows, game: Game, device: str) -> bool:
    if missing := not is_listed(rows.entry(device, game.id)):
        add(rows, summary.dumps(game), device)
    return missing
