"""The app as the server runs it."""

from pathlib import Path

from flask import Flask

from yahtzee.server import (
    compression,
    cookie,
    events,
    guards,
    health,
    logs,
    openapi,
    proxies,
    rates,
    settings,
)
from yahtzee.store.sql.store import open_store
from yahtzee.web.context import Settings
from yahtzee.web.factory import create_app


def create_server_app(database: str | Path | None = None) -> Flask:
    """Raises `BadSetting` or `Unusable`, with one line to show."""
    limited, trusted = settings.limits_rates(), settings.trusted_proxies()
    store = open_store(database or settings.database_location())
    app = create_app(store, Settings(), cookie.identify)
    app.config["LAN_URL"] = None
    app.extensions["store"] = store
    for piece in (logs, compression, guards, cookie):
        piece.install(app)
    if limited:
        rates.install(app)  # after the guards, so that another site cannot use up a visitor's share
    proxies.install(app, trusted)
    for topic in (health, events, openapi):
        app.register_blueprint(topic.bp)
    return app
