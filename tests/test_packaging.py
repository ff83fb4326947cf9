"""The app works when it is installed away from the checkout."""

import json
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.support.processes import Server
from yahtzee import paths
from yahtzee.rules import RULES

ROOT = Path(__file__).parent.parent
LINKED = re.compile(r'<(?:link|script)\b[^>]*?\b(?:href|src)="([^"]+)"')
IMPORTED = re.compile(r'\b(?:from|import)[ (]*"(\.{1,2}/[^"]+)"')


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


def wheel(folder):
    """Built from the source distribution, which must therefore be complete too."""
    uv("build", ROOT, "--python", sys.executable, "--out-dir", folder)
    [built] = folder.glob("*.whl")
    return built


def fetch(url, data=None):
    """The body of the answer. Any status but success raises."""
    body = None if data is None else json.dumps(data).encode()
    request = Request(url, body, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
        return answer.read()


def load(page):
    """Fetch a page with all that it links and imports, and return their addresses."""
    waiting = [urljoin(page, link) for link in LINKED.findall(fetch(page).decode())]
    loaded = set()
    while waiting:
        if (url := waiting.pop()) in loaded:
            continue
        loaded.add(url)
        body, path = fetch(url), url.partition("?")[0]
        if path.endswith(".js"):
            waiting += [urljoin(url, link) for link in IMPORTED.findall(body.decode())]
        elif path.endswith("manifest.json"):
            waiting += [urljoin(url, icon["src"]) for icon in json.loads(body)["icons"]]
    return {url.partition("?")[0] for url in loaded}


def play_a_game(url):
    record = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}]}
    game = json.loads(fetch(f"{url}/api/games", record))
    moves = f"{url}/api/games/{game['id']}/moves"
    for box in RULES["classic"].boxes:
        fetch(moves, {"type": "roll", "player": 0})
        game = json.loads(fetch(moves, {"type": "score", "player": 0, "box": box.id}))
    return game


@pytest.mark.slow
def test_an_installed_copy_serves_its_pages_and_plays_a_game(tmp_path):
    venv = tmp_path / "venv"
    pins = ROOT / "requirements-dev.txt"
    uv("venv", venv, "--python", sys.executable)
    uv("pip", "install", wheel(tmp_path / "dist"), "--python", venv, "--constraints", pins)
    command = (venv / ("Scripts" if os.name == "nt" else "bin") / "yahtzee", "serve")

    with Server(tmp_path / "games.sqlite3", {"PYTHONPATH": ""}, command=command) as server:
        game = play_a_game(server.url)
        loaded = load(f"{server.url}/") | load(urljoin(server.url, game["url"]))
        licences = fetch(f"{server.url}/licenses.txt").decode()

    assert (game["finished"], game["winners"]) == (True, [0])
    assert "Mozilla Public License Version 2.0" in licences
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in licences
    for ending in (".css", "/vendor/htmx.js", "/manifest.json", "/icon-512.png"):
        assert any(url.endswith(ending) for url in loaded), ending


def test_phones_get_the_tested_flask_from_every_build():
    with zipfile.ZipFile(paths.RUNTIME / "python_stdlib.zip") as archive:
        found = re.findall(r"^(\w+)-([\w.]+)\.dist-info/", "\n".join(archive.namelist()), re.M)
    on_phones = {f"{name.lower()}=={version}" for name, version in found}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert any(pin.startswith("flask==") for pin in on_phones)
    assert on_phones <= set(project["build-system"]["requires"])
    assert on_phones <= set((ROOT / "requirements-dev.txt").read_text("utf-8").splitlines())


def test_the_licences_name_the_versions_that_phones_get(client):
    pyodide = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    python = json.loads((paths.RUNTIME / "pyodide-lock.json").read_bytes())["info"]["python"]
    licences = client.get("/licenses.txt").text
    assert f"Pyodide {pyodide}," in licences
    assert f"CPython {python}," in licences
