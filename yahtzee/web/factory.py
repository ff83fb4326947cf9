"""The app factory."""

from collections.abc import Callable

from flask import Flask
from flask_babel import Babel

from yahtzee import paths
from yahtzee.store.games import Games
from yahtzee.store.protocol import Store
from yahtzee.web import api, card, failures
from yahtzee.web.context import Context, Settings

FORM_BYTES = 256 * 1024


def create_app(store: Store, settings: Settings, identify: Callable[[], str | None]) -> Flask:
    """`identify` tells which device sent the current request."""
    app = Flask("yahtzee", static_folder=None, template_folder=paths.TEMPLATES)
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES
    app.extensions["yahtzee"] = Context(store, settings, identify, Games(store))
    Babel(app)
    failures.install(app)
    for topic in (api, card):
        app.register_blueprint(topic.bp)
    return app
