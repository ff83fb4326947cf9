"""What a phone installs: the service worker, the shell that it opens, and the engine."""

import io
import json
import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, send_file, url_for

from yahtzee import paths
from yahtzee.coach import files as coach_files
from yahtzee.store.profile import Profile
from yahtzee.web import assets, pages
from yahtzee.web.context import context
from yahtzee.web.language import LANGUAGES, reading_as

bp = Blueprint("offline", __name__)

RUNTIME_FILES = {
    "pyodide.mjs": "text/javascript",
    "pyodide.asm.mjs": "text/javascript",
    "pyodide.asm.wasm.gz": "application/gzip",  # packed by us, since not every host would
    "pyodide-lock.json": "application/json",
    "python_stdlib.zip": "application/zip",
    "babel.zip": "application/zip",
}
_SERVER_ONLY = (
    "cli/",
    "server/",
    "store/sql/",
    "shipped/",
    "coach/build",
    "coach/outcomes",
    "coach/solver",
)


class Release(NamedTuple):
    """All that makes up this version on a phone. The engine's files come with their sizes."""

    version: str
    site: bool
    shell: str
    files: list[str]
    runtime_version: str
    runtime: dict[str, int]
    app: dict[str, int]
    optional: list[str]  # fetched only when wanted


def runtime_url(name: str) -> str:
    return url_for("offline.runtime", version=context().settings.runtime_version, name=name)


@cache
def bundle() -> bytes:
    """The app itself, as the engine unpacks it."""
    found = (file for end in ("py", "mo") for file in paths.PACKAGE.rglob(f"*.{end}"))
    code = {file.relative_to(paths.PACKAGE).as_posix(): file for file in found}
    files: dict[str, Path] = {
        f"yahtzee/{name}": file for name, file in code.items() if not name.startswith(_SERVER_ONLY)
    }
    for file in paths.TEMPLATES.rglob("*.html"):
        files[file.relative_to(paths.ROOT).as_posix()] = file
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, file in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


@bp.get("/engine/<version>/<name>")
def runtime(version: str, name: str) -> Response:
    if version != context().settings.runtime_version or name not in RUNTIME_FILES:
        abort(404)
    if name.endswith(".mjs"):
        return assets.send(paths.RUNTIME / name, assets.FOR_GOOD)
    response = send_file(paths.RUNTIME / name, RUNTIME_FILES[name])
    response.headers["Cache-Control"] = assets.FOR_GOOD
    return response


@bp.get("/assets/<version>/app.zip")
def app(version: str) -> Response:
    assets.check(version)
    return Response(bundle(), 200, {"Cache-Control": assets.FOR_GOOD}, "application/zip")


def _tables() -> dict[str, Path]:
    return {file.name: file for file in sorted(coach_files.FOLDER.glob("*.bin"))}


@bp.get("/assets/<version>/tables/<name>")
def table(version: str, name: str) -> Response:
    assets.check(version)
    response = send_file(_tables().get(name) or abort(404), "application/octet-stream")
    response.headers["Cache-Control"] = assets.FOR_GOOD
    return response


def release() -> Release:
    settings = context().settings
    return Release(
        version=settings.version,
        site=settings.role == "site",
        shell=url_for("offline.shell", version=settings.version),
        files=[pages.asset(path) for path in assets.files() if not path.endswith(".png")],
        runtime_version=settings.runtime_version,
        runtime={
            runtime_url(name): (paths.RUNTIME / name).stat().st_size for name in RUNTIME_FILES
        },
        app={url_for("offline.app", version=settings.version): len(bundle())},
        optional=[
            url_for("offline.table", version=settings.version, name=name) for name in _tables()
        ],
    )


@bp.get("/service-worker.js")
def service_worker() -> Response:
    facts = json.dumps(release()._asdict())
    source = f"const RELEASE = {facts};\n".encode() + assets.content(assets.WORKER)
    return Response(source, 200, {"Cache-Control": "no-cache"}, "text/javascript")


@bp.get("/assets/<version>/shell.html")
def shell(version: str) -> Response:
    """The same for every device, so it holds its few words in all languages."""
    assets.check(version)
    words = {}
    for code in reversed(LANGUAGES):
        with reading_as(Profile(language=code)):
            words[code] = pages.part("parts/shell.html", "words", context().settings.role)
    with reading_as(Profile(language="en")):
        return pages.page("shell.html", words=words)
