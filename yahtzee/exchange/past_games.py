"""Storing the games that were read from a spreadsheet or from another app's export."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import NamedTuple

from yahtzee.exchange import importing
from yahtzee.exchange.reading import Backup
from yahtzee.game import Game
from yahtzee.game.names import name_key
from yahtzee.importers import Reading
from yahtzee.importers.games import Result, content, with_ids
from yahtzee.record import summary
from yahtzee.store import devices
from yahtzee.store.games import Games
from yahtzee.store.packing import pack
from yahtzee.store.protocol import Store

_STEP_GAMES = 200  # in memory at a time

Totals = tuple[tuple[str, int], ...]


class Sorted(NamedTuple):
    new: list[tuple[str, Result]]  # each with its id
    imported: list[str]  # the ids of those that an earlier import added
    known: int  # those, and the games that came here in another way


def split_new_and_known(store: Store, reading: Reading, device: str) -> Sorted:
    """A game is here already if its id is, or if one of that day has the same names and totals."""
    results = dict(with_ids(reading.results, device))
    imported: list[str] = []
    others: dict[Totals, Counter[date]] = {}
    with store.reading() as rows:
        entries = rows.entries(device)
    for entry, text in entries:
        if entry.removed or not text:
            continue
        if results.pop(entry.game, None):
            imported.append(entry.game)
        elif (game := summary.loads(text)).state == "finished":
            totals = tuple(sorted((name_key(line.name), line.total) for line in game.lines))
            others.setdefault(totals, Counter())[game.date.date()] += 1
    new = [each for each in results.items() if not _take_match(others, each[1])]
    return Sorted(new, imported, len(reading.results) - len(new))


def _take_match(others: dict[Totals, Counter[date]], result: Result) -> bool:
    """Each stored game stands for one result only. One without a date matches any day."""
    days = others.get(content(result), Counter())
    day = result.date.date() if result.date else next(iter(+days), None)
    if day is None or not days[day]:
        return False
    days[day] -= 1
    return True


def add(games: Games, built: Iterable[Game], device: str) -> None:
    packed = map(pack, built)
    while step := list(islice(packed, _STEP_GAMES)):
        importing.restore(games, [Backup(step)], device)


def remove(games: Games, game_ids: Iterable[str], device: str) -> int:
    """Take those of these games that the device has off its list. Returns how many."""
    with games.store.reading() as rows:
        entries = rows.versions(device)
    listed = {entry.game for entry, _ in entries if not entry.removed}
    found = listed.intersection(game_ids)
    for game_id in found:
        devices.delete_game(games, game_id, device)
    return len(found)
