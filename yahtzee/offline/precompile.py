"""Compiling the app once on the phone, so that later starts skip it.

Bytecode must come from Pyodide's own Python, which no server has.
"""

import compileall
import json
from collections.abc import Iterator
from importlib.util import cache_from_source
from pathlib import Path

from flask import Flask
from jinja2 import FileSystemBytecodeCache

from yahtzee import paths
from yahtzee.offline.app import COMPILED_TEMPLATES, ROUTES


def routes_json(app: Flask) -> str:
    routes = []
    for rule in app.url_map.iter_rules():
        if view := app.view_functions.get(rule.endpoint):
            name = f"{view.__module__}:{view.__name__}"
            routes.append((rule.rule, rule.endpoint, sorted(rule.methods or ()), name))
    return json.dumps(routes)


def steps(app: Flask) -> Iterator[bytes | None]:
    """Small steps, between which taps are answered. The last gives the compiled files, packed."""
    COMPILED_TEMPLATES.mkdir(exist_ok=True)
    ROUTES.write_text(routes_json(app))
    templates = app.jinja_env.overlay(
        bytecode_cache=FileSystemBytecodeCache(str(COMPILED_TEMPLATES)), cache_size=0
    )
    app.jinja_env.bytecode_cache = templates.bytecode_cache
    for name in templates.list_templates():
        templates.get_template(name)
        yield None
    files = [
        file for file in paths.ROOT.rglob("*") if file.is_file() and "__pycache__" not in file.parts
    ]
    kept = {str(file): file.read_bytes() for file in files if file.suffix not in (".py", ".bin")}
    for source in (file for file in files if file.suffix == ".py"):
        compileall.compile_file(source, quiet=2)  # unless importing it has done that
        # In the source's own place, bytecode is used without the source.
        kept[f"{source}c"] = Path(cache_from_source(str(source))).read_bytes()
        yield None
    sizes = json.dumps([(path, len(content)) for path, content in kept.items()])
    yield b"".join([sizes.encode(), b"\n", *kept.values()])
