"""Results as CSV that Excel opens with a double click."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from yahtzee.result import Result
from yahtzee.rules import RULES
from yahtzee.web.language import gettext, list_separator


def results(games: Iterable[Result]) -> bytes:
    """A row for each player of each finished game. The BOM tells Excel that it is UTF-8."""
    sheet = io.StringIO()
    # Quoting every text also keeps a name whole for a reader that expects the other separator.
    rows = csv.writer(sheet, delimiter=list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    heads = (
        gettext("Game"),
        gettext("Date"),
        gettext("Rules"),
        gettext("Player"),
        gettext("Total"),
    )
    rows.writerow(
        (*heads, gettext("Won"), gettext("Left early"), gettext("Bonuses"), gettext("Yahtzees"))
    )
    for number, game in enumerate((game for game in games if game.state == "finished"), 1):
        about = (number, f"{game.date:%Y-%m-%d %H:%M}", gettext(RULES[game.rules].name))
        for line in game.people:
            figures = (line.total, int(line.won), int(line.left), line.bonuses, line.yahtzees)
            rows.writerow((*about, as_text(line.name), *figures))
    return sheet.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name)[:1]
    return f"'{name}" if first in "=+-@" or first.isdigit() else name
