"""The app as the server runs it."""

from pathlib import Path

from flask import Flask

from yahtzee.server import compression, cookie, events, guards, health, logs
from yahtzee.server.settings import database_location
from yahtzee.store.sql.store import open_store
from yahtzee.web.context import Settings
from yahtzee.web.factory import create_app


def create_server_app(database: str | Path | None = None) -> Flask:
    """Raises `Unusable`, with one line to show, if the database cannot be opened."""
    store = open_store(database or database_location())
    app = create_app(store, Settings(), cookie.identify)
    app.config["LAN_URL"] = None
    app.extensions["store"] = store
    for piece in (logs, compression, guards, cookie):
        piece.install(app)
    app.register_blueprint(health.bp)
    app.register_blueprint(events.bp)
    return app
