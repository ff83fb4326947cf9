"""The order of names in each language. ICU would be too large for a phone to download."""

import re
import unicodedata

from yahtzee.game.names import name_key

# Letters of their own, each of which comes after every word that has its plain first letter there.
_OWN_LETTERS = {"sq": ("ç", "dh", "ë", "gj", "ll", "nj", "rr", "sh", "th", "xh", "zh")}
# Unicode does not split these into a letter and an accent.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
)


def sort_key(name: str, language: str) -> tuple[list[tuple[str, int]], str]:
    """Letter case does not count, and accents only between names that are otherwise alike."""
    key, own = name_key(name), _OWN_LETTERS.get(language, ())
    letters: list[tuple[str, int]] = []
    for piece in re.findall("|".join([*own, "[0-9]+", "."]), key):
        if piece in own:
            letters.append((_unaccented(piece)[0], 1))
        elif piece.isdecimal():  # "Ada 2" comes before "Ada 10"
            letters.append(("0", int(piece)))
        else:
            letters.extend((letter, 0) for letter in _unaccented(piece))
    return letters, key


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_PLAIN)
