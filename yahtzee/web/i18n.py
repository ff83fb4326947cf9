"""The reader's language. Babel's formats are imported when used, since a card needs none."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, tzinfo
from gettext import NullTranslations

from flask import g, request
from markupsafe import Markup, escape
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yahtzee import rounding
from yahtzee.i18n import InContext, Plural, Verbatim
from yahtzee.store.profile import Profile
from yahtzee.web import alphabet, forms, languages
from yahtzee.web.context import profile


def _catalog() -> NullTranslations:
    return languages.catalog(language()) or NullTranslations()


def gettext(text: str, /, **facts: object) -> str:
    match text:
        case Verbatim() | "":
            translated: str = text
        case InContext():
            translated = _catalog().pgettext(text.context, text)
        case Plural():
            translated = _catalog().ngettext(text.one, text.many, text.number)
        case _:
            translated = _catalog().gettext(text)
    return translated % facts if facts else translated


def pgettext(context: str, text: str, /) -> str:
    return _catalog().pgettext(context, text)


def ngettext(one: str, many: str, num: int, /, **facts: object) -> str:
    return _catalog().ngettext(one, many, num) % {"num": num, **facts}


def html_gettext(text: str, /, **facts: object) -> Markup:
    """For templates. Formatting markup escapes the facts."""
    translated = escape(gettext(text))
    return translated % facts if facts else translated


def html_ngettext(one: str, many: str, num: int, /, **facts: object) -> Markup:
    return escape(_catalog().ngettext(one, many, num)) % {"num": num, **facts}


def wanted_language() -> str:
    if (chosen := profile().language.lower()) in map(str.lower, languages.codes()):
        return languages.best_for([chosen])
    asked = parse_accept_header(request.headers.get("Accept-Language", "")[:200], LanguageAccept)
    return languages.best_for(tag for tag, quality in asked if quality)


def language() -> str:
    """The wanted one, or English until this phone has fetched that."""
    found: str | None = g.get("language")
    if found is None:
        if languages.catalog(found := wanted_language()) is None:
            found = languages.ENGLISH
        g.language = found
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


def by_name(people: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each person's key and name, in the order of the reader's alphabet."""
    letters = gettext(alphabet.LETTERS)
    return sorted(people.items(), key=lambda each: alphabet.sort_key(each[1], letters))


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
    from babel import dates

    return dates.format_date(local_day(moment), "medium", language())


def clock(moment: datetime) -> str:
    from babel import dates

    return dates.format_time(moment.time(), "short", locale=language())


def decimal(number: float, places: int = 1) -> str:
    from babel import numbers

    return numbers.format_decimal(rounding.half_up(number, places), f"0.{'0' * places}", language())


def list_separator() -> str:
    """Where decimals take a comma, spreadsheets part their columns with a semicolon."""
    return ";" if "," in decimal(0.5) else ","
