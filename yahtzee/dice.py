"""A hand of dice, and rolling it."""

import hashlib
import secrets
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement, count

from yahtzee.errors import Malformed
from yahtzee.i18n import N_

Hand = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
HAND_SIZES = (5, 6)  # what a card may ask for


def hand(dice: Iterable[object], size: int | None = None) -> Hand:
    """Check that these are so many dice, or without a `size`, as many as some card has."""
    given = tuple(dice) if isinstance(dice, Iterable) else ()
    faces = tuple(die for die in given if type(die) is int and die in FACES)
    if len(given) != len(faces) or len(faces) not in ((size,) if size else HAND_SIZES):
        raise Malformed("bad_dice", count=size or N_("five or six"))
    return faces


@cache
def sorted_hands(size: int) -> tuple[Hand, ...]:
    """Every hand once, with its dice in rising order."""
    return tuple(combinations_with_replacement(FACES, size))


def all_alike(dice: Hand) -> bool:
    return len(set(dice)) == 1


def faces(seed: str | None = None) -> Iterator[int]:
    """Endless fair faces: secret ones, or the same ones each time for a seed."""
    for block in count():
        if seed is None:
            octets = secrets.token_bytes(32)
        else:
            octets = hashlib.sha256(f"{block}:{seed}".encode()).digest()
        # 256 is no multiple of 6, so the top four values would favour the low faces.
        yield from (octet % 6 + 1 for octet in octets if octet < 252)


def roll(
    size: int, lying: Hand | None = None, held: Collection[int] = (), seed: str | None = None
) -> Hand:
    """Roll each die whose position is not held."""
    fresh = faces(seed)
    return tuple(lying[at] if lying and at in held else next(fresh) for at in range(size))


def roll_off(players: int, seed: str | None = None) -> list[dict[int, int]]:
    """Each round's die by seat. Those who tie for highest roll again, until one is highest."""
    fresh = faces(seed)
    rounds: list[dict[int, int]] = []
    seats = list(range(players))
    while not rounds or len(seats) > 1:
        rounds.append({seat: next(fresh) for seat in seats})
        highest = max(rounds[-1].values())
        seats = [seat for seat in seats if rounds[-1][seat] == highest]
    return rounds


def starter(rounds: list[dict[int, int]]) -> int:
    return max(rounds[-1], key=rounds[-1].__getitem__)
