"""The order of names in each language. ICU would be too large for a phone to download."""

import re
import unicodedata
from functools import cache

from yahtzee.game.names import name_key
from yahtzee.i18n import NC_

LETTERS = NC_(
    "the alphabet in order, by which names are sorted",
    "a b c d e f g h i j k l m n o p q r s t u v w x y z",
)
# Unicode does not split these into a letter and an accent.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
)


def sort_key(name: str, alphabet: str) -> tuple[list[tuple[str, int]], str]:
    """Letter case does not count, and accents only between names that are otherwise alike."""
    key, own = name_key(name), _own_letters(alphabet)
    letters: list[tuple[str, int]] = []
    for piece in re.findall("|".join([*map(re.escape, own), "[0-9]+", "."]), key):
        if piece in own:
            letters.append(own[piece])
        elif piece.isdecimal():  # "Ada 2" comes before "Ada 10"
            letters.append(("0", int(piece)))
        else:
            letters.extend((letter, 0) for letter in _unaccented(piece))
    return letters, key


@cache
def _own_letters(alphabet: str) -> dict[str, tuple[str, int]]:
    """Those beyond a to z, the longest first, each with the plain letter before it and its rank."""
    own, plain = {}, "a"
    for rank, letter in enumerate(name_key(alphabet).split(), 1):
        if len(letter) == 1 and letter.isascii():
            plain = letter
        else:
            own[letter] = plain, rank
    return dict(sorted(own.items(), key=lambda each: -len(each[0])))


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_PLAIN)
