"""The app as static files: the shell and the engine, with no server behind them."""

import shutil
from pathlib import Path

from yahtzee.offline.app import create_engine_app
from yahtzee.store.memory import MemoryStore
from yahtzee.web.assets import release, serving
from yahtzee.web.context import Settings
from yahtzee.web.responses import render_fragment

_BASE = "/base-of-the-site"  # stands for the path, which only the host knows
_VERSIONED = ("assets", "engine")


def may_write(folder: Path) -> bool:
    """Into a folder that is new, empty or an earlier site, or that holds none of our names."""
    ours = ("index.html", "404.html", "manifest.json", "service-worker.js", *_VERSIONED)
    worker = folder / "service-worker.js"
    earlier = worker.is_file() and worker.read_bytes().startswith(b"const RELEASE = ")
    return earlier or not any((folder / name).exists() for name in ours)


def files() -> dict[str, bytes]:
    app = create_engine_app(MemoryStore(), Settings(role="site"))
    with app.test_request_context(base_url=f"https://site{_BASE}"):
        current = release.release()
        inner_pages = [page for page in current.pages if page not in ("", *_VERSIONED)]
        lost = render_fragment("offline/not_found.html", pages=inner_pages).get_data()
    addresses = [current.shell, *current.files]
    for download in (*current.runtime, current.app, *current.tables):
        addresses += [download["url"], *download["pieces"]]
    paths = [address.removeprefix(_BASE) for address in addresses]
    paths += [f"/static/{path}" for path in serving.files() if path.startswith("icons/")]
    client, written = app.test_client(), {"404.html": lost, ".nojekyll": b""}
    for path in (*paths, "/licenses.txt", "/manifest.json", "/service-worker.js"):
        with client.get(path, base_url=f"https://site{_BASE}") as answer:
            if answer.status_code != 200:
                raise RuntimeError(f"{path} answered {answer.status_code}")
            content = answer.get_data()
        is_ours = path.endswith(("shell.html", "service-worker.js"))
        written[path[1:]] = content.replace(f'"{_BASE}/'.encode(), b'"./') if is_ours else content
    # The service worker comes last, so that a phone never learns of a half-written version.
    return {"index.html": written[paths[0][1:]], **written}


def write(folder: Path) -> int:
    """Returns the bytes written."""
    site = files()
    for name in _VERSIONED:
        shutil.rmtree(folder / name, ignore_errors=True)
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sum(map(len, site.values()))
