"""Putting a game on a device's list, inside a write transaction."""

from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.store.protocol import Entry, Rows


def is_listed(entry: Entry | None) -> bool:
    return entry is not None and not entry.removed


def add(rows: Rows, result: str, device: str, seat: int | None = None) -> Entry:
    """`result` is the game's summary as JSON."""
    game = summary.loads(result)
    playing = game.state == "playing"
    entry = Entry(device, game.id, rows.revise(device), game.date.timestamp(), playing, seat)
    rows.put_entry(entry)
    return entry


def add_if_missing(rows: Rows, game: Game, device: str) -> bool:
    if missing := not is_listed(rows.entry(device, game.id)):
        add(rows, summary.dumps(game), device)
    return missing
