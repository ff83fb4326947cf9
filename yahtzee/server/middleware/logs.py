"""Logging a failure without its ids, since anyone who has a game's id can keep score in it."""

import traceback
from typing import Any

from flask import Flask, current_app, g, request

_SHORTEST_SECRET = 4  # hiding a seat's number would also hide line numbers


def install(app: Flask) -> None:
    app.log_exception = _log_exception  # type: ignore[method-assign]  # Flask's own logs the path


def _log_exception(exc_info: Any) -> None:
    report = "".join(traceback.format_exception(*exc_info))
    given = [*(request.view_args or {}).values(), *request.args.values()]
    for secret in map(str, [*given, *request.cookies.values(), g.get("device", "")]):
        if len(secret) >= _SHORTEST_SECRET:
            report = report.replace(secret, "<hidden>")
    current_app.logger.error("%s %s failed\n%s", request.method, request.url_rule, report.rstrip())
