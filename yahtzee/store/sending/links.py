"""A parcel's text as the end of a link, whole or in parts that each fit a QR code.

It stands in the link's fragment, which no host sees: #receive=PART.PARTS.DATA.CHECKSUM
"""

import base64
import re
import zlib
from math import ceil

from yahtzee import limits
from yahtzee.errors import Malformed

START = "#receive="
_PART = re.compile(r"receive=(\d{1,3})\.(\d{1,3})\.([\w-]+)\.([0-9a-f]{8})", re.ASCII)


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def fragments(packed: str, longest: int | None = None) -> list[str]:
    """As few as hold at most so many characters of it each, and all equally long."""
    count = ceil(len(packed) / longest) if longest else 1
    size, checksum = ceil(len(packed) / count), _checksum(packed)
    pieces = (packed[at * size : (at + 1) * size] for at in range(count))
    return [f"{START}{at}.{count}.{piece}.{checksum}" for at, piece in enumerate(pieces, 1)]


def is_link(text: str) -> bool:
    return START[1:] in text and not text.lstrip("\ufeff \t\r\n").startswith("{")


def unpack(text: str) -> bytes:
    """From a text that holds the link or all of its parts. Mail may have broken its lines."""
    parts = _PART.findall(re.sub(r"[\s>]", "", text))
    if not parts:
        raise Malformed("cut_link")
    _, count, _, checksum = parts[0]
    pieces = {
        int(at): piece for at, *about, piece, check in parts if [*about, check] == [count, checksum]
    }
    if len(pieces) < int(count):
        raise Malformed("missing_codes", found=len(pieces), count=int(count))
    packed = "".join(pieces[at] for at in sorted(pieces))
    if _checksum(packed) != checksum:
        raise Malformed("cut_link")
    try:
        # One byte too many is enough to have it refused as too large.
        unpacker = zlib.decompressobj()
        return unpacker.decompress(base64.urlsafe_b64decode(f"{packed}=="), limits.PARCEL_BYTES + 1)
    except (ValueError, zlib.error):
        raise Malformed("cut_link") from None


def _checksum(packed: str) -> str:
    return f"{zlib.crc32(packed.encode()):08x}"
