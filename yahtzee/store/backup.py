"""All of a device's games as one JSON file, and such a file read back."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from yahtzee import ids, limits, record, strict_json
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.store import merging
from yahtzee.store import profile as profiles
from yahtzee.store.games import Games, Packed, pack
from yahtzee.store.profile import Profile
from yahtzee.store.protocol import Store

FORMAT = 1
_BATCH = 50
_SPACE = re.compile(r"\s*")
_GAMES = re.compile(r'"games"\s*:\s*\[', re.IGNORECASE)


def export(store: Store, device: str) -> Iterator[str]:
    """One game a line, straight from the stored text."""
    with store.reading() as rows:
        settings = rows.device(device).profile
        listed = sorted(rows.versions(device), key=lambda each: (each[0].date, each[0].game))
    yield f'{{"format":{FORMAT},"settings":{settings},"games":['
    comma = ""
    for entry, row in listed:
        if row.start and not entry.removed:
            with store.reading() as rows:
                moves = ",".join(rows.moves(row.id, 0, row.version))
            yield f'{comma}\n{row.start[:-1]},"moves":[{moves}]}}'
            comma = ","
    yield "\n]}\n"


@dataclass
class Backup:
    games: list[Packed] = field(default_factory=list)
    settings: Profile = field(default_factory=Profile)


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    clashing: int = 0  # games with moves that contradict the stored ones, which were left out


def read(data: bytes, device: str) -> Backup:
    """Check all of a backup, or of a single record. Nothing is stored."""
    source = strict_json.decode(data, limits.BACKUP_BYTES)
    found = _GAMES.search(source)
    if found is None:
        parsed = strict_json.parse(source, limits.RECORD_BYTES)
        if isinstance(parsed, dict) and "games" in parsed:
            _read_frame(parsed)  # which names what is wrong with a backup whose games are no list
        return Backup([_packed(parsed, device)])
    # The games are parsed one at a time, since a parsed file takes ten times its size.
    backup, failure, at = Backup(), None, _skip(source, found.end())
    while source[at : at + 1] != "]":
        if len(backup.games) == limits.BACKUP_GAMES:
            raise TooLarge("too_many_games", limit=limits.BACKUP_GAMES)
        parsed, at = strict_json.parse_at(source, at)
        if failure is None:
            try:
                backup.games.append(_packed(parsed, device))
            except Refused as error:  # held, since a newer or foreign file explains it better
                failure, error.game = error, len(backup.games)
        at = _skip(source, at)
        if source[at : at + 1] not in (",", "]"):
            raise strict_json.not_json(source, at)
        at = _skip(source, at + (source[at] == ","))
        time.sleep(0)  # let the server answer others
    backup.settings = _read_frame(_parse_without(source, found.end(), at))
    if failure:
        raise failure
    return backup


def _skip(source: str, at: int) -> int:
    space = _SPACE.match(source, at)
    return space.end() if space else at


def _parse_without(source: str, start: int, end: int) -> object:
    """Parse all but this stretch. A fault is named by its line and column in the whole."""
    head = source[:start] + "\n" * source.count("\n", start, end)
    try:
        return strict_json.parse(head + source[end:], limits.RECORD_BYTES)
    except Malformed as error:
        line, column = error.facts.get("line"), error.facts.get("column")
        kept = len(head) - head.rfind("\n")
        if line == head.count("\n") + 1 and isinstance(column, int) and column >= kept:
            error.facts["column"] = column - kept + end - source.rfind("\n", 0, end)
        raise


def _read_frame(parsed: object) -> Profile:
    if not isinstance(parsed, dict) or not {"format", "games"} <= parsed.keys():
        raise Malformed("not_a_record")
    given = strict_json.Fields(parsed, "backup")
    record.read_format(given, FORMAT)
    given.required("games", strict_json.items)
    settings = given.optional("settings", profiles.read)
    given.done()
    return settings or Profile()


def _packed(parsed: object, device: str) -> Packed:
    return pack(merging.admit(parsed, _content_id(parsed, device)))


def _content_id(parsed: object, device: str) -> str | None:
    """For a record without an id, one that is the same each time that this device imports it."""
    if isinstance(parsed, dict) and parsed.get("id") is not None:
        return None
    return ids.derived(device, record.dumps(record.read(parsed)))


def restore(store: Store, games: Games, backup: Backup, device: str) -> Imported:
    """In short transactions, so that others keep playing. Repeating it completes a broken one."""
    imported = Imported()
    ordered = sorted(backup.games, key=lambda packed: packed.row.id)
    for at in range(0, len(ordered), _BATCH):
        with store.writing() as rows:
            batch = ordered[at : at + _BATCH]
            for packed in batch:
                rows.game(packed.row.id)  # every game is locked before any device
            for packed in batch:
                changed, clashes = games.restore_in(rows, packed, device)
                imported.added += changed
                imported.known += not changed and not clashes
                imported.clashing += clashes
        time.sleep(0)
    adopt(store, device, backup.settings)
    return imported


def adopt(store: Store, device: str, theirs: Profile) -> None:
    """Take over merged names, and the other settings unless this device has made its own."""
    ours = profiles.load(store, device)
    merged = ours if ours.changed else replace(theirs, aliases={})
    for person, name in theirs.aliases.items():
        if person not in merged.aliases and len(merged.aliases) < limits.ALIASES:
            merged = merged.merging(person, name)
    if replace(merged, changed=ours.changed) != ours:
        profiles.save(store, device, merged)
