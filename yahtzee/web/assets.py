"""Static files, the manifest, the service worker and the shell that it opens."""

import gzip
import json
import mimetypes
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, request, url_for

from yahtzee import paths
from yahtzee.web import pages
from yahtzee.web.context import context

bp = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"
# Windows takes these from its registry, where they are sometimes wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_IMPORT = re.compile(r'@import "([\w-]+\.css)" (layer\(\w+\));')
_WORKER = "js/service-worker.js"


@cache
def files() -> dict[str, Path]:
    """The files that pages load, by their path under static/."""
    found = (file for end in ("js", "png", "svg") for file in paths.STATIC.rglob(f"*.{end}"))
    listed = {file.relative_to(paths.STATIC).as_posix(): file for file in sorted(found)}
    del listed[_WORKER]
    return {**listed, "css/app.css": paths.STATIC / "css" / "app.css"}


@cache
def content(path: str) -> bytes:
    """A static file. The stylesheet has its imports written out, to load in one request."""
    file = files()[path]
    if file.suffix != ".css":
        return file.read_bytes()

    def imported(found: re.Match[str]) -> str:
        layer = found[2].removeprefix("layer(").removesuffix(")")
        return f"@layer {layer} {{{file.with_name(found[1]).read_text('utf-8')}}}"

    return _IMPORT.sub(imported, file.read_text("utf-8")).encode()


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(content(path), mtime=0)


def _send(path: str, cache_control: str) -> Response:
    if path not in files():
        abort(404)
    kind = _TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
    headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
    if kind != "image/png" and request.accept_encodings["gzip"]:
        return Response(_compressed(path), 200, {**headers, "Content-Encoding": "gzip"}, kind)
    return Response(content(path), 200, headers, kind)


@bp.get("/assets/<version>/<path:path>")
def versioned(version: str, path: str) -> Response:
    # Today's file under an earlier version's address would mix two versions in one page.
    if version != context().settings.version:
        abort(404)
    return _send(path, FOR_GOOD)


@bp.get("/static/<path:path>")
def static(path: str) -> Response:
    """The lasting addresses that the manifest names."""
    return _send(path, "public, max-age=86400")


@bp.get("/manifest.json")
def manifest() -> Response:
    return Response(paths.MANIFEST.read_bytes(), mimetype="application/manifest+json")


@bp.get("/service-worker.js")
def service_worker() -> Response:
    kept = [path for path in files() if not path.endswith(".png")]
    release = {
        "version": context().settings.version,
        "shell": url_for("assets.shell"),
        "files": [pages.asset(path) for path in kept],
    }
    source = (
        f"const RELEASE = {json.dumps(release)};\n{(paths.STATIC / _WORKER).read_text('utf-8')}"
    )
    return Response(source, 200, {"Cache-Control": "no-cache"}, "text/javascript")


@bp.get("/shell")
def shell() -> Response:
    return pages.page("shell.html")
