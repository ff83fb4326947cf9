"""English text that the library carries and the web layer translates."""

from collections.abc import Callable

Translate = Callable[[str], str]


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark a text for translation and leave it in English."""
    return text


class Translatable(str):
    """A value in an error's message, such as a box's name, that is translated too."""

    __slots__ = ()


class Verbatim(str):
    """A name that somebody typed. It is never translated, even if a catalog has the same words."""

    __slots__ = ()
