"""Where the templates, the static files and the manifest are."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
TEMPLATES = ROOT / "templates"
STATIC = ROOT / "static"
MANIFEST = ROOT / "manifest.json"
BUNDLES = STATIC / "build"  # written by scripts/bundle.py
RUNTIME = STATIC / "vendor" / "pyodide"
WORKBOOK_READER = RUNTIME / "workbooks.bin"  # openpyxl, zipped for the engine
TRANSLATIONS = PACKAGE / "translations"


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:12]


@cache
def version() -> str:
    """Changes whenever anything that a browser keeps of the app changes."""
    kinds = {
        PACKAGE: ("py", "json", "po", "bin"),
        TEMPLATES: ("html",),
        BUNDLES: ("css", "js"),
        STATIC / "vendor": ("js",),
        STATIC: ("png", "svg", "txt"),
    }
    return fingerprint(
        file for folder, ends in kinds.items() for end in ends for file in folder.rglob(f"*.{end}")
    )


def runtime_version() -> str:
    """Separate from the app's version, so that an update does not download Python again."""
    return (RUNTIME / "version.txt").read_text("ascii")
