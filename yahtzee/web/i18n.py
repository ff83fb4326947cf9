"""The reader's language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, tzinfo
from functools import cache
from gettext import GNUTranslations, NullTranslations

from babel import dates, numbers
from flask import g, request
from markupsafe import Markup, escape
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yahtzee import paths, rounding
from yahtzee.i18n import Verbatim
from yahtzee.store.profile import Profile
from yahtzee.web import alphabet, forms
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
    is_ours = text and not isinstance(text, Verbatim)
    translated = _catalog(language()).gettext(text) if is_ours else text
    return translated % facts if facts else translated


def ngettext(one: str, many: str, num: int, /, **facts: object) -> str:
    return _catalog(language()).ngettext(one, many, num) % {"num": num, **facts}


def html_gettext(text: str, /, **facts: object) -> Markup:
    """For templates. Formatting markup escapes the facts."""
    translated = escape(gettext(text))
    return translated % facts if facts else translated


def language() -> str:
    found: str | None = g.get("language")
    if found is None:
        chosen = profile().language
        asked = request.headers.get("Accept-Language", "")[:200]
        found = g.language = chosen if chosen in LANGUAGES else _best_language(asked)
    return found


@contextmanager
def using_profile(chosen: Profile) -> Iterator[None]:
    """Render with these settings, in place of those that the request would look up."""
    forget_profile()
    g.profile = chosen
    try:
        yield
    finally:
        forget_profile()


def forget_profile() -> None:
    """Make this request read the profile again, after the stored one has changed."""
    g.pop("profile", None)
    g.pop("language", None)


def _best_language(header: str) -> str:
    """The browser's favourite among ours. A region does not matter: it-CH reads Italian."""
    for tag, quality in parse_accept_header(header, LanguageAccept):
        if quality and (code := tag[:2].lower()) in LANGUAGES and tag[2:3] in ("", "-", "_"):
            return code
    return "en"


def by_name(people: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each person's key and name, in the order of the reader's alphabet."""
    return sorted(people.items(), key=lambda each: alphabet.sort_key(each[1], language()))


def local(moment: datetime | str, reader: tzinfo | None) -> datetime:
    """A time keeps the offset of the phone that wrote it. One in UTC takes the reader's."""
    moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
    if moment.utcoffset():
        return moment
    try:
        return moment.astimezone(reader)
    except (OverflowError, OSError, ValueError):  # at either end of the calendar
        return moment


def local_day(moment: date | str) -> date:
    return local(moment, forms.zone()).date() if isinstance(moment, datetime | str) else moment


def day(moment: date | str) -> str:
    return dates.format_date(local_day(moment), "medium", language())


def clock(moment: datetime) -> str:
    return dates.format_time(moment.time(), "short", locale=language())


def decimal(number: float, places: int = 1) -> str:
    return numbers.format_decimal(rounding.half_up(number, places), f"0.{'0' * places}", language())


def list_separator() -> str:
    """Where decimals take a comma, spreadsheets part their columns with a semicolon."""
    return ";" if "," in decimal(0.5) else ","
