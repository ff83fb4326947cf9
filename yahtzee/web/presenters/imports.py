"""The words and choices of the pages that bring in past games."""

from yahtzee.importers.results import Remark
from yahtzee.rules import RULES, codes
from yahtzee.rules.presets.words import BOXES
from yahtzee.web import house_cards
from yahtzee.web.i18n import gettext


def cards() -> dict[str, str]:
    """The names of the presets and of the device's house cards, by their codes."""
    offered = (*RULES.values(), *house_cards.saved().values())
    return {codes.encode(card): gettext(card.name) for card in offered}


def role_names() -> dict[str, str]:
    return {
        "skip": gettext("Not used"),
        "date": gettext("Date"),
        "game": gettext("The game’s number"),
        "scores": gettext("This player’s totals"),
        "player": gettext("Player"),
        "total": gettext("Total"),
        "rules": gettext("Rules"),
        "title": gettext("The game’s name"),
        "note": gettext("Note"),
        "left": gettext("Left early"),
        "yahtzee_bonus": gettext("Yahtzee bonus"),
        **{box: gettext(name) for box, name in BOXES.items()},
    }


def explain(remark: Remark) -> str:
    sheet, row = remark.where
    where = ", ".join(filter(None, (sheet, gettext("Row %(number)s", number=row) if row else "")))
    reason = remark.reason.message(gettext)
    return f"{where}: {reason}" if where else reason
