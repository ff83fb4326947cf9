"""Bytes as text that fits a link or a form: zlib, and then URL-safe Base64."""

import base64
import re
import zlib
from urllib.parse import unquote

from yahtzee.errors import Malformed

# Some chat apps end a link at a run of more than 301 such characters.
LONGEST_RUN = 270


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def unpack(text: str, limit: int) -> bytes:
    """At most one byte more than the limit, for the caller to refuse. What follows is ignored."""
    unpacker, letters = zlib.decompressobj(), re.sub("[.=]", "", text)
    whole_groups = letters + "A" * (-len(letters) % 4)
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(whole_groups), limit + 1)
    except (ValueError, zlib.error):
        raise Malformed("cut_link") from None
    if not unpacker.eof and len(data) <= limit:
        raise Malformed("cut_link")
    return data


def runs(packed: str, longest: int = LONGEST_RUN) -> list[str]:
    """As few pieces as will do, all about equally long."""
    count = -(-len(packed) // longest)
    size = -(-len(packed) // count)
    return [packed[at : at + size] for at in range(0, len(packed), size)]


def bare(message: str) -> str:
    """A message without the line breaks, quotation marks, tags and escapes that mail adds.

    An equals sign is dropped too, or is left as "3D".
    """
    return re.sub(
        r"</?\w+ ?/?>|&#?\w+;|=20(?=\s)|[^\w.-]", "", unquote(unquote(message)), flags=re.ASCII
    )
