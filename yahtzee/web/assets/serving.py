"""Static files and the manifest."""

import gzip
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, request, url_for

from yahtzee import paths
from yahtzee.web.assets import bundler
from yahtzee.web.context import context

bp = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"
WORKER = paths.STATIC / "js" / "service-worker.js"
_MAIN = paths.STATIC / "js" / "main.js"
_ENGINE_WORKER = paths.STATIC / "js" / "offline" / "engine-worker.js"
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_IMPORT = re.compile(r'@import "([\w-]+\.css)" layer\((\w+)\);')
# Whole lines only, and our own files hold no string that runs over a line's end.
_COMMENT_OR_INDENT = re.compile(r"^(?: *//.*\n| */\*(?:(?!\*/)[\s\S])*\*/\n| +)", re.MULTILINE)


@cache
def files() -> dict[str, Path]:
    """The files that pages load, by their path under static/."""
    patterns = ("css/app.css", "vendor/*.js", "**/*.png", "**/*.svg")
    found = sorted(file for pattern in patterns for file in paths.STATIC.glob(pattern))
    listed = [_MAIN, _ENGINE_WORKER, *found]
    return {file.relative_to(paths.STATIC).as_posix(): file for file in listed}


def content(file: Path) -> bytes:
    """Our scripts and styles go without their comments, and with their imports written out."""
    if file.suffix not in (".js", ".css") or file.is_relative_to(paths.STATIC / "vendor"):
        return file.read_bytes()

    def imported(found: re.Match[str]) -> str:
        return f"@layer {found[2]} {{\n{file.with_name(found[1]).read_text('utf-8')}}}"

    def bare(file: Path) -> str:
        return _COMMENT_OR_INDENT.sub("", _IMPORT.sub(imported, file.read_text("utf-8")))

    return (bundler.join(file, bare) if file == _MAIN else bare(file)).encode()


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(content(file), mtime=0)


def send(file: Path, cache_control: str) -> Response:
    kind, headers = _TYPES[file.suffix], {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
    if kind != "image/png" and request.accept_encodings["gzip"]:
        return Response(_compressed(file), 200, {**headers, "Content-Encoding": "gzip"}, kind)
    return Response(content(file), 200, headers, kind)


def asset_url(path: str) -> str:
    return url_for("assets.versioned", version=context().settings.version, path=path)


def check(version: str) -> None:
    """Today's file under an earlier version's address would mix two versions in one page."""
    if version != context().settings.version:
        abort(404)


@bp.get("/assets/<version>/<path:path>")
def versioned(version: str, path: str) -> Response:
    check(version)
    return send(files().get(path) or abort(404), FOR_GOOD)


@bp.get("/static/<path:path>")
def static(path: str) -> Response:
    """The lasting addresses that the manifest names."""
    return send(files().get(path) or abort(404), "public, max-age=86400")


@bp.get("/manifest.json")
def manifest() -> Response:
    return Response(paths.MANIFEST.read_bytes(), mimetype="application/manifest+json")


@bp.get("/licenses.txt")
def licenses() -> Response:
    """The licences that must travel with the offline engine."""
    names = ("README.txt", "pyodide.txt", "cpython.txt")
    texts = [(paths.STATIC / "licenses" / name).read_text("utf-8") for name in names]
    return Response("\n\n".join(texts), mimetype="text/plain")
