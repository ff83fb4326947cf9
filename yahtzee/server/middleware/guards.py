"""Keeping other sites from writing to games, reading their addresses or running scripts here."""

from flask import Flask, Response, abort, request

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; frame-ancestors 'none'; base-uri 'self'; form-action 'self'"
)
_HEADERS = (
    ("Content-Security-Policy", POLICY),
    ("Referrer-Policy", "same-origin"),  # with no-referrer, forms would send Origin: null
    ("X-Content-Type-Options", "nosniff"),
)
SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def install(app: Flask) -> None:
    app.before_request(_check_origin)
    app.after_request(_add_headers)


def _check_origin() -> None:
    """Browsers send Origin with every write, so a write without it comes from a program."""
    origin = request.origin
    if origin is not None and request.method not in SAFE_METHODS and not _is_ours(origin):
        abort(403)


def _is_ours(origin: str) -> bool:
    """An HTTPS origin also matches a plain HTTP request, since a proxy may have ended the TLS."""
    scheme, _, host = origin.lower().partition("://")
    port = _DEFAULT_PORTS.get(scheme)
    if port is None or not host or (scheme == "http" and request.is_secure):
        return False
    return host.removesuffix(port) == request.host.lower().removesuffix(port)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    return response
