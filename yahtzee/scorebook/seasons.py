"""A season: which games count and how, and the standings that follow from them."""

import json
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from yahtzee import limits, strict_json
from yahtzee.errors import Malformed
from yahtzee.record.summary import GameSummary, PlayerSummary
from yahtzee.scorebook.people import People
from yahtzee.scorebook.periods import ALL_TIME, Period

COUNTS = ("wins", "places", "average")
FORM_GAMES = 5
_TEXT_BYTES = 256 * 1024


class Season(NamedTuple):
    name: str
    people: tuple[str, ...] = ()  # their names; none means everyone
    rules: tuple[str, ...] = ()  # their ids; none means every card
    period: Period = ALL_TIME
    counts: str = COUNTS[0]
    points: tuple[int, ...] = (3, 2, 1)  # for the first places

    def dumps(self) -> str:
        first, last = (day and day.isoformat() for day in self.period)
        written = {**self._asdict(), "period": None, "first": first, "last": last}
        return json.dumps({key: value for key, value in written.items() if value})


def loads(text: str) -> Season:
    given = strict_json.Fields(strict_json.parse(text, _TEXT_BYTES), "season")
    names = strict_json.list_of(strict_json.line(limits.FOLDED_NAME_LENGTH), limits.PLAYERS)
    rule_ids = strict_json.list_of(strict_json.line(limits.ID_LENGTH), limits.PLAYERS)
    points = strict_json.list_of(strict_json.within(0, limits.POINTS), limits.PLAYERS)
    season = Season(
        given.required("name", strict_json.line(limits.NAME_LENGTH)),
        given.optional("people", names) or (),
        given.optional("rules", rule_ids) or (),
        Period(given.optional("first", _day), given.optional("last", _day)),
        given.optional("counts", strict_json.one_of(COUNTS)) or COUNTS[0],
        given.optional("points", points) or Season("").points,
    )
    given.done()
    first, last = season.period
    if first and last and last < first:
        raise Malformed("ends_before_start")
    return season


def _day(value: object, field: str) -> date:
    return datetime.fromisoformat(strict_json.time(value, field)).date()


class Result(NamedTuple):
    number: int  # of the game in the season, from 0
    game: str
    place: int
    figure: float  # the player's standing after it


@dataclass
class Standing:
    person: str
    results: list[Result] = field(default_factory=list)
    wins: int = 0
    points: int = 0  # for places
    total: int = 0

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def figure(self) -> float:
        """What the season is decided by."""
        return self.results[-1].figure

    @property
    def form(self) -> list[Result]:
        return self.results[-FORM_GAMES:]

    def after(self, number: int) -> float | None:
        """The figure once the season's game of this number was over."""
        played = bisect_right(self.results, number, key=lambda result: result.number)
        return self.results[played - 1].figure if played else None


class Standings(People):
    """Takes finished games oldest first. A place is that among everyone at the table."""

    def __init__(self, aliases: Mapping[str, str], season: Season) -> None:
        super().__init__(aliases)
        self.season = season
        self.games: list[GameSummary] = []
        self._members = {self.person(name) for name in season.people}
        self._standings: dict[str, Standing] = {}

    def add(self, game: GameSummary) -> None:
        season = self.season
        if not season.period.holds(game) or game.rules not in (season.rules or [game.rules]):
            return
        lines = {
            person: line
            for person, line in self.counted_lines(game).items()
            if person in (self._members or [person])
            and (season.counts == "average" or self.had_rival(person, game))
        }
        for person, line in lines.items():
            if person not in self._standings:
                self._standings[person] = Standing(person)
            self._count(self._standings[person], game, line)
        if lines:
            self.games.append(game)

    def _count(self, standing: Standing, game: GameSummary, line: PlayerSummary) -> None:
        place = 1 + sum(other.standing > line.standing for other in game.lines)
        standing.wins += line.won and self.had_rival(standing.person, game)
        standing.points += sum(self.season.points[place - 1 : place])
        standing.total += line.total
        average = standing.total / (standing.games + 1)
        figures = {"wins": standing.wins, "places": standing.points, "average": average}
        result = Result(len(self.games), game.id, place, figures[self.season.counts])
        standing.results.append(result)

    @property
    def ranked(self) -> list[tuple[int, Standing]]:
        """Each with its rank from 1. Equal figures share one, with the fewer games listed first."""
        ranking = sorted(self._standings.values(), key=lambda each: (-each.figure, each.games))
        first_with: dict[float, int] = {}
        return [(first_with.setdefault(one.figure, at), one) for at, one in enumerate(ranking, 1)]
