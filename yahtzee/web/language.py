"""The reader's language."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache

import flask_babel
from flask import Flask, g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yahtzee import paths
from yahtzee.web.context import profile

LANGUAGES = {"en": "English"}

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
    return str(flask_babel.format_date(moment.date(), "medium"))
