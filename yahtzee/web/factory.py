"""The app factory."""

from collections.abc import Callable

from flask import Flask

from yahtzee import paths
from yahtzee.store.games import Games
from yahtzee.store.protocol import Store
from yahtzee.web import (
    api,
    assets,
    card,
    failures,
    language,
    pages,
    rulebook,
    sheets,
    start,
    telling,
)
from yahtzee.web.context import Context, Settings

FORM_BYTES = 256 * 1024


def create_app(store: Store, settings: Settings, identify: Callable[[], str | None]) -> Flask:
    """`identify` tells which device sent the current request."""
    app = Flask("yahtzee", static_folder=None, template_folder=paths.TEMPLATES)
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES
    app.extensions["yahtzee"] = Context(store, settings, identify, Games(store))
    language.install(app)
    pages.install(app)
    failures.install(app)
    app.jinja_env.globals["telling"] = telling
    for topic in (api, assets, card, rulebook, sheets, start):
        app.register_blueprint(topic.bp)
    return app
