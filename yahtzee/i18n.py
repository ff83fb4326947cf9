"""English text that the library carries and the web layer translates."""

from collections.abc import Callable

Translate = Callable[[str], str]


class Translatable(str):
    """A value in an error's message, such as a box's name, that is translated too."""

    __slots__ = ()


class InContext(Translatable):
    """A word that is translated by what it names here."""

    context = ""


class Plural(str):
    """A message whose form follows a number. Its own text is the English form for that number."""

    one = many = ""
    number = 0

    def counting(self, number: int) -> "Plural":
        counted = Plural(self.one if number == 1 else self.many)
        counted.one, counted.many, counted.number = self.one, self.many, number
        return counted


class Verbatim(str):
    """A name that somebody typed. It is never translated, even if a catalog has the same words."""

    __slots__ = ()


# These mark a text for translation and leave it in English. gettext's tools look for their names.


def N_(text: str) -> Translatable:  # noqa: N802
    return Translatable(text)


def NC_(context: str, text: str) -> InContext:  # noqa: N802
    marked = InContext(text)
    marked.context = context
    return marked


def NN_(one: str, many: str) -> Plural:  # noqa: N802
    """For an error's message, which counts its `limit`, or else its `count`."""
    marked = Plural(many)
    marked.one, marked.many = one, many
    return marked
