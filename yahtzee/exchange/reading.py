"""Reading and checking a backup, before anything of it is stored."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from yahtzee import ids, limits, record, strict_json
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.exchange.writing import CLOSING, FORMAT, GAMES_FOLLOW
from yahtzee.store import profile as profiles
from yahtzee.store.packing import Packed, pack
from yahtzee.store.profile import Profile


@dataclass
class Backup:
    games: list[Packed] = field(default_factory=list)
    settings: Profile = field(default_factory=Profile)


class _OtherLayout(Exception):
    """The text does not have one game a line."""


def read(data: bytes | str, device: str, limit: int = limits.BACKUP_BYTES) -> Backup:
    """Check all of a backup, or of a single record. Nothing is stored."""
    text = strict_json.decode(data, min(limit, limits.BACKUP_BYTES))
    with suppress(_OtherLayout):
        return _read_by_line(text, device)
    whole = strict_json.parse(text, len(text))
    if isinstance(whole, dict) and "games" in whole:
        settings, games = _read_frame(whole)
        return Backup(_read_games(games, len(games), device), settings)
    return Backup([read_record(whole, device)])


def _read_by_line(text: str, device: str) -> Backup:
    """As the app writes it. Only one game at a time is parsed, which saves memory."""
    opening, _, rest = text.partition("\n")
    if not (opening.rstrip().endswith(GAMES_FOLLOW) and rest.endswith(CLOSING)):
        raise _OtherLayout
    lines = [line for line in rest.removesuffix(CLOSING).split("\n") if line.strip()]
    if not all(line.startswith('{"format"') for line in lines):
        raise _OtherLayout
    settings, _ = _read_frame(_parse_line(opening + CLOSING))
    return Backup(_read_games(map(_parse_line, lines), len(lines), device), settings)


def _parse_line(line: str) -> object:
    try:
        return strict_json.parse(line.rstrip().removesuffix(","), len(line))
    except Malformed:
        raise _OtherLayout from None  # reading the whole text names the place of the fault


def _read_frame(whole: object) -> tuple[Profile, list[object]]:
    if not isinstance(whole, dict) or "format" not in whole:
        raise Malformed("not_a_record")
    given = strict_json.Fields(whole, "backup")
    record.read_format(given, FORMAT)
    games = given.required("games", strict_json.items)
    settings = given.optional("settings", profiles.read)
    given.done()
    return settings or Profile(), games


def check_count(games: int) -> None:
    if games > limits.BACKUP_GAMES:
        raise TooLarge("too_many_games", limit=limits.BACKUP_GAMES)


def _read_games(records: Iterable[object], count: int, device: str) -> list[Packed]:
    check_count(count)
    games = []
    for number, parsed in enumerate(records):
        try:
            games.append(read_record(parsed, device))
        except Refused as error:
            error.game = number
            raise
    return games


def read_record(parsed: object, device: str) -> Packed:
    return pack(record.read_with_ids(parsed, _content_id(parsed, device)))


def _content_id(parsed: object, device: str) -> str | None:
    """For a record without an id, one that is the same each time that this device imports it."""
    if isinstance(parsed, dict) and parsed.get("id") is not None:
        return None
    game = record.read(parsed)
    start = record.compact(record.write_start(game))
    return ids.derived(device, record.join_texts(start, map(record.move_text, game.moves)))
