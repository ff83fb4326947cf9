"""Results as CSV that Excel opens with a double click."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator

from yahtzee.importers.words import OWN_HEADINGS
from yahtzee.record.summary import GameSummary
from yahtzee.rules.presets.words import HOUSE, PRESETS
from yahtzee.web import forms
from yahtzee.web.i18n import gettext, list_separator, local


def results(games: Iterable[GameSummary]) -> Iterator[str]:
    """A row for each player of each finished game. The BOM tells Excel that it is UTF-8."""
    # The pieces are made after the request has ended, so all words are looked up first.
    separator = list_separator()
    zone = forms.zone()
    translated = {each.name: gettext(each.name) for each in (*PRESETS.values(), HOUSE)}
    heads = (
        gettext("Game"),
        gettext("Date"),
        gettext("Rules"),
        gettext("Player"),
        gettext("Total"),
        gettext("Won"),
        gettext("Left early"),
        gettext("Bonuses"),
        gettext("Yahtzees"),
        *OWN_HEADINGS,
    )

    def pieces() -> Iterator[str]:
        yield "\ufeff" + _row(heads, separator)
        for number, game in enumerate((game for game in games if game.state == "finished"), 1):
            rules = as_text(game.house) if game.house else translated[game.rules_name]
            about = (number, f"{local(game.date, zone):%Y-%m-%d %H:%M}", rules)
            for line in game.lines:
                figures = (line.total, int(line.won), int(line.left), line.bonuses, line.yahtzees)
                ours = (line.computer or "", game.rules)
                yield _row((*about, as_text(line.name), *figures, *ours), separator)

    return pieces()


def _row(cells: Iterable[object], separator: str) -> str:
    text = io.StringIO()
    # Quoting every text also keeps a name whole for a reader that expects the other separator.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return text.getvalue()


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name)[:1]
    return f"'{name}" if first in "=+-@" or first.isdigit() else name
