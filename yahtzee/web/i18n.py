"""The reader's language."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations

from flask import g, request
from markupsafe import Markup, escape
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yahtzee import paths
from yahtzee.store.profile import Profile
from yahtzee.web.context import profile

LANGUAGES = {"en": "English", "it": "Italiano", "sq": "Shqip"}


@cache
def _catalog(code: str) -> NullTranslations:
    file = paths.TRANSLATIONS / code / "LC_MESSAGES" / "messages.mo"
    if not file.is_file():
        return NullTranslations()
    with file.open("rb") as compiled:
        return GNUTranslations(compiled)


def gettext(text: str, /, **facts: object) -> str:
    translated = _catalog(language()).gettext(text)
    return translated % facts if facts else translated


def ngettext(one: str, many: str, num: int, /, **facts: object) -> str:
    return _catalog(language()).ngettext(one, many, num) % {"num": num, **facts}


@lru_cache(maxsize=4096)
def _escaped(code: str, text: str) -> Markup:
    return escape(_catalog(code).gettext(text) if text else "")


def html_gettext(text: str, /, **facts: object) -> Markup:
    """For templates. Formatting markup escapes the facts."""
    translated = _escaped(language(), text)
    return translated % facts if facts else translated


def language() -> str:
    found: str | None = g.get("language")
    if found is None:
        chosen = profile().language
        asked = request.headers.get("Accept-Language", "")[:200]
        found = g.language = chosen if chosen in LANGUAGES else _best(asked)
    return found


@contextmanager
def reading_as(chosen: Profile) -> Iterator[None]:
    """Render with these settings, in place of those that the request would look up."""
    forget_language()
    g.profile = chosen
    try:
        yield
    finally:
        forget_language()


def forget_language() -> None:
    """For a request that has changed the device's profile behind its own back."""
    g.pop("profile", None)
    g.pop("language", None)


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
    from babel import dates  # slow to import, and the offline engine's first card needs none

    return dates.format_date(when, "medium", code)


def clock(moment: datetime) -> str:
    from babel import dates

    return dates.format_time(moment.time(), "short", locale=language())


def decimal(number: float, places: int = 1) -> str:
    from babel import numbers

    return numbers.format_decimal(round(number, places) + 0, f"0.{'0' * places}", language())


def list_separator() -> str:
    """Where decimals take a comma, spreadsheets part their columns with a semicolon."""
    return ";" if "," in decimal(0.5) else ","
