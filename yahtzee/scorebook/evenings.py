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
            played = (line for line in game.lines if not line.sat_out)
            for line in played if game.state == "finished" else ():
                name = aliases.get(names.name_key(line.name), line.name)
                standing = people.setdefault(names.name_key(name), Standing(name))
                if number in standing.lines:  # two merged names at one table
                    standing = people.setdefault(f"{len(people)}", Standing(line.name))
                elif standing.name.islower():
                    standing.name = name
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
    def reopened(self) -> dict[int, GameSummary]:
        """The games before the latest that are in play again, as after erasing a box."""
        earlier = (each for each in self.games.items() if each[0] != self.plan.number)
        return {number: game for number, game in earlier if game.state == "playing"}

    @property
    def is_over(self) -> bool:
        is_all_played = all(game.state != "playing" for game in self.games.values())
        return self.plan.is_last_game and self.plan.number in self.games and is_all_played

    @property
    def winners(self) -> list[Standing]:
        return self.leaders if self.is_over and len(self.people) > 1 else []

    @property
    def lacks_games(self) -> bool:
        return len(self.games) < self.plan.number
