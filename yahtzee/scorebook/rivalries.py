"""The standing of people who keep playing each other."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from yahtzee.game.card import Card
from yahtzee.record.summary import GameSummary, PlayerSummary
from yahtzee.rules.model import Rules
from yahtzee.scorebook.played_rules import PlayedRules

LEAST_GAMES = 2
MOST_PEOPLE = 8
COMPARED_GAMES = 200
BONUS = "bonus:"  # no box or column has this id


class Contest(NamedTuple):
    game: GameSummary
    lines: Mapping[str, PlayerSummary]  # by person

    @property
    def winners(self) -> list[str]:
        """Nobody, if all tied."""
        won = [person for person, line in self.lines.items() if line.won]
        return won if len(won) < len(self.lines) else []


class Rivalry:
    """The games, on any card, that just these people finished together."""

    def __init__(self, people: frozenset[str]) -> None:
        self._people = sorted(people)
        self.contests: list[Contest] = []  # oldest first
        self.wins, self.run, self.longest_run = Counter[str](), Counter[str](), Counter[str]()
        self.ties = 0

    def add(self, contest: Contest) -> None:
        self.contests.append(contest)
        self.wins.update(winners := contest.winners)
        self.ties += not winners
        self.run = Counter({person: self.run[person] + 1 for person in winners})
        self.longest_run |= self.run

    @property
    def people(self) -> list[str]:
        """The leader first."""
        return sorted(self._people, key=lambda person: -self.wins[person])

    @property
    def score(self) -> str:
        return "–".join(str(self.wins[person]) for person in self.people)


def average_parts(
    contests: list[Contest], played: PlayedRules
) -> tuple[int, dict[str, dict[str, float]]]:
    """How many of the latest games have full cards, and each part's average by person.

    The parts are a card's columns, by id. With one column, they are its boxes and the bonus.
    """
    full = [
        contest
        for contest in contests
        if all(line.boxes and "-" not in line.boxes.split() for line in contest.lines.values())
    ][-COMPARED_GAMES:]
    points: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for game, lines in full:
        for person, line in lines.items():
            for part, value in _parts(played.by_id[game.rules], line).items():
                points[part][person].append(value)
    return len(full), {
        part: {person: sum(values) / len(values) for person, values in by_person.items()}
        for part, by_person in points.items()
    }


def _parts(rules: Rules, line: PlayerSummary) -> dict[str, int]:
    card = Card(rules, tuple(map(int, (line.boxes or "").split())))
    if len(rules.columns) > 1:
        return {column.id: card.sums(column).total for column in rules.columns}
    boxes = {place.box.id: card[place] or 0 for place in rules.places}
    return boxes | ({BONUS: card.sums(rules.columns[0]).bonus} if rules.bonus else {})
