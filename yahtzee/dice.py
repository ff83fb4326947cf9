"""A hand of five dice, and rolling it."""

import hashlib
import secrets
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations_with_replacement, count

from yahtzee.errors import Malformed

Hand = tuple[int, ...]

DICE = 5
ROLLS = 3
FACES = (1, 2, 3, 4, 5, 6)
SORTED_HANDS: tuple[Hand, ...] = tuple(combinations_with_replacement(FACES, DICE))


def hand(dice: Iterable[object]) -> Hand:
    """Check that these are five dice."""
    given = tuple(dice) if isinstance(dice, Iterable) else ()
    faces = tuple(die for die in given if type(die) is int and die in FACES)
    if not len(given) == len(faces) == DICE:
        raise Malformed("bad_dice")
    return faces


def five_alike(dice: Hand) -> bool:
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


def roll(lying: Hand | None = None, held: Collection[int] = (), seed: str | None = None) -> Hand:
    """Roll each die whose position is not held."""
    fresh = faces(seed)
    return tuple(lying[at] if lying and at in held else next(fresh) for at in range(DICE))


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
