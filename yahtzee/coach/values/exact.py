"""The tables of expected points still to come, as files that plain Python reads.

A file holds where each block ends, and then the blocks. A block is the steps from one slot's value
to the next, in fixed point, split into byte planes and deflated.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from yahtzee.coach.values import files
from yahtzee.coach.values.positions import layout
from yahtzee.game.card import Card
from yahtzee.rules.model import Rules

SCALE = 1 << 15  # a value is within 0.00002 of the solver's
_WIDTH = 4  # bytes a step
OFFSET = 0x80_80_80_80  # added to each step, so that small ones of either sign look alike


def encode_block(steps: bytes) -> bytes:
    """`steps` are little-endian, with the offset added."""
    return zlib.compress(b"".join(steps[plane::_WIDTH] for plane in range(_WIDTH)), 6)


def encode(blocks: Sequence[bytes]) -> bytes:
    ends: Iterable[int] = accumulate(map(len, blocks))
    return struct.pack(f"<{len(blocks)}I", *ends) + b"".join(blocks)


@cache
def _blocks(rules: Rules) -> dict[int, bytes]:
    data, shape = files.read(rules), layout(rules)
    ends = struct.unpack_from(f"<{len(shape.blocks)}I", data)
    body = data[4 * len(ends) :]
    spans = zip(shape.blocks, (0, *ends), ends, strict=False)
    return {block: body[start:end] for block, start, end in spans}


@lru_cache(maxsize=128)
def _sums(rules: Rules, block: int) -> Sequence[int]:
    planes = zlib.decompress(_blocks(rules)[block])
    count, steps = len(planes) // _WIDTH, bytearray(len(planes))
    for plane in range(_WIDTH):
        steps[plane::_WIDTH] = planes[plane * count : (plane + 1) * count]
    return list(accumulate(struct.unpack(f"<{count}I", steps)))


def to_come(card: Card, _saved: int = 0) -> float:
    """The points that best play adds to this card on average, before its next roll."""
    block, slot = layout(card.rules).position(card)
    return (_sums(card.rules, block)[slot] - (slot + 1) * OFFSET) / SCALE
