"""Why something was refused. `types` has the errors, and `messages` the text for each code."""

from yahtzee.errors.types import Illegal, Malformed, Refused, TooLarge, quote

__all__ = ["Illegal", "Malformed", "Refused", "TooLarge", "quote"]
