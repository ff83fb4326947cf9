"""Which card was played."""

from collections.abc import Iterable

from yahtzee.errors import Refused, quote
from yahtzee.importers import games, words
from yahtzee.importers.plan import Line, Options, Plan
from yahtzee.rules import DEFAULT, RULES
from yahtzee.rules.model import Rules

_SAMPLE = 50


def assign(plan: Plan, options: Options) -> None:
    tables = [table for sheet in plan.sheets for table in sheet.tables]
    titles = (title for table in tables for title in (*table.titles, *table.headings))
    lines = [line for row in plan.rows if row.is_used for line in row.lines if line.boxes]
    plan.rules = options.rules or likely(titles, lines)
    for table in tables:
        # A sheet of Yamb beside one of Yahtzee.
        if not options.rules and any(map(words.card_in, table.titles)) and not lines:
            card = likely(table.titles, [])
            if not 0.5 < games.best_total(card) / games.best_total(plan.rules) < 2:
                for row in table.rows:
                    row.rules = row.rules or card
        # "Word Yahtzee", in a list that also has plain "Yahtzee".
        played = {row: table.cell(row, "title") for row in table.rows}
        if any(map(words.game_called, set(played.values()))):
            for row, title in played.items():
                if title and not words.game_called(title):
                    row.doubt = Refused("maybe_other_game", value=quote(title))


def likely(titles: Iterable[str], lines: list[Line]) -> Rules:
    """The card that these lines' boxes fit best, or else the one that a title names."""
    named = next(filter(None, map(words.card_in, dict.fromkeys(titles))), None)
    if not lines:
        return DEFAULT if named in (None, RULES["official"]) else named or DEFAULT
    boxes = {box for line in lines for box, _ in line.boxes}

    def misfit(rules: Rules) -> tuple[int, int, bool]:
        sample = lines[:_SAMPLE]
        wrong = sum(line.total not in (None, games.added_up(rules, line)) for line in sample)
        return len(boxes ^ {box.id for box in rules.boxes}), wrong, rules != named

    return min((rules for rules in RULES.values() if len(rules.columns) == 1), key=misfit)
