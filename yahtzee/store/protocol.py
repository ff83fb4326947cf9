"""What a store does: it keeps rows, and knows nothing of the rules."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from yahtzee.errors import Refused


class Missing(Refused):
    """Nothing is stored under this id or code."""


class Deleted(Refused):
    """Only the game's tombstone is left."""


class Unavailable(Refused):
    """The store cannot be used just now. The transaction may or may not have been committed."""


class GameRow(NamedTuple):
    id: str
    start: str | None  # the record without its moves, as JSON; None in a tombstone
    version: int  # the number of moves
    last: str | None  # the id of the last move


class Entry(NamedTuple):
    """A game on a device's list."""

    device: str
    game: str
    revision: int  # the device's revision when the entry, or its game's final result, changed
    date: float  # the game's, in seconds since 1970
    playing: bool
    seat: int | None = None  # whose own phone this is
    removed: bool = False  # kept, so that a cached list learns of the removal
    lost_seat: int | None = None  # taken by another phone, or given up by deleting the game


class DeviceRow(NamedTuple):
    revision: int = 0
    profile: str = "{}"


class GameLookup(NamedTuple):
    """All that is stored for one device's screen of a game."""

    row: GameRow | None = None
    entry: Entry | None = None
    profile: str = DeviceRow().profile


class Code(NamedTuple):
    """A short stand-in for a game's or a device's id."""

    code: str
    kind: str
    target: str
    expires: float


class Rows(Protocol):
    """One transaction. To avoid deadlocks, touch games before devices, each in the order of ids."""

    def game(self, game_id: str) -> GameRow | None:
        """When writing, this keeps other writers off the id, stored or not, until the end."""

    def lookup(self, device: str, game_id: str) -> GameLookup:
        """`game`, `entry` and the profile in one round trip. Empty for an unknown game."""

    def watched(self, watch_id: str) -> str | None:
        """The id of the game that `ids.watch` gives this id for."""

    def moves(self, game_id: str, first: int, end: int) -> list[str]:
        """The JSON of the moves numbered from `first` to before `end`."""

    def will_read(self, game_ids: Sequence[str]) -> None:
        """Lets a phone fetch these games' moves from its storage together, and not one by one."""

    def size(self, game_id: str) -> int:
        """The UTF-8 bytes of all of a game's moves."""

    def result(self, game_id: str, version: int) -> str | None:
        """A game's result, if it is still at this version."""

    def create(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        """Store a new game, in place of its tombstone if it has one, or on a phone of any game."""

    def append(self, row: GameRow, moves: Sequence[str], result: str) -> None:
        """Add a game's newest moves. `row` is the game's row with them."""

    def announce(self, game_id: str) -> None:
        """Tell a game's open pages of news that is no move: a seat changed hands, or a rematch."""

    def mark_deleted(self, game_id: str) -> None:
        """Leave only a tombstone of a game: no start, moves, result or codes."""

    def device(self, device: str) -> DeviceRow:
        """A device that was never stored has the default row."""

    def revise(self, device: str) -> int:
        """Raise a device's revision by one, keeping other writers off the device until the end."""

    def put_profile(self, device: str, profile: str) -> None: ...

    def forget(self, device: str) -> None:
        """Delete a device's row, entries and codes."""

    def entry(self, device: str, game_id: str) -> Entry | None: ...

    def put_entry(self, entry: Entry) -> None: ...

    def holders(self, game_id: str) -> list[Entry]:
        """A game's entries that are not removed, in the order of device ids."""

    def entries(self, device: str, after: int = 0) -> list[tuple[Entry, str | None]]:
        """A device's entries of a later revision, removed ones too, each with its game's result."""

    def versions(self, device: str) -> list[tuple[Entry, GameRow]]:
        """All of a device's entries, removed ones too, each with its game's row."""

    def playing(self, device: str) -> list[str]:
        """The results of a device's games in play, newest first."""

    def recent(self, device: str, limit: int, until: float | None = None) -> list[str]:
        """The results of a device's newest games up to this timestamp, newest first."""

    def code(self, code: str) -> Code | None:
        """Expired codes too."""

    def codes(self, target: str) -> list[Code]: ...

    def put_code(self, code: Code) -> bool:
        """False, with nothing changed, if the code is taken."""

    def drop_codes(self, expired_by: float, target: str | None = None) -> None:
        """Delete the codes that had expired by then, and all those of the target."""


class Store(Protocol):
    only_appends: bool  # a server's lists of moves only grow, since its phones follow them

    def reading(self) -> AbstractContextManager[Rows]:
        """Each call on the rows sees whole transactions, though maybe not the same ones."""

    def writing(self) -> AbstractContextManager[Rows]:
        """Durable when the block ends, and undone if it raises. Never wait for anything inside."""
