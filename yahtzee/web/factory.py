"""The app factory. The server and the phone's engine both start here."""

from collections.abc import Callable

from flask import Flask, Response

from yahtzee import paths
from yahtzee.store.games import Games
from yahtzee.store.history import Histories
from yahtzee.store.protocol import Store
from yahtzee.web import errors, templating, traits
from yahtzee.web.api import games, sync
from yahtzee.web.api import rules as rules_api
from yahtzee.web.assets import release, serving
from yahtzee.web.context import Context, Settings
from yahtzee.web.views import dice, house_rules, new_game, rules
from yahtzee.web.views import settings as settings_views
from yahtzee.web.views.coaching import coach, practice, review
from yahtzee.web.views.game import corrections, deleting, dialogs, game_log, play, players, refusals
from yahtzee.web.views.scorebook import backup, evenings, history, imports, past_games, seasons
from yahtzee.web.views.sharing import join, receiving, sending, watch

FORM_BYTES = 256 * 1024
BLUEPRINT_MODULES = (
    backup,
    coach,
    corrections,
    deleting,
    dialogs,
    dice,
    evenings,
    game_log,
    games,
    history,
    house_rules,
    imports,
    join,
    new_game,
    past_games,
    play,
    players,
    practice,
    receiving,
    refusals,
    release,
    review,
    rules,
    seasons,
    sending,
    rules_api,
    serving,
    settings_views,
    sync,
    watch,
)


def create_app(store: Store, settings: Settings, identify: Callable[[], str | None]) -> Flask:
    """`identify` tells which device sent the current request."""
    app = Flask("yahtzee", static_folder=None, template_folder=paths.TEMPLATES)
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES
    app.extensions["yahtzee"] = Context(store, settings, identify, Games(store), Histories(store))
    templating.install(app, settings)
    errors.install(app)
    app.before_request(traits.refuse_without_server)
    for module in BLUEPRINT_MODULES:
        app.register_blueprint(module.bp)

    @app.after_request
    def add_version_header(response: Response) -> Response:
        """A phone tells the app's own answers from a proxy's or a hotel's by this header."""
        response.headers["Yahtzee-Version"] = settings.version
        return response

    return app
