"""Storing the games that were read from a spreadsheet or from another app's export."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import NamedTuple

from yahtzee.exchange import importing, writing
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


class NewAndKnown(NamedTuple):
    new: list[tuple[str, Result]]  # each with its id
    known: int


def split_new_and_known(store: Store, reading: Reading, device: str) -> NewAndKnown:
    """A game is here already if its id is, or if one of that day has the same names and totals."""
    results = dict(with_ids(reading.results, device))
    others: dict[Totals, Counter[date]] = {}
    with store.reading() as rows:
        entries = rows.entries(device)
    for entry, text in entries:
        if entry.removed or not text:
            continue
        is_in_file = results.pop(entry.game, None)
        if not is_in_file and (game := summary.loads(text)).state == "finished":
            totals = tuple(sorted((name_key(line.name), line.total) for line in game.lines))
            others.setdefault(totals, Counter())[game.date.date()] += 1
    new = [each for each in results.items() if not _take_match(others, each[1])]
    return NewAndKnown(new, len(reading.results) - len(new))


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


def remove(games: Games, game_ids: Iterable[str], device: str) -> tuple[int, str]:
    """Take these games off the device's list. Returns how many it had, and a backup of them."""
    found = set(game_ids).intersection(devices.listed_ids(games.store, device))
    with games.store.reading() as rows:
        kept = [row for row in map(rows.game, sorted(found)) if row and row.start]
    backup = "".join(writing.write(games.store, writing.Part("{}", kept)))
    for game_id in found:
        devices.delete_game(games, game_id, device)
    return len(found), backup
