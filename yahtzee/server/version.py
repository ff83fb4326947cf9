"""Naming what is installed."""

import hashlib
from functools import cache

from yahtzee import paths


@cache
def version() -> str:
    """A digest of the code and of all that pages load, the same wherever they are installed."""
    digest = hashlib.sha256()
    files = [*paths.PACKAGE.rglob("*.py"), *paths.TRANSLATIONS.rglob("*.po"), paths.MANIFEST]
    files += [*paths.TEMPLATES.rglob("*"), *paths.STATIC.rglob("*")]
    for path in sorted(files):
        if path.is_file():
            with path.open("rb") as file:
                digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
