"""Writing games as a backup, with one game a line. A long history takes several files."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yahtzee import ids, limits, record
from yahtzee.errors import TooLarge
from yahtzee.store.protocol import GameRow, Store

FORMAT = 1
GAMES_FOLLOW, CLOSING = '"games":[', "]}"
BETWEEN_GAMES = ",\n"


class Position(NamedTuple):
    """Where a game comes in an export."""

    date: float
    game: str


class Part(NamedTuple):
    """One file of an export."""

    settings: str  # as JSON
    games: list[GameRow]  # oldest first
    since: Position | None = None  # its first game's; None in the first part

    @property
    def opening(self) -> str:
        return f'{{"format":{FORMAT},"settings":{self.settings},{GAMES_FOLLOW}\n'


def plan(
    store: Store, device: str, since: Position | None = None, before: Position | None = None
) -> list[Part]:
    """Divide a device's games, or those between two positions, into files that can be imported."""
    with store.reading() as rows:
        settings, versions = rows.device(device).profile, rows.versions(device)
    listed = sorted(
        (Position(entry.date, row.id), row)
        for entry, row in versions
        if row.start
        and not entry.removed
        and (since is None or since <= (entry.date, row.id))
        and (before is None or (entry.date, row.id) < before)
    )
    parts = [Part(settings, [])]
    # Each game is counted with a separator, which the last one does not have.
    room = limits.BACKUP_BYTES - len("".join(write(store, parts[0])).encode()) + len(BETWEEN_GAMES)
    most = sum(_size(row, row.version * limits.STORED_MOVE_BYTES) for _, row in listed)
    used = 0
    for position, row in listed:
        size = 0 if most <= room else _size(row, _moves_size(store, row))
        games = parts[-1].games
        if games and (used + size > room or len(games) == limits.BACKUP_GAMES):
            parts.append(Part(settings, [], since=position))
            used = 0
        parts[-1].games.append(row)
        used += size
    return parts


def _moves_size(store: Store, row: GameRow) -> int:
    with store.reading() as rows:
        return rows.size(row.id)


def _size(row: GameRow, moves_size: int) -> int:
    commas = max(row.version - 1, 0)
    without_moves = record.join_texts(start_text(row), []) + BETWEEN_GAMES
    return len(without_moves.encode()) + moves_size + commas


def start_text(row: GameRow) -> str:
    """An earlier version could store a game under an id that no import takes."""
    if record.GAME_ID.fullmatch(row.id):
        return row.start or ""
    return record.compact({**json.loads(row.start or ""), "id": ids.derived("restored", row.id)})


def write(store: Store, part: Part) -> Iterator[str]:
    """A part's text in pieces, with each game as it was planned, unless it was deleted since."""
    with store.reading() as rows:
        rows.will_read([row.id for row in part.games])
    yield part.opening
    separator = ""
    for row in part.games:
        with store.reading() as rows:
            moves = rows.moves(row.id, 0, row.version)
        if len(moves) == row.version:
            yield separator + record.join_texts(start_text(row), moves)
            separator = BETWEEN_GAMES
    yield f"\n{CLOSING}\n"


def parcel(store: Store, game_ids: Iterable[str], settings: str = "{}") -> str:
    """A small backup of these games, for another phone."""
    with store.reading() as rows:
        kept = [row for row in map(rows.game, game_ids) if row and row.start]
        size = len(settings.encode()) + sum(_size(row, rows.size(row.id)) for row in kept)
    if size > limits.PARCEL_BYTES * 0.99:
        raise TooLarge("too_much_to_send")
    return "".join(write(store, Part(settings, kept)))
