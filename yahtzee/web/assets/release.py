"""What a phone installs: the service worker, the shell that it opens, and the engine."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, TypedDict

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    render_template,
    send_file,
    url_for,
)
from markupsafe import Markup

from yahtzee import downloads, paths
from yahtzee.game import names
from yahtzee.store.profile import Profile
from yahtzee.web import languages
from yahtzee.web.assets import serving
from yahtzee.web.context import context
from yahtzee.web.i18n import using_profile
from yahtzee.web.responses import render_page

bp = Blueprint("release", __name__)

RUNTIME_FILES = {
    "pyodide.mjs": "text/javascript",
    "pyodide.asm.mjs": "text/javascript",
    "pyodide.asm.wasm.gz": "application/gzip",  # packed by us, since not every host would
    "pyodide-lock.json": "application/json",
    "python_stdlib.zip": "application/zip",
    "babel.zip": "application/zip",
}
APP_FILE = "app.zip"
PIECE_BYTES = 256 * 1024
_SERVER_ONLY = ("cli/", "server/", "store/sql/", "shipped/", "coach/training/")


class Download(TypedDict):
    """A large file, which a phone fetches in pieces so that a broken download can go on."""

    url: str  # where the phone keeps the whole
    type: str
    gzipped: bool  # whether the joined pieces are to be unpacked
    pieces: list[str]  # each named after its SHA-256


class Release(NamedTuple):
    """All that makes up this version on a phone."""

    version: str
    site: bool
    shell: str
    files: list[str]
    pages: list[str]  # the first segment of each of the app's addresses
    runtime_version: str
    runtime: list[Download]
    app: Download
    tables: list[Download]  # fetched only when wanted


def runtime_url(name: str) -> str:
    return url_for("release.runtime", version=context().settings.runtime_version, name=name)


@cache
def bundle() -> bytes:
    """The app as the engine unpacks it. Cached, so that all its pieces come from one zip."""
    found = (file for end in ("py", "json") for file in paths.PACKAGE.rglob(f"*.{end}"))
    code = {file.relative_to(paths.PACKAGE).as_posix(): file for file in found}
    files = {
        f"yahtzee/{name}": file.read_bytes()
        for name, file in code.items()
        if not name.startswith(_SERVER_ONLY)
    }
    for file in paths.TEMPLATES.rglob("*.html"):
        files[file.relative_to(paths.ROOT).as_posix()] = file.read_bytes()
    for language in languages.packs().values():
        folder = f"yahtzee/translations/{language}"
        files[f"{folder}/{languages.NAME_FILE}"] = languages.name(language).encode()
        files[f"{folder}/{names.BLANK_FILE}"] = names.blank_in(language).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


@bp.get("/engine/<version>/<name>")
def runtime(version: str, name: str) -> Response:
    if version != context().settings.runtime_version or name not in RUNTIME_FILES:
        abort(404)
    if name.endswith(".mjs"):
        return serving.send(paths.RUNTIME / name, serving.FOR_GOOD)
    response = send_file(paths.RUNTIME / name, RUNTIME_FILES[name])
    response.headers["Cache-Control"] = serving.FOR_GOOD
    return response


@bp.get("/assets/<version>/app.zip")
def app(version: str) -> Response:
    serving.check(version)
    return Response(bundle(), 200, {"Cache-Control": serving.FOR_GOOD}, "application/zip")


def _tables() -> dict[str, Callable[[], bytes]]:
    """What a phone fetches only when it needs it: for the coach, for workbooks, and a language."""
    found = (*sorted(downloads.FOLDER.glob("*.bin")), *paths.RUNTIME.glob("*.bin"))
    packs = {name: partial(languages.pack, code) for name, code in languages.packs().items()}
    return {**{file.name: file.read_bytes for file in found}, **packs}


@bp.get("/assets/<version>/tables/<name>")
def table(version: str, name: str) -> Response:
    serving.check(version)
    content = (_tables().get(name) or abort(404))()
    return Response(content, 200, {"Cache-Control": serving.FOR_GOOD}, "application/octet-stream")


def _content_to_send(name: str) -> bytes:
    if name == APP_FILE:
        return bundle()
    if name not in RUNTIME_FILES:
        return (_tables().get(name) or abort(404))()
    content = (paths.RUNTIME / name).read_bytes()
    return gzip.compress(content, 6, mtime=0) if name.endswith(".mjs") else content


@cache
def _piece_offsets(name: str) -> list[tuple[str, int]]:
    """Each piece's SHA-256, and where in the file it starts.

    Cached, because every check for an update lists the pieces of all the large files.
    """
    content = _content_to_send(name)
    return [
        (hashlib.sha256(content[start : start + PIECE_BYTES]).hexdigest(), start)
        for start in range(0, len(content), PIECE_BYTES)
    ]


@bp.get("/engine/pieces/<name>/<digest>.bin")
def piece(name: str, digest: str) -> Response:
    """Pieces have addresses of their own, because not every static host knows `Range`."""
    start = dict(_piece_offsets(name)).get(digest)
    if start is None:
        abort(404)
    content = _content_to_send(name)[start : start + PIECE_BYTES]
    return Response(content, 200, {"Cache-Control": serving.FOR_GOOD}, "application/octet-stream")


def _download(url: str, content_type: str) -> Download:
    name = url.rpartition("/")[2]
    digests = [digest for digest, _ in _piece_offsets(name)]
    return Download(
        url=url,
        type="application/wasm" if name.endswith(".wasm.gz") else content_type,
        gzipped=name.endswith((".mjs", ".gz")),
        pieces=[url_for("release.piece", name=name, digest=digest) for digest in digests],
    )


def release() -> Release:
    settings = context().settings
    tables = [url_for("release.table", version=settings.version, name=name) for name in _tables()]
    return Release(
        version=settings.version,
        site=settings.role == "site",
        shell=url_for("release.shell", version=settings.version),
        files=[serving.asset_url(path) for path in serving.files() if not path.endswith(".png")],
        pages=sorted({rule.rule.split("/")[1] for rule in current_app.url_map.iter_rules()}),
        runtime_version=settings.runtime_version,
        runtime=[_download(runtime_url(name), kind) for name, kind in RUNTIME_FILES.items()],
        app=_download(url_for("release.app", version=settings.version), "application/zip"),
        tables=[_download(url, "application/octet-stream") for url in tables],
    )


@bp.get("/service-worker.js")
def service_worker() -> Response:
    facts = json.dumps(release()._asdict())
    script = (paths.BUNDLES / "service-worker.js").read_bytes()
    source = f"const RELEASE = {facts};\n".encode() + script
    return Response(source, 200, {"Cache-Control": "no-cache"}, "text/javascript")


@bp.get("/assets/<version>/shell.html")
def shell(version: str) -> Response:
    """The same for every device, so it holds its few messages in all languages."""
    serving.check(version)
    messages = {}
    for code in reversed(languages.codes()):
        with using_profile(Profile(language=code)):
            messages[code] = Markup(render_template("offline/shell_messages.html"))
    with using_profile(Profile(language="en")):
        return render_page("offline/shell.html", messages=messages)
