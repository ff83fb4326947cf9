"""Fitting text to a terminal, which may lack UTF-8 and shows some letters two cells wide."""

import sys
import unicodedata

_PLAIN = {"“": '"', "”": '"', "’": "'", "…": "...", "×": "x", "·": "-"}
_JOINER = "\u200d"
_AS_EMOJI = "\ufe0f"
_SKIN_TONES = "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"


def printable(text: str) -> str:
    """The text, with the nearest ASCII for each letter that the console cannot show."""
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    return "".join(_shown(letter, encoding) for letter in unicodedata.normalize("NFC", text))


def _shown(letter: str, encoding: str) -> str:
    try:
        letter.encode(encoding)
    except UnicodeEncodeError:
        bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
        return _PLAIN.get(letter) or bare or "?"
    return letter


def width(text: str) -> int:
    """How many cells the text takes."""
    return sum(map(_cells, f" {text}", text))


def _cells(before: str, letter: str) -> int:
    if letter == _AS_EMOJI:
        return 2 - _cells(" ", before)
    joined = before == _JOINER or letter in _SKIN_TONES
    if joined or unicodedata.category(letter) in {"Mn", "Me", "Cf"}:
        return 0
    return 2 if unicodedata.east_asian_width(letter) in {"W", "F"} else 1
