"""A device's past games and their figures, kept in memory and caught up by revision."""

import threading
from collections.abc import Hashable, Iterator, Mapping
from datetime import datetime
from heapq import merge
from typing import TypeVar

from yahtzee.looks import Look
from yahtzee.record import summary
from yahtzee.record.summary import GameSummary
from yahtzee.rules.model import Rules
from yahtzee.scorebook.house_cards import HouseCard
from yahtzee.scorebook.periods import ALL_TIME, Period
from yahtzee.scorebook.played_rules import PlayedRules
from yahtzee.scorebook.seasons import Season, Standings
from yahtzee.scorebook.statistics import Stats
from yahtzee.store.cache import Cache
from yahtzee.store.packing import unpack
from yahtzee.store.protocol import Entry, Rows, Store

# A summary and its share of the figures take about 1.5 KB.
CACHED_RESULTS = 20_000
# No history counts for more than its share, so this many always fit, however long they are.
LONG_HISTORIES = 4
KEPT_VIEWS = 6

Figures = TypeVar("Figures", Stats, Standings)


def _age(game: GameSummary) -> tuple[datetime, str]:
    return game.date, game.id


class History:
    """The games that are over or abandoned. Those in play change too often to be kept here."""

    def __init__(self) -> None:
        self.revision = 0
        self.rules = PlayedRules()
        self.stats = Stats({}, rules=self.rules)
        self.last_dressed: dict[str, tuple[datetime, Look]] = {}  # by person, with the game's date
        self._games: dict[str, GameSummary] = {}  # oldest first
        self._views: dict[Hashable, Stats | Standings] = {}  # the oldest first

    def __len__(self) -> int:
        return len(self._games)

    def catch_up(self, changes: list[tuple[Entry, str | None]], aliases: Mapping[str, str]) -> None:
        changes = [change for change in changes if change[0].revision > self.revision]
        if not changes and aliases == self.stats.aliases:
            return
        kept = {entry.game for entry, _ in changes}.isdisjoint(self._games)
        games = dict(self._games)  # a page may be reading the present one
        for entry, _ in changes:
            games.pop(entry.game, None)
        past = (text for entry, text in changes if text and not entry.removed and not entry.playing)
        added = sorted(map(summary.loads, past), key=_age)
        in_order = not (games and added) or _age(next(reversed(games.values()))) < _age(added[0])
        views = dict(self._views)
        if not (kept and in_order and aliases == self.stats.aliases):
            added, games = sorted([*games.values(), *added], key=_age), {}
            self.stats, views, self.last_dressed = Stats(aliases, rules=self.rules), {}, {}
        for game in added:
            games[game.id] = game
            for line in game.people:
                self.stats.register_name(line.name)
            for name, look in game.looks:
                self.last_dressed[self.stats.person(name)] = game.date, look
            for figures in (self.stats, *views.values()) if game.state == "finished" else ():
                figures.add(game)
        self._games, self._views = games, views
        self.revision = max((entry.revision for entry, _ in changes), default=self.revision)

    def stats_in(self, period: Period) -> Stats:
        if period == ALL_TIME:
            return self.stats
        return self._view(period, Stats(self.stats.aliases, period, self.rules))

    def standings(self, season: Season, cards: tuple[HouseCard, ...] = ()) -> Standings:
        cards = cards if season.rules else ()
        return self._view((season, cards), Standings(self.stats.aliases, season, cards))

    def _view(self, key: Hashable, empty: Figures) -> Figures:
        """Figures over some of the games. The latest few are kept, and catch up as `stats` does."""
        views = self._views
        if isinstance(kept := views.get(key), type(empty)):
            return kept
        empty.borrow_names(self.stats)
        for game in self._games.values():
            if game.state == "finished":
                empty.add(game)
        views[key] = empty
        for oldest in list(views)[:-KEPT_VIEWS]:
            views.pop(oldest, None)
        return empty

    def newest_first(self, playing: list[GameSummary]) -> Iterator[GameSummary]:
        return merge(playing, reversed(self._games.values()), key=_age, reverse=True)


def _unknown_rules(
    rows: Rows, changes: list[tuple[Entry, str | None]], known: PlayedRules
) -> list[Rules]:
    """A summary has only the id of its rules, so each is read from the start of one game."""
    listed = (change for change in changes if not change[0].removed)
    games = {summary.house_id(text): entry.game for entry, text in listed if text}
    found = (rows.game(game) for key, game in games.items() if key and key not in known.by_id)
    return [unpack(row.start, []).rules for row in found if row and row.start]


def _weight(history: History) -> int:
    return min(len(history) + 5, CACHED_RESULTS // LONG_HISTORIES)


class Histories:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: Cache[History] = Cache(CACHED_RESULTS, _weight)
        self._lock = threading.Lock()

    def of(self, device: str, aliases: Mapping[str, str]) -> History:
        history = self._kept.get(device)
        with self._store.reading() as rows:
            # A lower revision means a database that was restored, or a device that was forgotten.
            if history is None or rows.device(device).revision < history.revision:
                history = History()
            changes = rows.entries(device, history.revision)
            new_rules = _unknown_rules(rows, changes, history.rules)
        with self._lock:
            for each in new_rules:
                history.rules.add(each)
            history.catch_up(changes, aliases)
        self._kept.put(device, history)
        return history

    def forget(self, device: str) -> None:
        self._kept.drop(device)
