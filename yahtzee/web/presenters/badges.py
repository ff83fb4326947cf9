"""Each person's colour and mark: those that they chose, or else ones that follow from the name."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from flask import g, request

from yahtzee.game import Game
from yahtzee.game.names import is_placeholder, name_key
from yahtzee.looks import COLOURS, Look
from yahtzee.web.context import history, playing

# Of the colours in static/css/components/badges.css, in degrees. Grey has none, and is never given.
HUES = {"gold": 41, "blue": 204, "pink": 340, "green": 94}
HUES |= {"violet": 262, "teal": 173, "orange": 15, "lemon": 58}
FAR_APART = list(HUES)[:4]
NEAR = 45
_JOINER = "\N{ZERO WIDTH JOINER}"


class Badge(NamedTuple):
    colour: str  # a CSS class
    mark: str
    is_face: bool = False


def badges(names: Sequence[str], looks: Sequence[Look | None] = ()) -> list[Badge]:
    keys = [name_key(name) for name in names]
    chosen = {key: look for key, look in zip(keys, looks, strict=False) if look}
    colours, worn = _colours(keys, chosen), list(chosen.values())
    # Two who chose alike are told apart by their letters.
    faces = {key: look.face for key, look in chosen.items() if look.face and worn.count(look) == 1}
    return [
        Badge(colour_class(colours[key]), faces.get(key, letters), key in faces)
        for key, letters in zip(keys, _marks(keys), strict=True)
    ]


def colour_class(colour: str) -> str:
    return f"colour-{COLOURS.index(colour)}"


def of_people(names: Sequence[str], game: Game | None = None) -> list[Badge]:
    """Those who play in `game` look as they do there."""
    seated = dict(zip(map(name_key, game.setup.names), of_game(game), strict=True)) if game else {}
    known = badges(names, [known_look(name) for name in names])
    return [seated.get(name_key(name), badge) for name, badge in zip(names, known, strict=True)]


def of_game(game: Game) -> list[Badge]:
    """By seat. A past game also shows what was chosen since, but no tap waits for the history."""
    names, looks = game.setup.names, [player.look for player in game.setup.players]
    if request.method == "GET" and game.finished:
        looks = [look or known_look(name) for name, look in zip(names, looks, strict=True)]
    return badges(names, looks)


def known_look(name: str) -> Look | None:
    """What this person wore in the latest of this device's games in which they had chosen."""
    if "looks" not in g:
        kept = history()
        in_play = [
            (kept.stats.person(who), (game.date, look))
            for game in playing()
            for who, look in game.looks
        ]
        worn = sorted([*kept.last_dressed.items(), *in_play], key=lambda each: each[1][0])
        g.looks = kept.stats, {who: look for who, (_, look) in worn if not is_placeholder(who)}
    stats, looks = g.looks
    found: Look | None = looks.get(stats.person(name)) if looks else None
    return found


def _colours(keys: list[str], chosen: dict[str, Look]) -> dict[str, str]:
    """Of two who want one colour, the first in the alphabet gets it, whatever their seats."""
    given = {key: look.colour for key, look in chosen.items()}
    wanted = {key: FAR_APART[crc32(key.encode()) % 4] for key in sorted(keys) if key not in given}

    def room(colour: str) -> int:
        gaps = [abs(HUES[colour] - HUES[each]) for each in set(given.values()) if each in HUES]
        return min((min(gap, 360 - gap) for gap in gaps), default=180)

    for key, colour in wanted.items():
        if room(colour) > NEAR:
            given[key] = colour
    for key in (key for key in wanted if key not in given):
        free = [colour for colour in FAR_APART if room(colour) > NEAR] or list(HUES)
        times = list(given.values())
        given[key] = max(free, key=lambda colour: (room(colour), -times.count(colour)))
    return given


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
