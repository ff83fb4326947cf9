"""The cookie that names a device."""

import re
from datetime import timedelta

from flask import Flask, Response, g, request

from yahtzee import ids

NAME = "yahtzee_device"
LIFETIME = timedelta(days=400)  # the most that browsers allow
_COOKIE = re.compile(rf"(?:^|;)\s*{NAME}=([A-Za-z0-9_-]{{22}})\s*(?:;|$)")
# Programs need no cookie, and a file that caches share must not hand one device's id to another.
_COOKIELESS = ("/api/", "/assets/", "/static/", "/manifest.json", "/service-worker.js")


def install(app: Flask) -> None:
    app.after_request(_set)


def identify() -> str | None:
    return _sent() or (None if request.path.startswith("/api/") else ids.fresh())


def _sent() -> str | None:
    found = _COOKIE.search(request.environ.get("HTTP_COOKIE", ""))
    return found[1] if found else None


def _set(response: Response) -> Response:
    device = g.get("device")
    if not device or request.path.startswith(_COOKIELESS):
        return response
    # Pages renew it. Taps and live updates are too many to spend the time on.
    is_frequent = request.method != "GET" or request.environ["QUERY_STRING"].endswith("live=")
    if not (is_frequent and "HTTP_HX_REQUEST" in request.environ) or device != _sent():
        response.set_cookie(
            NAME,
            device,
            max_age=LIFETIME,
            path=request.script_root or "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
    return response
