"""Reading a request's body within a limit."""

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from yahtzee import strict_json


def body(limit: int) -> bytes:
    """A body that announces too great a length is refused unread."""
    request.max_content_length = limit + 1  # a chunked body is cut there, and so shows as too long
    try:
        data = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise strict_json.too_large(limit) from None
    if len(data) > limit:
        raise strict_json.too_large(limit)
    return data
