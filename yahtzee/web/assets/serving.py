"""Static files and the manifest."""

import gzip
from pathlib import Path

from flask import Blueprint, Response, abort, request, url_for

from yahtzee import paths
from yahtzee.web.context import context

bp = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"
_BUNDLES = {
    "js/main.js": paths.BUNDLES / "main.js",
    "js/offline/engine-worker.js": paths.BUNDLES / "engine-worker.js",
    "js/offline/head-start.js": paths.BUNDLES / "head-start.js",
    "js/sending/codes.js": paths.BUNDLES / "codes.js",
    "css/app.css": paths.BUNDLES / "app.css",
}
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


def files() -> dict[str, Path]:
    """The files that pages load, by their address under /static/."""
    patterns = ("icons/*.png", "icons/*.svg", "vendor/*.js")
    found = sorted(file for pattern in patterns for file in paths.STATIC.glob(pattern))
    return _BUNDLES | {file.relative_to(paths.STATIC).as_posix(): file for file in found}


def send(file: Path, cache_control: str) -> Response:
    content, content_type = file.read_bytes(), _TYPES[file.suffix]
    headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
    if content_type != "image/png" and request.accept_encodings["gzip"]:
        content = gzip.compress(content, 6, mtime=0)
        headers["Content-Encoding"] = "gzip"
    return Response(content, 200, headers, content_type)


def asset_url(path: str) -> str:
    return url_for("assets.versioned", version=context().settings.version, path=path)


def check(version: str) -> None:
    """Refuse another version's address, so that a page never mixes files of two versions."""
    if version != context().settings.version:
        abort(404)


@bp.get("/assets/<version>/<path:path>")
def versioned(version: str, path: str) -> Response:
    check(version)
    return send(files().get(path) or abort(404), FOR_GOOD)


@bp.get("/static/<path:path>")
def static(path: str) -> Response:
    """Addresses without a version, for the icons that the manifest names."""
    return send(files().get(path) or abort(404), "public, max-age=86400")


@bp.get("/manifest.json")
def manifest() -> Response:
    return Response(paths.MANIFEST.read_bytes(), mimetype="application/manifest+json")


@bp.get("/licenses.txt")
def licenses() -> Response:
    """The licences that must travel with the offline engine."""
    names = ("README.txt", "pyodide.txt", "cpython.txt", "qr.txt")
    texts = [(paths.STATIC / "licenses" / name).read_text("utf-8") for name in names]
    return Response("\n\n".join(texts), mimetype="text/plain")
