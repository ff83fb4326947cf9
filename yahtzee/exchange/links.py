"""A small backup as the end of a link, in parts that each fit a QR code.

It stands in the link's fragment, which no host sees. A part is receive=PART.PARTS.DATA.CHECKSUM
"""

import re
import zlib

from yahtzee import limits, packed_text
from yahtzee.errors import Malformed

_PART = re.compile(r"receive(?:3D)?(\d{1,3})\.(\d{1,3})\.([\w-]+)\.([0-9a-f]{8})")
_START = re.compile(r"receive(?:3D)?\d")


def parts(text: str, longest: int = packed_text.LONGEST_RUN) -> list[str]:
    packed = packed_text.pack(text.encode())
    pieces, checksum = packed_text.runs(packed, longest), _checksum(packed)
    return [f"receive={at}.{len(pieces)}.{piece}.{checksum}" for at, piece in enumerate(pieces, 1)]


def is_in(message: str) -> bool:
    return bool(_START.search(packed_text.bare(message)))


def unpack(message: str) -> bytes:
    """From a text that holds all the parts, in any order."""
    found = _PART.findall(packed_text.bare(message))
    if not found:
        raise Malformed("cut_link")
    _, count, _, checksum = found[0]
    pieces = {int(at): piece for at, of, piece, check in found if (of, check) == (count, checksum)}
    if len(pieces) < int(count):
        raise Malformed("missing_codes", found=len(pieces), count=int(count))
    packed = "".join(pieces[at] for at in sorted(pieces))
    if _checksum(packed) != checksum:
        raise Malformed("cut_link")
    return packed_text.unpack(packed, limits.PARCEL_BYTES)


def _checksum(packed: str) -> str:
    return f"{zlib.crc32(packed.encode()):08x}"
