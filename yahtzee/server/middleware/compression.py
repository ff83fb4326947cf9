"""Compressing pages, fragments and exports."""

import gzip
import zlib
from collections.abc import Iterable, Iterator

from flask import Flask, Response, request

LEVEL = 6
SMALLEST_BYTES = 500  # a smaller answer already fits one packet
_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_TEXT_TYPES = ("text/", "application/json", "application/manifest+json", "image/svg+xml")


def install(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    if not _is_compressible(response):
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        if response.is_sequence:
            response.set_data(gzip.compress(response.get_data(), LEVEL, mtime=0))
        else:
            response.response = _gzip_stream(response.iter_encoded())
        response.content_encoding = "gzip"
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)  # a strong tag promises the same bytes
    return response


def _is_compressible(response: Response) -> bool:
    if (
        request.path.startswith("/api/")
        or response.direct_passthrough
        or not (response.mimetype or "").startswith(_TEXT_TYPES)
        or response.content_encoding
        or "Content-Range" in response.headers
    ):
        return False
    if response.is_sequence:
        return len(response.get_data()) >= SMALLEST_BYTES
    # Of streams, only downloads: compression would hold events back.
    return "Content-Disposition" in response.headers


def _gzip_stream(chunks: Iterable[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(LEVEL, wbits=_GZIP_FORMAT)
    for chunk in chunks:
        yield compressor.compress(chunk)
    yield compressor.flush()
