"""Trusting X-Forwarded-* headers, from the configured proxies only."""

import ipaddress
from collections.abc import Iterable, Sequence
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from yahtzee.server.settings import Network


def install(app: Flask, proxies: Sequence[Network]) -> None:
    if proxies:
        app.wsgi_app = _proxy_aware(proxies, app.wsgi_app)  # type: ignore[method-assign,assignment]


def _proxy_aware(proxies: Sequence[Network], direct: WSGIApplication) -> WSGIApplication:
    forwarded = ProxyFix(direct, x_for=0, x_proto=1, x_host=1, x_prefix=1)

    def is_proxy(address: str) -> bool:
        try:
            found = ipaddress.ip_address(address)
        except ValueError:
            return False
        found = getattr(found, "ipv4_mapped", None) or found
        return any(found in network for network in proxies)

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not is_proxy(environ.get("REMOTE_ADDR", "")):
            return direct(environ, start_response)
        # Each proxy appends its client's address. The last untrusted one is the visitor, who
        # could have made up any before it.
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
        while hops and is_proxy(environ["REMOTE_ADDR"]):
            environ["REMOTE_ADDR"] = hops.pop()
        return forwarded(environ, start_response)

    return application
