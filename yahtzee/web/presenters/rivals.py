"""A rivalry in words and rows."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import url_for

from yahtzee.rules.model import Rules
from yahtzee.scorebook import rivalries
from yahtzee.scorebook.rivalries import Contest, Rivalry
from yahtzee.web.context import history
from yahtzee.web.i18n import decimal, gettext, ngettext, pgettext
from yahtzee.web.presenters import badges


class Row(NamedTuple):
    name: str
    values: list[float]  # in the order of the people
    places: int = 0  # decimals


class Rivals:
    def __init__(self, rivalry: Rivalry) -> None:
        self.rivalry, self.people, self.stats = rivalry, rivalry.people, history().stats
        self.names = [self.stats.names[person] for person in self.people]
        self.wins = [rivalry.wins[person] for person in self.people]
        self.badges = badges.of_people(self.names)

    def link(self, rules: str | None = None) -> str:
        return url_for("rivals.show", name=sorted(self.people), rules=rules)

    @property
    def title(self) -> str:
        *first, last = self.names
        return gettext("%(names)s and %(name)s", names=", ".join(first), name=last)

    @property
    def standing(self) -> str:
        """It goes before the score."""
        if self.wins[0] == self.wins[1]:
            return gettext("Level in wins") if self.wins[0] == self.wins[-1] else gettext("Wins")
        return gettext("%(name)s leads in wins", name=self.names[0])

    @property
    def form(self) -> str:
        runs = [(run, person) for person, run in self.rivalry.run.items() if run > 1]
        if len(runs) != 1:
            return ngettext("%(num)s game", "%(num)s games", len(self.rivalry.contests))
        return ngettext(
            "%(name)s has won the last %(num)s game",
            "%(name)s has won the last %(num)s games",
            runs[0][0],
            name=self.stats.names[runs[0][1]],
        )

    @property
    def runs(self) -> Row:
        longest = self.rivalry.longest_run
        return Row(gettext("Longest streak"), [longest[person] for person in self.people])

    def on_card(self, rules: str) -> list[Contest]:
        return [
            one for one in self.rivalry.contests if self.stats.rules.key(one.game.rules) == rules
        ]

    def figures(self, rules: str) -> list[Row]:
        contests = self.on_card(rules)
        totals = [[one.lines[person].total for one in contests] for person in self.people]
        wins = [sum(person in one.winners for one in contests) for person in self.people]
        return [
            Row(gettext("Wins"), [*wins]),
            Row(gettext("Average"), [sum(each) / len(each) for each in totals], 1),
            Row(pgettext("total", "Best"), [max(each) for each in totals]),
        ]

    def parts(self, rules: str) -> tuple[int, list[Row]]:
        count, averages = rivalries.average_parts(self.on_card(rules), self.stats.rules)
        return count, [
            Row(name, [averages[part][person] for person in self.people], 1)
            for part, name in _part_names(self.stats.rules.by_id[rules]).items()
            if part in averages
        ]

    def widest_gap(self, parts: list[Row], rules: str) -> str:
        """Where someone is furthest ahead of all the others. A spread's boxes add no points."""
        card = self.stats.rules.by_id[rules]
        if card.spread and len(card.columns) == 1:
            apart = {gettext(box.name) for box in card.boxes if box.id in card.spread}
            parts = [row for row in parts if row.name not in apart]
        gaps = [(max(row.values) - sorted(row.values)[-2], row) for row in parts]
        gap, row = max(gaps, key=lambda each: each[0], default=(0.0, None))
        if row is None or gap < 0.05:
            return ""
        name = self.names[row.values.index(max(row.values))]
        facts = {"name": name, "points": decimal(gap), "part": row.name}
        return gettext("%(name)s gains most in %(part)s: %(points)s a game", **facts)


def _part_names(rules: Rules) -> Mapping[str, str]:
    if len(rules.columns) > 1:
        return {column.id: gettext(column.name) for column in rules.columns}
    return {box.id: gettext(box.name) for box in rules.boxes} | {rivalries.BONUS: gettext("Bonus")}


def at_the_table(names: list[str]) -> Rivals | None:
    """That of these people. If they have none, the one that was played last."""
    stats = history().stats
    found = stats.rivalry(frozenset(map(stats.person, names))) or next(iter(stats.rivalries), None)
    return Rivals(found) if found else None
