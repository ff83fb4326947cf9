"""The cookie that names a device."""

import re
from datetime import timedelta

from flask import Flask, Response, g, request

from yahtzee import ids

NAME = "yahtzee_device"
LIFETIME = timedelta(days=400)  # the most that browsers allow
_DEVICE_ID = re.compile(r"[A-Za-z0-9_-]{22}")
# Programs need no cookie, and a cached file must not hand one device's id to another.
_COOKIELESS = ("/api/", "/assets/", "/static/", "/manifest.json", "/service-worker.js")


def install(app: Flask) -> None:
    app.after_request(_set_cookie)


def identify() -> str | None:
    """The id in the cookie, or a new one. A program on the API gets none."""
    return _sent() or (None if request.path.startswith("/api/") else ids.fresh())


def _sent() -> str | None:
    return next(filter(_DEVICE_ID.fullmatch, request.cookies.getlist(NAME)), None)


def _set_cookie(response: Response) -> Response:
    device = g.get("device")
    if not device or request.path.startswith(_COOKIELESS):
        return response
    is_update = "HX-Request" in request.headers and (
        request.method != "GET" or "live" in request.args
    )
    if device != _sent() or not is_update:  # pages renew the cookie; taps and updates need not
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
