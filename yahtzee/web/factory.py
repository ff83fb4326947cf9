"""The app factory. The server and the phone's engine both start here."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache, partial

from flask import Blueprint, Flask, Response
from werkzeug.routing import Rule

from yahtzee import paths
from yahtzee.store.games import Games
from yahtzee.store.history import Histories
from yahtzee.store.protocol import Store
from yahtzee.web import errors, templating, traits
from yahtzee.web.context import Context, Settings

FORM_BYTES = 256 * 1024
ALL_VIEWS = ("views", "api", "assets")


class LazyRule(Rule):
    """Compiles its URL builder on first use. Compiling them all would slow a phone's start."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        builder = cache(partial(super()._compile_builder, append_unknown))
        return lambda *arguments, **values: builder()(*arguments, **values)


def _blueprints(views: tuple[str, ...]) -> Iterator[Blueprint]:
    """The `bp` of each module in these parts of `yahtzee.web`."""
    for name in views:
        module = importlib.import_module(f"yahtzee.web.{name}")
        if hasattr(module, "bp"):
            yield module.bp
        inner = pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}.")
        yield from _blueprints(tuple(each.name for each in inner))


def create_app(
    store: Store,
    settings: Settings,
    identify: Callable[[], str | None],
    views: tuple[str, ...] = ALL_VIEWS,
) -> Flask:
    """`identify` tells which device sent the current request."""
    app = Flask("yahtzee", static_folder=None, template_folder=paths.TEMPLATES)
    app.url_rule_class = LazyRule
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES
    app.extensions["yahtzee"] = Context(store, settings, identify, Games(store), Histories(store))
    templating.install(app, settings)
    errors.install(app)
    app.before_request(traits.apply_to_request)
    for blueprint in _blueprints(views):
        app.register_blueprint(blueprint)

    @app.after_request
    def add_version_header(response: Response) -> Response:
        """A phone tells the app's own answers from a proxy's or a hotel's by this header."""
        response.headers["Yahtzee-Version"] = settings.version
        return response

    return app
