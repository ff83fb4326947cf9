"""The app factory."""

from collections.abc import Callable

from flask import Flask, Response

from yahtzee import paths
from yahtzee.store.games import Games
from yahtzee.store.protocol import Store
from yahtzee.store.shelves import Shelves
from yahtzee.web import (
    api,
    assets,
    card,
    coach,
    codes,
    data,
    failures,
    guests,
    history,
    offline,
    pages,
    refusals,
    retrospect,
    reviews,
    rulebook,
    sheets,
    start,
    sync,
    table,
    telling,
)
from yahtzee.web import settings as settings_pages
from yahtzee.web.context import Context, Settings
from yahtzee.web.routes import LazyRule
from yahtzee.web.screen import positions

FORM_BYTES = 256 * 1024
TOPICS = (
    api,
    assets,
    card,
    codes,
    data,
    guests,
    history,
    coach,
    reviews,
    offline,
    sync,
    refusals,
    retrospect,
    rulebook,
    settings_pages,
    sheets,
    start,
    table,
)


def create_app(store: Store, settings: Settings, identify: Callable[[], str | None]) -> Flask:
    """`identify` tells which device sent the current request."""
    app = Flask("yahtzee", static_folder=None, template_folder=paths.TEMPLATES)
    app.url_rule_class = LazyRule
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES
    app.extensions["yahtzee"] = Context(store, settings, identify, Games(store), Shelves(store))
    pages.install(app)
    failures.install(app)
    app.jinja_env.globals.update(
        telling=telling, retrospect=retrospect, positions=positions, coach=coach
    )
    for topic in TOPICS:
        app.register_blueprint(topic.bp)

    @app.after_request
    def add_version_header(response: Response) -> Response:
        """A phone tells the app's own answers from a proxy's or a hotel's by this header."""
        response.headers["Yahtzee-Version"] = settings.version
        return response

    return app
