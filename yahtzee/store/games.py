"""Stored games: each move is checked and appended in one transaction."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from yahtzee import ids, record
from yahtzee.game import Game
from yahtzee.merge import extend_strictly
from yahtzee.moves import Move
from yahtzee.record import summary
from yahtzee.store import entries
from yahtzee.store.packing import pack
from yahtzee.store.protocol import Deleted, Entry, GameRow, Missing, Rows, Store
from yahtzee.store.replay_cache import ReplayCache


class DeviceGame(NamedTuple):
    """A game, with its entry on the list of the device that asked for it."""

    game: Game
    entry: Entry | None
    profile: str = "{}"  # that device's, as `Games.open` read it

    @property
    def own_seat(self) -> int | None:
        seat = self.entry.seat if self.entry and not self.entry.removed else None
        return None if seat in self.game.setup.removed else seat


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.replays = ReplayCache()

    def open(self, game_id: str, device: str | None = None) -> DeviceGame:
        with self.store.reading() as rows:
            row, entry, profile = _look_up(rows, game_id, device)
            return DeviceGame(self.replays.game(rows, row), entry, profile)

    def get(self, game_id: str) -> Game:
        return self.open(game_id).game

    def watched(self, watch_id: str) -> Game:
        with self.store.reading() as rows:
            game_id = rows.watched(watch_id) if record.GAME_ID.fullmatch(watch_id) else None
        return self.get(game_id or "")

    def append(
        self,
        game_id: str,
        move_id: str | None,
        make: Callable[[Game], Move | list[Move]],
        device: str | None,
    ) -> DeviceGame:
        """Play what `make` gives for the game as it stands, unless the id is stored."""
        with self.store.writing() as rows:
            row, entry = find(rows, game_id, device)
            before = game = self.replays.game(rows, row)
            if not before.moves.has(move_id):
                made = make(before)
                for move in made if isinstance(made, list) else [made]:
                    move = replace(
                        move,
                        id=move_id or move.id or ids.fresh(),
                        time=move.time or ids.now(),
                        by=DeviceGame(before, entry).own_seat if move.by is None else move.by,
                    )
                    game, move_id = game.play(move), ids.following(move.id or "")
                write_new_moves(rows, row, before, game)
                if device and not entries.is_listed(entry):
                    entry = entries.add(rows, summary.dumps(game), device)
        self.replays.remember(row, game)
        return DeviceGame(game, entry)

    def save(self, incoming: Game, device: str | None) -> Game:
        """Store a whole game under its id. A clash is raised, and nothing is stored then."""
        with self.store.writing() as rows:
            row = rows.game(incoming.id)
            if row is None:
                game = incoming
                rows.create(*pack(game))
            elif row.start is None:
                raise Deleted("deleted_game")
            else:
                before = self.replays.game(rows, row)
                game = extend_strictly(before, incoming)
                write_new_moves(rows, row, before, game)
            if device:
                entries.add_if_missing(rows, game, device)
        return game


def find(rows: Rows, game_id: str, device: str | None) -> tuple[GameRow, Entry | None]:
    """A game's row and the device's entry. Raises if the game is unknown or deleted."""
    return _look_up(rows, game_id, device)[:2]


def _look_up(rows: Rows, game_id: str, device: str | None) -> tuple[GameRow, Entry | None, str]:
    if not record.GAME_ID.fullmatch(game_id):
        raise Missing("unknown_game")
    row, entry, profile = rows.lookup(device or "", game_id)
    if row is None:
        raise Missing("unknown_game")
    if row.start is None:
        raise Deleted("deleted_game")
    return row, entry if device else None, profile


def write_new_moves(rows: Rows, row: GameRow, before: Game, game: Game) -> None:
    moves = game.moves.since(len(before.moves))
    if not moves:
        return
    row = row._replace(version=len(game.moves), last=game.moves.last_id)
    rows.append(row, list(map(record.move_text, moves)), summary.dumps(game))
    playing = summary.state_of(game) == "playing"
    is_redated = game.date != before.date
    if not playing or summary.state_of(before) != "playing" or is_redated:  # the lists change
        date = datetime.fromisoformat(game.date or "").timestamp()
        for entry in rows.holders(game.id):
            revision = rows.revise(entry.device)
            rows.put_entry(entry._replace(revision=revision, playing=playing, date=date))
