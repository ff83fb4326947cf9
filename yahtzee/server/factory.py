"""The app as the server runs it."""

from pathlib import Path

from flask import Flask

from yahtzee.server import events, health, openapi, settings
from yahtzee.server.middleware import compression, cookie, guards, logs, proxies, rates
from yahtzee.store.sql.store import open_store
from yahtzee.web.context import Settings
from yahtzee.web.factory import create_app


def create_server_app(database: str | Path | None = None, *, on_gevent: bool = False) -> Flask:
    """Raises `BadSetting` or `Unusable`, with one line to show."""
    limited, trusted = settings.rate_limits_on(), settings.trusted_proxies()
    store = open_store(database or settings.database_location())
    if on_gevent:  # any other server gives each request a thread already
        from yahtzee.server import long_jobs

        app = create_app(long_jobs.SharedStore(store), Settings(), cookie.identify)
        long_jobs.install(app)
    else:
        app = create_app(store, Settings(), cookie.identify)
    app.config["LAN_URL"] = None
    app.extensions["store"] = store
    for middleware in (logs, compression, guards, cookie):
        middleware.install(app)
    if limited:
        rates.install(app)  # after the guards, so that another site cannot use up a visitor's share
    proxies.install(app, trusted)
    for module in (health, events, openapi):
        app.register_blueprint(module.bp)
    return app
