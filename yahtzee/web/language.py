"""The reader's language."""

from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache

import flask_babel
from babel import dates, numbers
from flask import Flask, g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yahtzee import paths
from yahtzee.web.context import profile

LANGUAGES = {"en": "English", "it": "Italiano", "sq": "Shqip"}

gettext: Callable[..., str] = flask_babel.gettext
ngettext: Callable[..., str] = flask_babel.ngettext


def install(app: Flask) -> None:
    folder = str(paths.TRANSLATIONS)
    flask_babel.Babel(app, default_translation_directories=folder, locale_selector=language)


def language() -> str:
    found: str | None = g.get("language")
    if found is None:
        chosen = profile().language
        asked = request.headers.get("Accept-Language", "")[:200]
        found = g.language = chosen if chosen in LANGUAGES else _best(asked)
    return found


def forget_language() -> None:
    """For a request that has changed the device's profile behind its own back."""
    g.pop("profile", None)
    g.pop("language", None)
    flask_babel.refresh()


@lru_cache(maxsize=64)
def _best(header: str) -> str:
    """The browser's favourite among ours. A region does not matter: it-CH reads Italian."""
    for tag, quality in parse_accept_header(header, LanguageAccept):
        if quality and (code := tag[:2].lower()) in LANGUAGES and tag[2:3] in ("", "-", "_"):
            return code
    return "en"


def day(moment: datetime | str) -> str:
    """The date at the table where the game was played."""
    moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
    return _day(moment.date(), language())


@lru_cache(maxsize=4096)
def _day(when: date, code: str) -> str:
    return dates.format_date(when, "medium", code)


def clock(moment: datetime) -> str:
    return dates.format_time(moment.time(), "short", locale=language())


def decimal(number: float, places: int = 1) -> str:
    return numbers.format_decimal(round(number, places) + 0, f"0.{'0' * places}", language())


def list_separator() -> str:
    """Where decimals take a comma, spreadsheets part their columns with a semicolon."""
    return ";" if numbers.get_decimal_symbol(language()) == "," else ","
