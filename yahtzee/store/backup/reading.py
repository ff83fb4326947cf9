"""Reading and checking a backup, before anything of it is stored."""

import io
from dataclasses import dataclass, field
from typing import IO

from yahtzee import ids, limits, record, strict_json
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.game import Game
from yahtzee.pacing import PacedList, drained, paced
from yahtzee.record.json_stream import JsonStream
from yahtzee.store import profile as profiles
from yahtzee.store.backup.exporting import FORMAT
from yahtzee.store.packing import Packed, pack
from yahtzee.store.profile import Profile


@dataclass
class Backup:
    games: list[Packed] = field(default_factory=list)
    settings: Profile = field(default_factory=Profile)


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


def discard(backup: Backup) -> None:
    """Free a backup's memory in steps."""
    for _ in drained(backup.games):
        pass


def _packed(parsed: object, device: str) -> Packed:
    game = record.read_with_ids(parsed, _content_id(parsed, device))
    return pack(game, _move_texts(game))


def _move_texts(game: Game) -> list[str]:
    return [record.move_text(move) for move in paced(game.moves)]


def _content_id(parsed: object, device: str) -> str | None:
    """For a record without an id, one that is the same each time that this device imports it."""
    if isinstance(parsed, dict) and parsed.get("id") is not None:
        return None
    game = record.read(parsed)
    start = record.compact(record.write_start(game))
    return ids.derived(device, record.join_texts(start, _move_texts(game)))
