"""Who is who across games."""

from collections import Counter
from collections.abc import Mapping

from yahtzee.game import names
from yahtzee.record.summary import GameSummary, PlayerSummary


class People:
    """A person is a merged name's key. Computers, "Player 1" and leavers are not counted."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.aliases = aliases
        self.names: dict[str, str] = {}  # each person's name, as it is usually written
        self._spellings = Counter[str]()
        self._borrows_names = False
        self._people: dict[str, str] = {}

    def person(self, name: str) -> str:
        if name not in self._people:
            self._people[name] = names.name_key(self.aliases.get(names.name_key(name), name))
        return self._people[name]

    def borrow_names(self, whole: "People") -> None:
        """For figures over some of the games, which spell each name as those over all do."""
        self.names, self._borrows_names = whole.names, True

    def register_name(self, name: str) -> None:
        """Capitals go before none, then the more frequent spelling, then the earlier."""
        person = self.person(name)
        if self._borrows_names or (person not in self.names and names.is_placeholder(person)):
            return
        written = self.aliases.get(names.name_key(name), name)
        self._spellings[written] += 1
        self.names[person] = max(self.names.get(person, written), written, key=self._usualness)

    def _usualness(self, name: str) -> tuple[bool, int]:
        return not name.islower(), self._spellings[name]

    def counted_lines(self, result: GameSummary) -> dict[str, PlayerSummary]:
        """By person. Of two merged names at one table, the better card counts."""
        lines: dict[str, PlayerSummary] = {}
        for line in result.people:
            self.register_name(line.name)
            person = self.person(line.name)
            is_better = person not in lines or line.total > lines[person].total
            if person in self.names and not line.left and is_better:
                lines[person] = line
        return lines

    def had_rival(self, person: str, result: GameSummary) -> bool:
        """Someone who left without a point was no rival."""
        played = (line for line in result.lines if line.total or not line.left)
        return any(line.computer or self.person(line.name) != person for line in played)
