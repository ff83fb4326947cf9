"""What each import of a spreadsheet added. It is kept in the profile, and so in backups."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from yahtzee import limits, strict_json
from yahtzee.record import compact
from yahtzee.store.collection import Collection

_MARK_LENGTH = 8  # of a game's id; the profile travels with every sync


class PastImport(NamedTuple):
    name: str  # the file's
    date: str
    marks: frozenset[str]

    def dumps(self) -> str:
        return compact(
            {"name": self.name, "date": self.date, "games": " ".join(sorted(self.marks))}
        )


def mark(game_id: str) -> str:
    return game_id[:_MARK_LENGTH]


def loads(text: str) -> PastImport:
    given = strict_json.Fields(strict_json.parse(text, limits.PAST_IMPORT_BYTES), "imports")
    name = given.optional("name", strict_json.line(limits.NOTE_LENGTH)) or ""
    date = given.required("date", strict_json.time)
    marks = frozenset(given.required("games", strict_json.text).split())
    given.done()
    return PastImport(name, date, marks)


def listed(imports: Collection) -> Iterator[tuple[str, PastImport]]:
    """Each with its key, the latest first."""
    return ((key, loads(text)) for key, text in imports.contents.items())


def adding(
    imports: Collection, key: str, name: str, date: str, game_ids: Iterable[str]
) -> Collection:
    """A game belongs to the import that added it last. The oldest imports make room."""
    marks, earlier = frozenset(map(mark, game_ids)), dict(listed(imports))
    own = marks | earlier.pop(key).marks if key in earlier else marks
    own = own if len(own) <= limits.REMEMBERED_GAMES else marks
    room = limits.REMEMBERED_GAMES - len(own)
    for other_key, other in earlier.items():
        rest = other.marks - marks
        room -= len(rest)
        if room < 0 or not rest:
            imports = imports.deleting(other_key)
        elif rest != other.marks:
            imports = imports.putting(other_key, other._replace(marks=rest).dumps())
    return imports.putting(key, PastImport(name, date, own).dumps())
