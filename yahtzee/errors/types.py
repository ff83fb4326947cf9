"""Why something was refused: a stable code, its facts, and the move at fault."""

from yahtzee.errors.messages import MESSAGES
from yahtzee.i18n import Plural, Translatable, Translate


class Refused(ValueError):
    """The base of every error that the library raises for bad input."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self.move: int | None = None
        self.game: int | None = None  # its index, in a file of many
        self.file: str | None = None  # its name, in a ZIP

    def __str__(self) -> str:
        return self.message()

    def message(self, translate: Translate = str) -> str:
        facts = {
            key: translate(fact) if isinstance(fact, Translatable) else fact
            for key, fact in self.facts.items()
        }
        text, number = MESSAGES[self.code], facts.get("limit", facts.get("count"))
        if isinstance(text, Plural):
            text = text.counting(number if isinstance(number, int) else 0)
        return translate(text) % facts

    def to_json(self, translate: Translate = str) -> dict[str, object]:
        message = self.message(translate)
        return {"error": {"code": self.code, "message": message, "move": self.move}}


class Malformed(Refused):
    """The input does not have the shape of a record, a move or a hand."""


class TooLarge(Malformed):
    """The input is past a stated limit of size."""


class Illegal(Refused):
    """The move is well formed, and the rules do not allow it now."""


def quote(value: object) -> str:
    """A piece of refused input, short and printable enough to repeat in a sentence."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:41])
    return text if len(text) <= 40 else text[:40] + "…"
