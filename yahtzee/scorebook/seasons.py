"""A season: which games count and how, and the standings that follow from them."""

import json
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from yahtzee import limits, strict_json
from yahtzee.errors import Malformed, quote
from yahtzee.record.summary import GameSummary, PlayerSummary
from yahtzee.rules import RULES
from yahtzee.scorebook.house_cards import HouseCard, Version, card_of
from yahtzee.scorebook.people import People
from yahtzee.scorebook.periods import ALL_TIME, Period

COUNTS = ("wins", "places", "average", "total")
FORM_GAMES = 5
DECIMALS = 2  # of the points for a place
_TEXT_BYTES = 256 * 1024


class Season(NamedTuple):
    name: str
    people: tuple[str, ...] = ()  # their names; none means everyone
    rules: tuple[str, ...] = ()  # ids of rules, or of a house card that plays like a preset
    period: Period = ALL_TIME
    counts: str = COUNTS[0]
    points: tuple[float, ...] = (3, 2, 1)  # for the first places

    @property
    def protocol(self) -> int:
        """Of the phones that can read it."""
        has_plain_points = all(isinstance(each, int) and each >= 0 for each in self.points)
        names_only_rules = all(each in RULES or each.startswith("house-") for each in self.rules)
        return 3 if has_plain_points and names_only_rules and self.counts != "total" else 4

    def cards_among(self, cards: Sequence[HouseCard]) -> list[HouseCard]:
        """The house cards that it counts, whichever of their versions it names."""
        return [card for card in cards if {card.id, *house_ids(card)}.intersection(self.rules)]

    def naming_every_version(self, cards: Sequence[HouseCard]) -> "Season":
        """For another phone, which may not know how these cards were edited."""
        versions = (each for card in self.cards_among(cards) for each in house_ids(card))
        return self._replace(rules=tuple(dict.fromkeys((*self.rules, *versions)))[: limits.PLAYERS])

    def dumps(self) -> str:
        first, last = (day and day.isoformat() for day in self.period)
        written = {**self._asdict(), "period": None, "first": first, "last": last}
        return json.dumps({key: value for key, value in written.items() if value})


def house_ids(card: HouseCard) -> list[str]:
    """Those of its versions, unless they play like a preset, whose id would count that too."""
    return [each.rules for each in (*card.versions, *card.namesakes) if each.rules not in RULES]


def loads(text: str) -> Season:
    given = strict_json.Fields(strict_json.parse(text, _TEXT_BYTES), "season")
    names = strict_json.list_of(strict_json.line(limits.FOLDED_NAME_LENGTH), limits.PLAYERS)
    rule_ids = strict_json.list_of(strict_json.line(limits.ID_LENGTH), limits.PLAYERS)
    points = strict_json.list_of(_place_points, limits.PLAYERS)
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


def _place_points(value: object, field: str) -> float:
    points = value if isinstance(value, float) else strict_json.number(value, field)
    if not abs(points) <= limits.POINTS or points != round(points, DECIMALS):
        raise Malformed("bad_place_points")
    return points if points % 1 else int(points)


def read_place_points(typed: str) -> tuple[float, ...]:
    """As people write them: "3 2 1", "3,2,1", "3-2-1", "1,5 1 0,5" or "2 0 -1"."""
    typed = re.sub("[−–]", "-", typed).strip(" ,;/")
    if re.fullmatch("-?[0-9]+,[0-9]+", typed):
        raise Malformed("unclear_place_points", value=quote(typed))
    parts = re.split(r",?\s[\s,;/]*(?:-\s+)?|\s*[;/]\s*|(?<=[0-9])-", typed)
    if len(parts) == 1:
        parts = typed.split(",")
    if not all(re.fullmatch(r"[+-]?[0-9]{1,9}([.,][0-9]{1,2})?", part) for part in parts):
        raise Malformed("bad_place_points")
    return tuple(_place_points(float(part.replace(",", ".")), "points") for part in parts)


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
    points: float = 0  # for places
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

    def __init__(
        self, aliases: Mapping[str, str], season: Season, cards: Sequence[HouseCard] = ()
    ) -> None:
        super().__init__(aliases)
        self._cards, self._counted = cards, season.cards_among(cards)
        self._is_counted: dict[Version | None, bool] = {}
        self.season = season
        self.games: list[GameSummary] = []
        self._members = {self.person(name) for name in season.people}
        self._standings: dict[str, Standing] = {}

    def add(self, game: GameSummary) -> None:
        season = self.season
        if not season.period.holds(game) or not self._has_card_of(game):
            return
        lines = {
            person: line
            for person, line in self.counted_lines(game).items()
            if person in (self._members or [person])
            and (season.counts in ("average", "total") or self.had_rival(person, game))
        }
        for person, line in lines.items():
            if person not in self._standings:
                self._standings[person] = Standing(person)
            self._count(self._standings[person], game, line)
        if lines:
            self.games.append(game)

    def _has_card_of(self, game: GameSummary) -> bool:
        if game.rules in (self.season.rules or [game.rules]):
            return True
        if (version := Version.of(game)) not in self._is_counted:
            self._is_counted[version] = card_of(version, self._cards) in self._counted
        return self._is_counted[version]

    def _count(self, standing: Standing, game: GameSummary, line: PlayerSummary) -> None:
        place = 1 + sum(other.standing > line.standing for other in game.lines)
        standing.wins += line.won and self.had_rival(standing.person, game)
        earned = sum(self.season.points[place - 1 : place])
        standing.points = round(standing.points + earned, DECIMALS)
        standing.total += line.total
        figures = {
            "wins": standing.wins,
            "places": standing.points,
            "average": standing.total / (standing.games + 1),
            "total": standing.total,
        }
        result = Result(len(self.games), game.id, place, figures[self.season.counts])
        standing.results.append(result)

    @property
    def ranked(self) -> list[tuple[int, Standing]]:
        """Each with its rank from 1. Equal figures share one, with the fewer games listed first."""
        ranking = sorted(self._standings.values(), key=lambda each: (-each.figure, each.games))
        first_with: dict[float, int] = {}
        return [(first_with.setdefault(one.figure, at), one) for at, one in enumerate(ranking, 1)]
