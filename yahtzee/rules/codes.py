"""A rule set as one word, for a link or a form: a preset's id, or a packed definition."""

import base64
import zlib

from yahtzee import limits, strict_json
from yahtzee.errors import Malformed
from yahtzee.rules import find, read
from yahtzee.rules.model import Rules

# No preset's id starts with a digit. The end keeps a chat app from dropping a last "-" or "_".
_START, _END = "1", "0"


def encode(rules: Rules) -> str:
    if rules.is_preset:
        return rules.id
    packed = base64.urlsafe_b64encode(zlib.compress(rules.source.encode(), 9))
    return _START + packed.decode().rstrip("=") + _END


def is_packed(code: str) -> bool:
    return code.startswith(_START)


def decode(code: str) -> Rules:
    if not is_packed(code):
        return find(code)
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code[len(_START) : -len(_END)] + "==")
        source = unpacker.decompress(packed, limits.DEFINITION_BYTES + 1)
    except (ValueError, zlib.error):
        raise Malformed("cut_link") from None
    if not unpacker.eof and len(source) <= limits.DEFINITION_BYTES:
        raise Malformed("cut_link")
    return read(strict_json.parse(source, limits.DEFINITION_BYTES), "rules")
