"""What a phone is told about its table, beside the moves."""

from yahtzee.store import rematches
from yahtzee.store.games import DeviceGame
from yahtzee.web.context import context


def lost_seat(stored: DeviceGame) -> int | None:
    """The seat that another phone has taken from this one, until this one has chosen again."""
    entry = stored.entry
    seat = entry.lost_seat if entry and not entry.removed else None
    return seat if seat in stored.game.setup.order else None


def has_rematch(stored: DeviceGame) -> bool:
    return rematches.begun(context().store, stored.game) is not None
