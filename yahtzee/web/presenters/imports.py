"""The words and choices of the pages that bring in past games."""

from yahtzee.errors import Refused
from yahtzee.importers import dates
from yahtzee.importers.plan import Plan, Row, Where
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
        "year": gettext("Year"),
        "month": gettext("Month"),
        "day": gettext("Day"),
        "game": gettext("Game no."),
        "scores": gettext("Player"),
        "player": gettext("Names"),
        "total": gettext("Total"),
        "rules": gettext("Rules"),
        "title": gettext("The game’s name"),
        "note": gettext("Note"),
        "left": gettext("Left early"),
        "computer": gettext("Computer"),
        "yahtzee_bonus": gettext("Yahtzee bonus"),
        **{box: gettext(name) for box, name in BOXES.items()},
    }


def alphabets() -> dict[str, str]:
    return {
        "cp1252": gettext("Western"),
        "cp1250": gettext("Central European"),
        "cp1251": gettext("Cyrillic"),
        "cp1253": gettext("Greek"),
        "mac_roman": "Mac",
    }


def language_name(code: str) -> str:
    return str(dates.languages().get(code, {}).get("name", ""))


def say(reason: Refused) -> str:
    return reason.message(gettext)


def explain(where: Where, reason: Refused) -> str:
    return f"{where.sheet}: {say(reason)}" if where.sheet else say(reason)


def about_row(row: Row) -> str:
    """Why it is left out, or what is odd about it."""
    if row.left_out and not row.is_used:
        return gettext("Left out: %(reason)s", reason=say(row.left_out))
    reasons = filter(None, (row.left_out, row.doubt, *row.remarks))
    return " ".join(dict.fromkeys(map(say, reasons)))


def offered(plan: Plan) -> dict[str, Refused]:
    """The questions that apply to the sheets in use, answered or not."""
    on = (sheet for sheet in reversed(plan.sheets) if sheet.is_on)
    return plan.offers | {code: each for sheet in on for code, each in sheet.offers.items()}
