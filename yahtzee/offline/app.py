"""Answering a page's request from the device's own copies."""

import io
import json
import sys
from dataclasses import replace
from typing import Any, Literal
from urllib.parse import unquote, urljoin, urlsplit

from flask import Flask, Response
from jinja2 import FileSystemBytecodeCache

from yahtzee import downloads, paths
from yahtzee.store.games import Games
from yahtzee.store.memory import DEVICE, MemoryStore, NotLoaded
from yahtzee.web.context import Settings
from yahtzee.web.factory import ALL_VIEWS, create_app

COMPILED_TEMPLATES = paths.ROOT / "compiled"
ROUTES = COMPILED_TEMPLATES / "routes.json"  # each one's address, endpoint and methods
CARD_VIEWS = ("views.game", "views.new_game", "views.coaching.coach")


def create_engine_app(
    store: MemoryStore, settings: Settings, views: tuple[str, ...] = ALL_VIEWS
) -> Flask:
    app = create_app(store, settings, lambda: DEVICE, views)
    # The pages name the server's stream, to hear when it is back.
    app.add_url_rule("/games/<game_id>/events", "events.game", build_only=True)
    return app


class Engine:
    def __init__(
        self, root: str, version: str, runtime: str, role: Literal["engine", "site"]
    ) -> None:
        """`root` is the app's path on its host, such as /yahtzee/."""
        self._root = root.rstrip("/")
        self._store = MemoryStore()
        self._settings = Settings(version, runtime, role)
        if not ROUTES.is_file():
            self.app = create_engine_app(self._store, self._settings)
            return
        # Start with the card's views. The others get only their addresses, for links to them.
        self.app = create_engine_app(self._store, self._settings, CARD_VIEWS)
        self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        for address, endpoint, methods in json.loads(ROUTES.read_bytes()):
            if endpoint not in self.app.view_functions:
                self.app.add_url_rule(address, endpoint, methods=methods)

    def _load_all_views(self) -> None:
        """Flask takes no new views once it has answered, so this makes a new app."""
        app = create_engine_app(self._store, self._settings)
        app.jinja_env = self.app.jinja_env
        app.extensions["yahtzee"] = self.app.extensions["yahtzee"]
        self.app = app

    def answer(self, asked: str, body: bytes | memoryview, afresh: bool) -> tuple[str, bytes]:
        """Take what changed in storage and a request; give the answer and what to store.

        If it needs the moves of a game that did not come with it, nothing is done but to say so.
        """
        request: dict[str, Any] = json.loads(asked)
        if afresh:
            self._store.clear()
            self.app.extensions["yahtzee"].histories.forget(DEVICE)
        if request["changed"]:
            self._forget_replayed()  # after a clash a game may keep its length and its last move
        self._store.load(request["changed"])
        self._store.lend_moves(request["moves"])
        try:
            with self._store.writing():
                url, response = self._follow(request, bytes(body))
                content = response.get_data()
        except NotLoaded as lack:
            self._forget_replayed()
            return json.dumps({"needs": lack.game_ids}), b""
        head = {"status": response.status_code, "headers": list(response.headers), "url": url}
        writes, missing = self._store.take_writes(), downloads.take_missing()
        return json.dumps({**head, "writes": writes, "missing": missing}), content

    def _forget_replayed(self) -> None:
        context = self.app.extensions["yahtzee"]
        self.app.extensions["yahtzee"] = replace(context, games=Games(self._store))

    def _follow(self, request: dict[str, Any], body: bytes) -> tuple[str, Response]:
        url, headers = request["url"], request["headers"]
        response = self._call(request["method"], url, headers, body)
        while response.status_code == 303:
            url = urljoin(url, response.headers["Location"])
            response = self._call("GET", url, headers, b"")
        return url, response

    def _call(self, method: str, url: str, headers: dict[str, str], body: bytes) -> Response:
        parts = urlsplit(url)
        environ = {
            **{f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()},
            "REQUEST_METHOD": method,
            "SCRIPT_NAME": unquote(self._root, "latin-1"),
            "PATH_INFO": unquote(parts.path.removeprefix(self._root), "latin-1"),
            "QUERY_STRING": parts.query,
            "SERVER_NAME": "engine",
            "SERVER_PORT": "443",
            "CONTENT_TYPE": headers.get("content-type", ""),
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.url_scheme": "https",
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
        }
        with self.app.request_context(environ) as context:
            endpoint = context.request.endpoint
        if endpoint and endpoint not in self.app.view_functions:
            self._load_all_views()
        # Werkzeug's way of calling an app would import its test client.
        with self.app.request_context(environ):
            try:
                return self.app.full_dispatch_request()
            except NotLoaded:
                raise
            except Exception as error:
                return self.app.handle_exception(error)
