"""Writing a device's games as files, each small enough to be imported."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from yahtzee import ids, limits, record
from yahtzee.pacing import drained, paced
from yahtzee.store.protocol import GameRow, Store

FORMAT = 1
BETWEEN_GAMES = ",\n"
STEP_MOVES = 100  # read or stored at a time, while other requests wait
_PIECE = 16 * 1024  # characters that are compressed and sent at a time


class Position(NamedTuple):
    """Where a game comes in an export."""

    date: float
    game: str


class Part(NamedTuple):
    """One file of an export: the opening, the records with `BETWEEN_GAMES`, and the closing."""

    opening: str
    games: list[GameRow]  # oldest first
    closing: str = "\n]}\n"
    since: Position | None = None  # its first game's; None in the first part


def plan(
    store: Store, device: str, since: Position | None = None, before: Position | None = None
) -> list[Part]:
    """Divide a device's games, or those between two positions, into files that can be imported."""
    with store.reading() as rows:
        settings, versions = rows.device(device).profile, rows.versions(device)
    listed = sorted(
        (Position(entry.date, row.id), row)
        for entry, row in drained(versions)
        if row.start
        and not entry.removed
        and (since is None or since <= (entry.date, row.id))
        and (before is None or (entry.date, row.id) < before)
    )
    parts = [Part(f'{{"format":{FORMAT},"settings":{settings},"games":[\n', [])]
    # Each game is counted with a separator, which the last one does not have.
    room = limits.BACKUP_BYTES - len((parts[0].opening + parts[0].closing).encode())
    room += len(BETWEEN_GAMES)
    most = sum(_size(row, row.version * limits.STORED_MOVE_BYTES) for _, row in paced(listed))
    used = 0
    for position, row in drained(listed):
        size = 0 if most <= room else _size(row, _moves_size(store, row))
        games = parts[-1].games
        if games and (used + size > room or len(games) == limits.BACKUP_GAMES):
            parts.append(Part(parts[0].opening, [], since=position))
            used = 0
        parts[-1].games.append(row)
        used += size
    return parts


def _moves_size(store: Store, row: GameRow) -> int:
    with store.reading() as rows:
        return rows.size(row.id)


def _size(row: GameRow, moves_size: int) -> int:
    commas = max(row.version - 1, 0)
    return (
        len(record.join_texts(start_text(row), []).encode())
        + moves_size
        + commas
        + len(BETWEEN_GAMES)
    )


def start_text(row: GameRow) -> str:
    """An earlier version could store a game under an id that no import takes."""
    if record.GAME_ID.fullmatch(row.id):
        return row.start or ""
    return record.compact({**json.loads(row.start or ""), "id": ids.derived("restored", row.id)})


def write(store: Store, part: Part) -> Iterator[str]:
    """A part's text in pieces, with each game as it was planned, unless it was deleted since."""
    yield part.opening
    separator = ""
    for row in paced(part.games):
        moves: list[str] = []
        for first in paced(range(0, row.version, STEP_MOVES)):
            with store.reading() as rows:
                moves += rows.moves(row.id, first, min(first + STEP_MOVES, row.version))
        if len(moves) == row.version:
            text = separator + record.join_texts(start_text(row), moves)
            for at in paced(range(0, len(text), _PIECE)):
                yield text[at : at + _PIECE]
            separator = BETWEEN_GAMES
    yield part.closing
