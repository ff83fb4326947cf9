"""Each person's colour and short mark. They follow from the name, and differ at one table."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from yahtzee.game.names import name_key

COLOURS = 8  # static/css/components/badges.css has them
_JOINER = "\N{ZERO WIDTH JOINER}"


class Badge(NamedTuple):
    colour: str  # a CSS class
    mark: str


def badges(names: Sequence[str]) -> list[Badge]:
    keys = [name_key(name) for name in names]
    pairs = zip(_colours(keys), _marks(keys), strict=True)
    return [Badge(f"colour-{colour}", mark) for colour, mark in pairs]


def _colours(keys: list[str]) -> list[int]:
    """Of two who want one colour, the first in the alphabet gets it, whatever their seats."""
    wanted = {key: crc32(key.encode()) % COLOURS for key in sorted(keys)}
    owners: dict[int, str] = {}
    for key, colour in wanted.items():
        owners.setdefault(colour, key)
    free = [colour for colour in range(COLOURS) if colour not in owners]
    for key, colour in wanted.items():
        if owners[colour] != key and free:
            wanted[key] = free.pop(colour % len(free))
    return [wanted[key] for key in keys]


def _marks(keys: list[str]) -> list[str]:
    by_initial: dict[str, list[str]] = {}
    for key in sorted(keys):
        by_initial.setdefault(_letter(key), []).append(key)
    marks: dict[str, str] = {}
    for initial, group in by_initial.items():
        endings = [_distinguishing_letter(key, group) for key in group] if len(group) > 1 else [""]
        if len(set(endings)) < len(group):
            endings = [str(number + 1) for number in range(len(group))]
        marks.update({key: initial.title() + end for key, end in zip(group, endings, strict=True)})
    return [marks[key] for key in keys]


def _distinguishing_letter(key: str, sorted_group: list[str]) -> str:
    """The first letter that tells a name from the others, or its last if it runs out before."""
    at = sorted_group.index(key)
    neighbours = sorted_group[max(at - 1, 0) : at] + sorted_group[at + 1 : at + 2]
    shared = 0
    while shared < len(key) and any(other.startswith(key[: shared + 1]) for other in neighbours):
        shared += 1
    return _letter(key[shared:].strip() or key[-1:])


def _letter(text: str) -> str:
    """The first character with all that belongs to it: accents, or the rest of an emoji."""
    letter = text[:1]
    for character in text[1:]:
        is_part = unicodedata.category(character) in ("Mn", "Mc", "Me", "Sk")
        if not (is_part or _JOINER in (character, letter[-1])):
            break
        letter += character
    return letter
