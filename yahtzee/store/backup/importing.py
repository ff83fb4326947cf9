"""Storing the games of a backup that has been read."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from yahtzee import record
from yahtzee.pacing import paced, pause
from yahtzee.record import summary
from yahtzee.store import entries
from yahtzee.store import profile as profiles
from yahtzee.store.backup.exporting import STEP_MOVES
from yahtzee.store.backup.reading import Backup, discard, read_file
from yahtzee.store.games import Games
from yahtzee.store.merging.receiving import receive_in
from yahtzee.store.packing import Packed, unpack
from yahtzee.store.protocol import Rows, Store

LONG_GAME_MOVES = 1500  # a longer game is stored in several transactions
_GAME_WEIGHT = 20  # storing a game costs about as much as this many of its moves


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    clashing: int = 0  # games with moves that contradict the stored ones, which were left out

    def __add__(self, other: "Imported") -> "Imported":
        return Imported(
            self.added + other.added, self.known + other.known, self.clashing + other.clashing
        )


def restore(games: Games, backup: Backup, device: str) -> Imported:
    """In short transactions, so that others keep playing. Repeating it completes a broken one."""
    store, imported = games.store, Imported()
    wanted = []
    for packed in paced(backup.games):
        if len(packed.moves) > STEP_MOVES and _is_known(store, packed, device):
            imported.known += 1  # merging it would take long, and add nothing
        else:
            wanted.append(packed)
    for batch in _batches(wanted):
        for packed in batch:
            if len(packed.moves) > LONG_GAME_MOVES:
                _store_in_steps(store, packed)
        with store.writing() as rows:
            for game_id in sorted(packed.row.id for packed in batch):
                rows.game(game_id)  # every game is locked before any device
            for packed in batch:
                imported += _restore_game(rows, games, packed, device)
        pause()
    profiles.adopt(store, device, backup.settings)
    return imported


def restore_file(games: Games, file: IO[bytes], device: str) -> Imported:
    backup = read_file(file, device)
    imported = restore(games, backup, device)
    discard(backup)
    return imported


def _restore_game(rows: Rows, games: Games, packed: Packed, device: str) -> Imported:
    """A deleted game comes back too."""
    row = rows.game(packed.row.id)
    if row and row.start and row != packed.row:
        merged, added = receive_in(rows, games, unpack(packed.row.start, packed.moves), device)
        clashed = bool(merged.clashes)
        return Imported(added, not added and not clashed, clashed)
    if added := row != packed.row:
        rows.create(*packed)
    if not entries.is_listed(rows.entry(device, packed.row.id)):
        added = True
        entries.add(rows, packed.result, device)
    return Imported(added, not added)


def _is_known(store: Store, packed: Packed, device: str) -> bool:
    """Whether the device has this game already, perhaps with later moves."""
    with store.reading() as rows:
        stored, entry, _ = rows.lookup(device, packed.row.id)
        if not (stored and stored.start and entry) or entry.removed:
            return False
        if stored == packed.row:
            return True
        last = rows.moves(stored.id, packed.row.version - 1, packed.row.version)
    # A record without a date is given another at each import.
    ours, theirs = ({**json.loads(row.start or ""), "date": ""} for row in (stored, packed.row))
    return ours == theirs and [json.loads(move)["id"] for move in last] == [packed.row.last]


def _batches(games: list[Packed]) -> Iterator[list[Packed]]:
    batch, weight = list[Packed](), 0
    for packed in games:
        batch.append(packed)
        weight += _GAME_WEIGHT + len(packed.moves)
        if weight >= STEP_MOVES:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _store_in_steps(store: Store, packed: Packed) -> None:
    """Store a long game that is new here. It is on no list until `restore` finds it whole."""
    with store.reading() as rows:
        stored = rows.game(packed.row.id)
    if stored and stored.start:
        return
    game = unpack(packed.row.start, [])
    for first in range(0, len(packed.moves), STEP_MOVES):
        moves = packed.moves[first : first + STEP_MOVES]
        game = record.replay(game, map(json.loads, paced(moves)))
        row = packed.row._replace(version=len(game.moves), last=game.moves.last_id)
        with store.writing() as rows:
            if rows.game(row.id) != stored or rows.holders(row.id):
                return  # someone else has it by now, so `restore` merges the rest
            write_moves = rows.append if first else rows.create
            write_moves(row, moves, summary.dumps(game))
        stored = row
        pause()
