"""Stored games: each move is checked and appended in one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from yahtzee import ids, record
from yahtzee.game import Game
from yahtzee.moves import Move
from yahtzee.record import summary
from yahtzee.store import identity, merging
from yahtzee.store.merging import Merged
from yahtzee.store.protocol import Deleted, Entry, GameLookup, GameRow, Missing, Rows, Store
from yahtzee.store.replay_cache import Replays, unpack


class DeviceGame(NamedTuple):
    game: Game
    entry: Entry | None  # on the asking device's list

    @property
    def own_seat(self) -> int | None:
        return self.entry.seat if self.entry and not self.entry.removed else None


class Packed(NamedTuple):
    """A whole game as it is stored, which takes far less room than a replayed one."""

    row: GameRow
    moves: list[str]
    result: str


def pack(game: Game) -> Packed:
    start = record.compact(record.write_start(Game.begin(game.start)))
    row = GameRow(game.id, start, len(game.moves), game.moves.last_id)
    return Packed(row, _texts(game.moves.since(0)), summary.dumps(game))


class Games:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._replays = Replays()

    def open(self, game_id: str, device: str | None = None) -> DeviceGame:
        return self.open_with_profile(game_id, device)[0]

    def open_with_profile(self, game_id: str, device: str | None) -> tuple[DeviceGame, str]:
        with self._store.reading() as rows:
            row, entry, profile = _lookup(rows, game_id, device)
            return DeviceGame(self._replays.game(rows, row), entry), profile

    def get(self, game_id: str) -> Game:
        return self.open(game_id).game

    def watched(self, watch_id: str) -> Game:
        with self._store.reading() as rows:
            game_id = rows.watched(watch_id) if record.GAME_ID.fullmatch(watch_id) else None
        return self.get(game_id or "")

    def append(
        self, game_id: str, move_id: str | None, make: Callable[[Game], Move], device: str | None
    ) -> DeviceGame:
        """Play the move that `make` gives for the game as it stands, unless its id is stored."""
        with self._store.writing() as rows:
            row, entry, _ = _lookup(rows, game_id, device)
            before = game = self._replays.game(rows, row)
            if not before.moves.has(move_id):
                move = make(before)
                by = DeviceGame(before, entry).own_seat if move.by is None else move.by
                move_id = move_id or move.id or ids.fresh()
                stamps = {"id": move_id, "time": move.time or ids.now(), "by": by}
                game = before.play(replace(move, **stamps))  # type: ignore[arg-type]
                self._write(rows, row, before, game)
                if device and not _is_listed(entry):
                    entry = _put_on_list(rows, summary.dumps(game), device)
        self._replays.remember(row, game)
        return DeviceGame(game, entry)

    def save(self, incoming: Game, device: str | None) -> Game:
        """Store a whole game under its id. A clash is raised, and nothing is stored then."""
        with self._store.writing() as rows:
            row = rows.game(incoming.id)
            if row is None:
                game = incoming
                rows.create(*pack(game))
            elif row.start is None:
                raise Deleted("deleted_game")
            else:
                before = self._replays.game(rows, row)
                game = merging.merge_strictly(before, incoming)
                self._write(rows, row, before, game)
            _ensure_listed(rows, game, device)
        return game

    def merge(self, incoming: Game, device: str, *, revive: bool = False) -> Merged:
        """Store all that can be kept of a game. It gets a new id if another game has its own.

        `revive` is for a deleted game that a person asks to have back.
        """
        with self._store.writing() as rows:
            row = rows.game(incoming.id)
            if row and row.start is None and not revive:
                raise Deleted("deleted_game")
            return self._merge(rows, incoming, device)[0]

    def restore_in(self, rows: Rows, packed: Packed, device: str) -> tuple[bool, bool]:
        """Merge a game from a backup, even a deleted one: did it add anything, and did it clash?"""
        row = rows.game(packed.row.id)
        if row and row.start and row != packed.row:
            merged, changed = self._merge(rows, unpack(packed.row.start, packed.moves), device)
            return changed, bool(merged.clashes)
        if changed := row != packed.row:
            rows.create(*packed)
        if not _is_listed(rows.entry(device, packed.row.id)):
            changed = True
            _put_on_list(rows, packed.result, device)
        return changed, False

    def _merge(self, rows: Rows, incoming: Game, device: str) -> tuple[Merged, bool]:
        """Also tells whether the device's list has gained anything."""
        row = self._row_for(rows, incoming)
        if row.start is None:
            merged, grown = Merged(_with_id(incoming, row.id), []), True
            rows.create(*pack(merged.game))
        else:
            before = self._replays.game(rows, row)
            merged = merging.merge(before, incoming)
            grown = len(merged.game.moves) > len(before.moves)
            self._write(rows, row, before, merged.game)
        return merged, _ensure_listed(rows, merged.game, device) or grown

    def _row_for(self, rows: Rows, incoming: Game) -> GameRow:
        """The stored game that this is, or else an empty row with the next id that is free."""
        row = rows.game(game_id := incoming.id)
        if row and row.start is None:
            return row
        likely = None
        while row:
            if row.start:
                stored = self._replays.game(rows, row)
                if identity.is_copy(stored, incoming):
                    return row
                if likely is None and identity.were_played_together(stored, incoming):
                    likely = row
            row = rows.game(game_id := ids.following(game_id))
        return likely or GameRow(game_id, None, 0, None)

    def take_seat(self, game_id: str, device: str, seat: int | None) -> None:
        """Make this the seat's own phone, in place of any other. None joins without a seat."""
        with self._store.writing() as rows:
            game = self._replays.game(rows, _lookup(rows, game_id, device)[0])
            if seat is not None:
                game.setup.name(seat)
            losers = [
                e.device for e in rows.holders(game_id) if seat is not None and e.seat == seat
            ]
            for each in sorted({device, *losers}):
                _put_on_list(rows, summary.dumps(game), each, seat if each == device else None)

    def delete(self, game_id: str, device: str) -> None:
        """Take a game off this device's list, and bury it unless others have it on theirs."""
        with self._store.writing() as rows:
            row = rows.game(game_id)
            if entry := rows.entry(device, game_id):
                rows.put_entry(
                    entry._replace(revision=rows.revise(device), removed=True, seat=None)
                )
            if row and row.start and not rows.holders(game_id):
                rows.mark_deleted(game_id)
        self._replays.forget(game_id)

    def _write(self, rows: Rows, row: GameRow, before: Game, game: Game) -> None:
        if len(game.moves) == len(before.moves):
            return
        row = row._replace(version=len(game.moves), last=game.moves.last_id)
        rows.append(row, _texts(game.moves.since(len(before.moves))), summary.dumps(game))
        playing = summary.state_of(game) == "playing"
        if not playing or summary.state_of(before) != "playing":
            for entry in rows.holders(game.id):
                rows.put_entry(entry._replace(revision=rows.revise(entry.device), playing=playing))


