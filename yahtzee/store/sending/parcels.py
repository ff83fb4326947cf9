"""What one phone sends to another: some games, and perhaps their season, written as a backup."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from yahtzee import limits, record, strict_json
from yahtzee.errors import TooLarge
from yahtzee.game import Game
from yahtzee.pacing import paced
from yahtzee.record import summary
from yahtzee.record.summary import GameSummary
from yahtzee.store import entries
from yahtzee.store import profile as profiles
from yahtzee.store.backup import reading
from yahtzee.store.backup.exporting import FORMAT
from yahtzee.store.collection import Collection
from yahtzee.store.games import Games, write_new_moves
from yahtzee.store.merging import by_time
from yahtzee.store.merging.moves import Clash, merge
from yahtzee.store.merging.receiving import row_for
from yahtzee.store.packing import Packed, pack, unpack
from yahtzee.store.protocol import Rows, Store
from yahtzee.store.sending import links


class Arrival(NamedTuple):
    """What receiving one game does."""

    result: GameSummary  # of the game as it will be
    is_new: bool
    new_moves: int
    clashes: list[Clash]


def write(store: Store, game_ids: Sequence[str], seasons: Collection | None = None) -> str:
    with store.reading() as rows:
        found = (rows.game(game_id) for game_id in paced(game_ids))
        kept = [row for row in found if row and row.start]
        if (
            sum(rows.size(row.id) + len(row.start or "") for row in kept)
            > limits.PARCEL_BYTES * 0.9
        ):
            raise TooLarge("too_much_to_send")
        rows.will_read([row.id for row in kept])
        records = [
            record.join_texts(row.start or "", rows.moves(row.id, 0, row.version)) for row in kept
        ]
    frame = {"format": FORMAT, **({"settings": {"seasons": seasons.to_json()}} if seasons else {})}
    return record.add_field(json.dumps(frame), "games", f"[{','.join(records)}]")


def read(text: str, device: str) -> reading.Backup:
    """From a link, its parts or a file."""
    data = links.unpack(text) if links.is_link(text) else text.encode(errors="replace")
    if len(data) > limits.PARCEL_BYTES:
        raise strict_json.too_large(limits.PARCEL_BYTES)
    return reading.read(data, device)


class Receiver:
    """A server keeps the moves that it has stored. Between phones, the earlier move holds."""

    def __init__(self, games: Games, device: str, *, is_server: bool) -> None:
        self.games, self.device, self.is_server = games, device, is_server

    def preview(self, parcel: reading.Backup) -> list[Arrival]:
        self._load(parcel)
        arrivals = []
        for packed in paced(parcel.games):
            with self.games.store.reading() as rows:
                arrivals.append(self._take(rows, packed, stores=False))
        return arrivals

    def receive(self, parcel: reading.Backup) -> list[Arrival]:
        self._load(parcel)
        arrivals, store = [], self.games.store
        for packed in paced(parcel.games):
            with store.writing() as rows:
                arrivals.append(self._take(rows, packed, stores=True))
        if seasons := parcel.settings.seasons.contents:
            profile = profiles.load(store, self.device)
            kept = profile.seasons.merging(parcel.settings.seasons)
            for season_id in seasons.keys() - kept.contents.keys():  # deleted here, and sent again
                kept = kept.putting(season_id, seasons[season_id])
            profiles.save(store, self.device, replace(profile, seasons=kept))
        return arrivals

    def _load(self, parcel: reading.Backup) -> None:
        with self.games.store.reading() as rows:
            ours = ((packed.row, rows.game(packed.row.id)) for packed in paced(parcel.games))
            rows.will_read([row.id for theirs, row in ours if row and row != theirs])

    def _take(self, rows: Rows, packed: Packed, stores: bool) -> Arrival:
        entry = rows.entry(self.device, packed.row.id)
        if rows.game(packed.row.id) == packed.row and entries.is_listed(entry):
            return Arrival(summary.loads(packed.result), False, 0, [])
        incoming = unpack(packed.row.start, packed.moves)
        row = row_for(rows, self.games, incoming)
        entry = rows.entry(self.device, row.id)
        is_stored = row.start is not None
        if is_stored:
            before = self.games.replays.game(rows, row)
        else:
            before = Game.begin(replace(incoming.start, id=row.id))
        game, clashes, seats = self._merged(before, incoming, is_stored)
        if stores and is_stored and self.is_server:
            write_new_moves(rows, row, before, game)
            entries.add_if_missing(rows, game, self.device)
        elif stores and (game is not before or not entries.is_listed(entry)):
            rows.create(*pack(game))
            self.games.replays.forget(game.id)
            seat = entry.seat if entry else None
            seat = None if seat is None else seats.get(seat)
            entries.add(rows, summary.dumps(game), self.device, seat)
        new_moves = sum(not before.moves.has(move.id) for move in game.moves)
        result = summary.loads(summary.dumps(game))
        return Arrival(result, not entries.is_listed(entry), new_moves, clashes)

    def _merged(self, before: Game, incoming: Game, is_stored: bool) -> by_time.Rebuilt:
        if not is_stored:
            return by_time.Rebuilt(replace(incoming, start=before.start), [], {})
        if self.is_server:
            return by_time.Rebuilt(*merge(before, incoming), {})
        return by_time.rebuild(before, incoming)
