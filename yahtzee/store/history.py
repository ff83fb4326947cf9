"""A device's past games and their figures, kept in memory and caught up by revision."""

import threading
from collections.abc import Iterator, Mapping
from datetime import datetime
from heapq import merge
from typing import TypeVar

from yahtzee.record import summary
from yahtzee.record.summary import GameSummary
from yahtzee.scorebook.periods import ALL_TIME, Period
from yahtzee.scorebook.seasons import Season, Standings
from yahtzee.scorebook.statistics import Stats
from yahtzee.store.cache import Cache
from yahtzee.store.protocol import Entry, Store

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
        self.stats = Stats({})
        self._games: dict[str, GameSummary] = {}  # oldest first
        self._views: dict[Period | Season, Stats | Standings] = {}  # the oldest first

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
            self.stats, views = Stats(aliases), {}
        for game in added:
            games[game.id] = game
            for line in game.people:
                self.stats.register_name(line.name)
            for figures in (self.stats, *views.values()) if game.state == "finished" else ():
                figures.add(game)
        self._games, self._views = games, views
        self.revision = max((entry.revision for entry, _ in changes), default=self.revision)

    def stats_in(self, period: Period) -> Stats:
        if period == ALL_TIME:
            return self.stats
        return self._view(period, Stats(self.stats.aliases, period))

    def standings(self, season: Season) -> Standings:
        return self._view(season, Standings(self.stats.aliases, season))

    def _view(self, key: Period | Season, empty: Figures) -> Figures:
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
        with self._lock:
            history.catch_up(changes, aliases)
        self._kept.put(device, history)
        return history

    def forget(self, device: str) -> None:
        self._kept.drop(device)
