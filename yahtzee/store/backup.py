"""A device's games as JSON files, and such a file read back."""

import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from yahtzee import ids, limits, record
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.game import Game
from yahtzee.pacing import PacedList, drained, paced, pause
from yahtzee.record import strict_json, summary
from yahtzee.record.json_stream import JsonStream
from yahtzee.store import merging
from yahtzee.store import profile as profiles
from yahtzee.store.games import Games, Packed, pack
from yahtzee.store.profile import Profile
from yahtzee.store.protocol import GameRow, Store
from yahtzee.store.replay_cache import unpack

FORMAT = 1
BETWEEN_GAMES = ",\n"
STEP_MOVES = 200  # read or stored at a time, while other tables wait
LONG_GAME_MOVES = 1500  # a longer game is stored in several transactions
_PIECE = 16 * 1024  # characters that are compressed and sent at a time
_GAME_WEIGHT = 20  # storing a game costs about as much as this many of its moves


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
        len(_record_text(start_text(row), []).encode()) + moves_size + commas + len(BETWEEN_GAMES)
    )


def start_text(row: GameRow) -> str:
    """An earlier version could store a game under an id that no import takes."""
    if record.GAME_ID.fullmatch(row.id):
        return row.start or ""
    return record.compact({**json.loads(row.start or ""), "id": ids.derived("restored", row.id)})


def _record_text(start: str, moves: list[str]) -> str:
    return f'{start[:-1]},"moves":[{",".join(moves)}]}}'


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
            text = separator + _record_text(start_text(row), moves)
            for at in paced(range(0, len(text), _PIECE)):
                yield text[at : at + _PIECE]
            separator = BETWEEN_GAMES
    yield part.closing


@dataclass
class Backup:
    games: list[Packed] = field(default_factory=list)
    settings: Profile = field(default_factory=Profile)


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    clashing: int = 0  # games with moves that contradict the stored ones, which were left out

    def __add__(self, other: "Imported") -> "Imported":
        return Imported(
            self.added + other.added, self.known + other.known, self.clashing + other.clashing
        )


def read(data: bytes, device: str) -> Backup:
    return read_file(io.BytesIO(data), device)


def read_file(file: IO[bytes], device: str) -> Backup:
    """Check all of a backup, or of a single record. Nothing is stored."""
    stream = JsonStream(file, limits.BACKUP_BYTES)
    if not stream.peek():
        raise Malformed("empty")
    if stream.peek() != "{":
        if stream.peek() != "[":
            stream.value()  # which says what is wrong with text that is not JSON
        raise Malformed("not_a_record")
    fields: dict[str, object] = {}
    games, failure = list[Packed](), None
    for name in stream.fields():
        if name == "games" and stream.peek() == "[":
            games, failure = _read_games(stream, device)
            fields[name] = []
        else:
            fields[name] = _read_field(stream, name)
    stream.end()
    if "games" not in fields:
        return Backup([_packed(fields, device)])
    settings = _read_frame(fields)
    if failure:
        raise failure
    return Backup(games, settings)


def _read_games(stream: JsonStream, device: str) -> tuple[list[Packed], Refused | None]:
    """The first refusal is held back, since a newer or foreign file explains it better."""
    games, failure = list[Packed](), None
    # Deleting the last game's line by hand leaves a comma.
    for number, _ in enumerate(paced(stream.items(last_comma=True))):
        if number == limits.BACKUP_GAMES:
            raise TooLarge("too_many_games", limit=limits.BACKUP_GAMES)
        if stream.peek() == "{":
            parsed: object = {name: _read_field(stream, name) for name in stream.fields()}
        else:
            parsed = stream.value()
        if failure is None:
            try:
                games.append(_packed(parsed, device))
            except Refused as error:
                failure, error.game = error, number
    return games, failure


def _read_field(stream: JsonStream, name: str) -> object:
    if name != "moves" or stream.peek() != "[":
        return stream.value()
    moves = PacedList[object]()
    for _ in paced(stream.items()):
        move = stream.value()
        if len(moves) <= limits.MOVES:  # one too many is enough to be refused
            moves.append(move)
    return moves


def _read_frame(fields: dict[str, object]) -> Profile:
    if "format" not in fields:
        raise Malformed("not_a_record")
    given = strict_json.Fields(fields, "backup")
    record.read_format(given, FORMAT)
    given.required("games", strict_json.items)
    settings = given.optional("settings", profiles.read)
    given.done()
    return settings or Profile()


def _packed(parsed: object, device: str) -> Packed:
    game = merging.read_with_ids(parsed, _content_id(parsed, device))
    row = pack(Game.begin(game.start)).row
    row = row._replace(version=len(game.moves), last=game.moves.last_id)
    return Packed(row, _move_texts(game), summary.dumps(game))


def _move_texts(game: Game) -> list[str]:
    return [record.compact(record.write_move(move)) for move in paced(game.moves)]


def _content_id(parsed: object, device: str) -> str | None:
    """For a record without an id, one that is the same each time that this device imports it."""
    if isinstance(parsed, dict) and parsed.get("id") is not None:
        return None
    game = record.read(parsed)
    start = record.compact(record.write_start(game))
    return ids.derived(device, _record_text(start, _move_texts(game)))


def restore(store: Store, games: Games, backup: Backup, device: str) -> Imported:
    """In short transactions, so that others keep playing. Repeating it completes a broken one."""
    imported = Imported()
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
                changed, clashes = games.restore_in(rows, packed, device)
                imported.added += changed
                imported.known += not changed and not clashes
                imported.clashing += clashes
        pause()
    adopt(store, device, backup.settings)
    return imported


def restore_file(store: Store, games: Games, file: IO[bytes], device: str) -> Imported:
    backup = read_file(file, device)
    imported = restore(store, games, backup, device)
    discard(backup)
    return imported


def discard(backup: Backup) -> None:
    """Free a backup's memory in steps."""
    for _ in drained(backup.games):
        pass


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


def adopt(store: Store, device: str, theirs: Profile) -> None:
    ours = profiles.load(store, device)
    if (merged := ours.adopting(theirs)) != ours:
        profiles.save(store, device, merged)
