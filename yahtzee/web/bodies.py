"""Reading a request's body within a limit."""

import gzip
import io
import zlib

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from yahtzee import strict_json
from yahtzee.errors import Malformed


def body(limit: int) -> bytes:
    """A body that announces too great a length is refused unread."""
    request.max_content_length = limit + 1  # a chunked body is cut there, and so shows as too long
    try:
        data = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise strict_json.too_large(limit) from None
    if len(data) <= limit and request.content_encoding == "gzip":
        data = _unpacked(data, limit + 1)
    if len(data) > limit:
        raise strict_json.too_large(limit)
    return data


def _unpacked(data: bytes, most: int) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
            return packed.read(most)
    except (OSError, EOFError, zlib.error):
        raise Malformed("bad_request") from None
