"""Answering a page's request from the device's own copies."""

import io
import json
import sys
from dataclasses import replace
from typing import Any, Literal
from urllib.parse import unquote, urljoin, urlsplit

from flask import Flask, Response
from jinja2 import FileSystemBytecodeCache
from werkzeug.utils import import_string

from yahtzee import downloads, paths
from yahtzee.store.games import Games
from yahtzee.store.memory import DEVICE, MemoryStore, NotLoaded
from yahtzee.web.context import Settings
from yahtzee.web.factory import ALL_VIEWS, create_app

COMPILED_TEMPLATES = paths.ROOT / "compiled"
ROUTES = COMPILED_TEMPLATES / "routes.json"  # each one's address, endpoint, methods and view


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
        self._lent: dict[str, list[str]] = {}
        settings = Settings(version, runtime, role)
        self._views: dict[str, str] = {}  # by endpoint; each is imported when it is first asked for
        is_compiled = ROUTES.is_file()
        self.app = create_engine_app(self._store, settings, () if is_compiled else ALL_VIEWS)
        if is_compiled:
            self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
            for address, endpoint, methods, view in json.loads(ROUTES.read_bytes()):
                self.app.add_url_rule(address, endpoint, methods=methods)
                self._views[endpoint] = view

    def lend(self, games: str) -> None:
        """Take pairs of a game's id and its moves, for the request at hand."""
        self._lent.update(json.loads(games))

    def unlend(self) -> None:
        """Ahead of a new request, since another tab may have changed those games."""
        self._lent.clear()

    def answer(self, asked: str, body: bytes | memoryview, afresh: bool) -> tuple[str, bytes]:
        """Take what changed in storage and a request; give the answer and what to store.

        If it needs the moves of a game that was not lent, nothing is done but to say so.
        """
        request: dict[str, Any] = json.loads(asked)
        if afresh:
            self._store.clear()
            self.app.extensions["yahtzee"].histories.forget(DEVICE)
        if request["changed"]:
            self._forget_replayed()  # after a clash a game may keep its length and its last move
        self._store.load(request["changed"])
        self._store.lend_moves(self._lent)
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
        # Werkzeug's way of calling an app would import its test client.
        with self.app.request_context(environ) as context:
            if (endpoint := context.request.endpoint) in self._views:
                self.app.view_functions[endpoint] = import_string(self._views[endpoint])
            try:
                return self.app.full_dispatch_request()
            except NotLoaded:
                raise
            except Exception as error:
                return self.app.handle_exception(error)
