"""The order of names in each language. ICU would be too large for a phone to download."""

import re
import unicodedata

from yahtzee.game.names import name_key

# Letters of their own, by the plain letter after whose words they come, in their order.
_OWN_LETTERS = {
    "es": "n ñ",
    "hr": "c č ć, d dž đ, l lj, n nj, s š, z ž",
    "sq": "c ç, d dh, e ë, g gj, l ll, n nj, r rr, s sh, t th, x xh, z zh",
    "sv": "z å ä ö",
}
# Unicode does not split these into a letter and an accent.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
)


def sort_key(name: str, language: str) -> tuple[list[tuple[str, int]], str]:
    """Letter case does not count, and accents only between names that are otherwise alike."""
    key, own = name_key(name), _own_letters(language)
    letters: list[tuple[str, int]] = []
    for piece in re.findall("|".join([*own, "[0-9]+", "."]), key):
        if piece in own:
            letters.append(own[piece])
        elif piece.isdecimal():  # "Ada 2" comes before "Ada 10"
            letters.append(("0", int(piece)))
        else:
            letters.extend((letter, 0) for letter in _unaccented(piece))
    return letters, key


def _own_letters(language: str) -> dict[str, tuple[str, int]]:
    runs = (run.split() for run in _OWN_LETTERS.get(language.partition("_")[0], "").split(","))
    return {letter: (run[0], rank) for run in runs for rank, letter in enumerate(run) if rank}


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_PLAIN)