def _lookup(rows: Rows, game_id: str, device: str | None) -> tuple[GameRow, Entry | None, str]:
    is_id = record.GAME_ID.fullmatch(game_id)
    row, entry, profile = rows.lookup(device or "", game_id) if is_id else GameLookup()
    if row is None:
        raise Missing("unknown_game")
    if row.start is None:
        raise Deleted("deleted_game")
    return row, entry if device else None, profile


def _is_listed(entry: Entry | None) -> bool:
    return entry is not None and not entry.removed


def _with_id(game: Game, game_id: str) -> Game:
    return replace(game, start=replace(game.start, id=game_id))


def _ensure_listed(rows: Rows, game: Game, device: str | None) -> bool:
    """True if it was not on the device's list before."""
    if not device or _is_listed(rows.entry(device, game.id)):
        return False
    _put_on_list(rows, summary.dumps(game), device)
    return True


def _put_on_list(rows: Rows, brief: str, device: str, seat: int | None = None) -> Entry:
    game = summary.loads(brief)
    playing = game.state == "playing"
    entry = Entry(device, game.id, rows.revise(device), game.date.timestamp(), playing, seat)
    rows.put_entry(entry)
    return entry


def _texts(moves: Sequence[Move]) -> list[str]:
    return [record.compact(record.write_move(move)) for move in moves]
