"""Figures over finished games."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from yahtzee.record.summary import GameSummary, PlayerSummary
from yahtzee.rules.box import Box
from yahtzee.rules.model import Column, Rules
from yahtzee.scorebook.house_cards import Version
from yahtzee.scorebook.people import People
from yahtzee.scorebook.periods import ALL_TIME, Period
from yahtzee.scorebook.played_rules import PlayedRules
from yahtzee.scorebook.rivalries import LEAST_GAMES, MOST_PEOPLE, Contest, Rivalry

HIGH_SCORES = 10


class GameScore(NamedTuple):
    """One player's total in one game."""

    total: int
    date: datetime
    game: str
    person: str


@dataclass(slots=True)
class HeadToHead:
    """How often a player ended ahead of, level with and behind another."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


@dataclass(slots=True)
class BoxStats:
    written: int = 0
    points: int = 0
    scratches: int = 0


@dataclass(slots=True)
class PlayerStats:
    """One person under one rule set. A solo game counts for everything but wins and streaks."""

    scores: list[GameScore] = field(default_factory=list)  # oldest first
    best: int = 0
    points: int = 0
    contests: int = 0  # games with a rival
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    bonuses: int = 0
    bonus_chances: int = 0
    yahtzees: int = 0
    head_to_head: dict[str, HeadToHead] = field(default_factory=dict)
    cards: int = 0  # games of which every box is known
    # By the index of each place, how often it held which points.
    places: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def games(self) -> int:
        return len(self.scores)

    @property
    def average(self) -> float:
        return self.points / self.games

    @property
    def bonus_rate(self) -> float | None:
        return self.bonuses / self.bonus_chances if self.bonus_chances else None

    def boxes(self, rules: Rules, column: Column | None = None) -> dict[Box, BoxStats]:
        """The boxes that were ever filled, in one column or in all together."""
        found = {box: BoxStats() for box in rules.boxes}
        for place in rules.places_in[column] if column else rules.places:
            stats = found[place.box]
            for points, times in self.places.get(place.index, {}).items():
                if points != "-":
                    stats.written += times
                    stats.points += times * int(points)
                    stats.scratches += times * (points == "0")
        return {box: stats for box, stats in found.items() if stats.written}

    def trend(self, at_most: int) -> list[tuple[datetime, float]]:
        """Totals over time. With more games than points, each point averages a run of games."""
        size = -(-self.games // at_most)
        runs = (self.scores[at : at + size] for at in range(0, self.games, size))
        return [(run[-1].date, sum(each.total for each in run) / len(run)) for run in runs]


class Stats(People):
    """Takes finished games oldest first, and counts those of its period."""

    def __init__(
        self,
        aliases: Mapping[str, str],
        period: Period = ALL_TIME,
        rules: PlayedRules | None = None,
    ) -> None:
        super().__init__(aliases)
        self.period, self.rules = period, rules or PlayedRules()
        self.tallies: dict[str, dict[str, PlayerStats]] = {}  # by person, then by rule set
        # By the key of each rule set: the best scores, with the earlier of equals first; its first
        # and its latest game; and the last game to beat the high score.
        self.high_scores: dict[str, list[GameScore]] = {}
        self.first_games: dict[str, GameSummary] = {}
        self.latest_games: dict[str, GameSummary] = {}
        self._records: dict[str, str] = {}
        self.versions: dict[Version, None] = {}  # of house rules, in the order first played
        self.years: set[int] = set()
        self._tables: dict[frozenset[str], Rivalry] = {}

    def add(self, result: GameSummary) -> None:
        if not self.period.holds(result):
            return
        self.years.add(result.date.year)
        lines = self.counted_lines(result)
        key, places = self.rules.key(result.rules), self.rules.places(result.rules)
        self.first_games.setdefault(key, result)
        self.latest_games[key] = result
        if version := Version.of(result):
            self.versions.setdefault(version)
        high = self.high_scores.setdefault(key, [])
        if high and any(line.total > high[0].total for line in lines.values()):
            self._records[key] = result.id
        for person, line in lines.items():
            score = GameScore(line.total, result.date, result.id, person)
            tallies = self.tallies.setdefault(person, {})
            if key not in tallies:
                tallies[key] = PlayerStats()
            _count(tallies[key], score, line, result)
            _count_boxes(tallies[key], line, places)
            if self.had_rival(person, result):
                _count_win(tallies[key], line)
            _count_head_to_head(tallies[key], person, lines)
            insort(high, score, key=lambda each: -each.total)
            del high[HIGH_SCORES:]
        if table := self._table(result):
            if table not in self._tables:
                self._tables[table] = Rivalry(table)
            self._tables[table].add(Contest(result, lines))

    def _table(self, result: GameSummary) -> frozenset[str] | None:
        """Who stayed to the end, unless one of them is a computer or has no name."""
        stayed = [line for line in result.lines if not line.left]
        if not 2 <= len(stayed) <= MOST_PEOPLE:
            return None
        table = frozenset(self.person(line.name) for line in stayed if not line.computer)
        return table if len(table) == len(stayed) and table <= self.names.keys() else None

    def rivalry(self, people: frozenset[str] | None) -> Rivalry | None:
        found = self._tables.get(people) if people else None
        return found if found and len(found.contests) >= LEAST_GAMES else None

    def rivalry_at(self, result: GameSummary) -> Rivalry | None:
        return self.rivalry(self._table(result))

    @property
    def rivalries(self) -> list[Rivalry]:
        """The one with the latest game first."""
        found = filter(None, map(self.rivalry, list(self._tables)))
        return sorted(found, key=lambda each: each.contests[-1].game.date, reverse=True)

    def ranked_high_scores(self, rules: str) -> list[tuple[int, GameScore]]:
        """Each with its rank from 1. Equal totals share one."""
        scores = self.high_scores.get(rules, [])
        totals = [score.total for score in scores]
        return [(totals.index(score.total) + 1, score) for score in scores]

    def is_record(self, rules: str, game: str) -> bool:
        """Whether this game holds the high score, and took it from an earlier one."""
        return self._records.get(rules) == game

    def streak_ending(self, rules: str, game: str, name: str) -> int:
        """The wins in a row of a player whose latest game this is."""
        tally = self.tallies.get(self.person(name), {}).get(rules)
        return tally.streak if tally and tally.scores[-1].game == game else 0


def _count(tally: PlayerStats, score: GameScore, line: PlayerSummary, result: GameSummary) -> None:
    tally.scores.append(score)
    tally.best = max(tally.best, line.total)
    tally.points += line.total
    tally.yahtzees += line.yahtzees
    tally.bonuses += line.bonuses
    tally.bonus_chances += result.bonus_chances if line.boxes != "" else 0


def _count_boxes(tally: PlayerStats, line: PlayerSummary, places: list[int] | None) -> None:
    tally.cards += bool(line.boxes)
    for index, points in enumerate((line.boxes or "").split()):
        tally.places[places[index] if places else index][points] += 1


def _count_win(tally: PlayerStats, line: PlayerSummary) -> None:
    tally.contests += 1
    tally.wins += line.won
    tally.streak = tally.streak + 1 if line.won else 0
    tally.longest_streak = max(tally.longest_streak, tally.streak)


def _count_head_to_head(
    tally: PlayerStats, person: str, lines: Mapping[str, PlayerSummary]
) -> None:
    standings = {who: line.standing for who, line in lines.items()}
    own = standings.pop(person)
    for rival, theirs in standings.items():
        if rival not in tally.head_to_head:
            tally.head_to_head[rival] = HeadToHead()
        against = tally.head_to_head[rival]
        against.ahead += own > theirs
        against.level += own == theirs
        against.behind += own < theirs
