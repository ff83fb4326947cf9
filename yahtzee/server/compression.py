"""Compressing pages, fragments and exports."""

import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache

from flask import Flask, Response, request
from werkzeug.http import parse_accept_header

LEVEL = 3  # on a card, the next level takes twice as long to save a sixteenth
CROWDED_BYTES, CROWDED_LEVEL = 22_000, 6  # which keeps a card with 100 players under 4 KB
SMALLEST_BYTES = 500  # a smaller answer fits one packet as it is
_GZIP_FRAMING = 16
_SMALL_WINDOW_BITS, _SMALL_MEMORY = 14, 5
_TEXT = ("text/", "application/json", "application/manifest+json", "image/svg+xml")


def install(app: Flask) -> None:
    app.after_request(_compress)


@lru_cache(maxsize=32)
def _takes_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0


def gzipped(body: bytes) -> bytes:
    if len(body) > 1 << _SMALL_WINDOW_BITS:
        level = LEVEL if len(body) < CROWDED_BYTES else CROWDED_LEVEL
        return zlib.compress(body, level, _GZIP_FRAMING + zlib.MAX_WBITS)
    # For a card, setting up full-size tables takes a third of the time and saves no byte.
    packer = zlib.compressobj(
        LEVEL, zlib.DEFLATED, _GZIP_FRAMING + _SMALL_WINDOW_BITS, _SMALL_MEMORY
    )
    return packer.compress(body) + packer.flush()


def _gzipped_pieces(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(LEVEL, zlib.DEFLATED, _GZIP_FRAMING + zlib.MAX_WBITS)
    for piece in pieces:
        yield packer.compress(piece)
    yield packer.flush()


def _compress(response: Response) -> Response:
    if response.direct_passthrough or request.path.startswith("/api/"):
        return response
    headers = response.headers
    given = {name.lower(): value for name, value in headers}  # each miss on `headers` would raise
    is_text = given.get("content-type", "").startswith(_TEXT)
    if not is_text or "content-encoding" in given or "content-range" in given:
        return response
    if response.is_sequence and len(response.get_data()) < SMALLEST_BYTES:
        return response
    if not response.is_sequence and "content-disposition" not in given:
        return response  # a stream that is no download is read as it comes
    headers["Vary"] = f"{given['vary']}, Accept-Encoding" if "vary" in given else "Accept-Encoding"
    if _takes_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", "")):
        if response.is_sequence:
            response.set_data(gzipped(response.get_data()))
        else:
            response.response = _gzipped_pieces(response.iter_encoded())
        headers.add("Content-Encoding", "gzip")
        if given.get("etag", "").startswith('"'):
            headers["ETag"] = f"W/{given['etag']}"  # a strong tag promises the same bytes
    return response
