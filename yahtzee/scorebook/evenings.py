"""The games of one evening, added up. Nothing of it is stored but the games."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from yahtzee.game import names
from yahtzee.game.evening import Evening
from yahtzee.record.summary import GameSummary, PlayerSummary


@dataclass
class Standing:
    name: str
    lines: dict[int, PlayerSummary] = field(default_factory=dict)  # by the number of each game

    @property
    def total(self) -> int:
        return sum(line.total for line in self.lines.values())

    @property
    def wins(self) -> int:
        return sum(line.won for line in self.lines.values())


class EveningSheet:
    """Only finished games count. People are matched by name, so they may come and go."""

    def __init__(
        self, plan: Evening, games: Mapping[int, GameSummary], aliases: Mapping[str, str]
    ) -> None:
        """`plan` is that of the latest game. `games` are by number, without the deleted."""
        self.plan, self.games = plan, games
        people: dict[str, Standing] = {}
        for number, game in games.items():
            for line in game.lines if game.state == "finished" else ():
                name = aliases.get(names.name_key(line.name), line.name)
                standing = people.setdefault(names.name_key(name), Standing(name))
                if number in standing.lines:  # two merged names at one table
                    standing = people.setdefault(f"{len(people)}", Standing(line.name))
                standing.lines[number] = line
        self.people = list(people.values())

    def _score(self, standing: Standing) -> tuple[int, ...]:
        """Equal wins are decided by the total."""
        return (standing.wins, standing.total) if self.plan.counts == "wins" else (standing.total,)

    @property
    def ranking(self) -> list[Standing]:
        return sorted(self.people, key=self._score, reverse=True)

    @property
    def leaders(self) -> list[Standing]:
        best = max(map(self._score, self.people), default=())
        return [standing for standing in self.people if self._score(standing) == best]

    @property
    def is_over(self) -> bool:
        last = self.games.get(self.plan.number)
        return self.plan.is_last_game and last is not None and last.state != "playing"

    @property
    def winners(self) -> list[Standing]:
        return self.leaders if self.is_over and len(self.people) > 1 else []

    @property
    def lacks_games(self) -> bool:
        return len(self.games) < self.plan.number
