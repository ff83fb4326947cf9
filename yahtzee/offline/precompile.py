"""Compiling the app once on the phone, so that later starts skip it.

Bytecode must come from Pyodide's own Python, which no server has.
"""

import compileall
import io
import py_compile
import zipfile
from collections.abc import Iterator

from flask import Flask
from jinja2 import FileSystemBytecodeCache

from yahtzee import paths
from yahtzee.offline.app import COMPILED_TEMPLATES


def steps(app: Flask) -> Iterator[bytes | None]:
    """Small steps, between which taps are answered. The last gives the compiled app as a zip."""
    COMPILED_TEMPLATES.mkdir(exist_ok=True)
    templates = app.jinja_env.overlay(
        bytecode_cache=FileSystemBytecodeCache(str(COMPILED_TEMPLATES)), cache_size=0
    )
    app.jinja_env.bytecode_cache = templates.bytecode_cache
    for name in templates.list_templates():
        templates.get_template(name)
        yield None
    trusted = py_compile.PycInvalidationMode.UNCHECKED_HASH
    for source in list(paths.PACKAGE.rglob("*.py")):
        compileall.compile_file(source, quiet=2, legacy=True, invalidation_mode=trusted)
        yield None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in paths.ROOT.rglob("*"):
            if file.is_file() and file.suffix not in (".py", ".bin"):
                name = file.relative_to(paths.ROOT).as_posix()
                archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    yield packed.getvalue()
