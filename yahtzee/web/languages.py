"""Which languages there are, and their catalogs. Each is a folder in yahtzee/translations.

A phone's engine comes with only their names, and fetches the pack of the one that it speaks.
"""

import io
import zipfile
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import babel

from yahtzee import downloads, paths

ENGLISH = "en"
NAME_FILE = "name.txt"  # on a phone, which lacks Babel's data for the other languages
_CATALOG = "messages.mo"
_LOCALE_DATA = Path(babel.__file__).with_name("locale-data")

_catalogs: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}


@cache
def codes() -> tuple[str, ...]:
    """Such as "de" or "pt_BR"."""
    return ENGLISH, *sorted(
        folder.name for folder in paths.TRANSLATIONS.iterdir() if folder.is_dir()
    )


def name(code: str) -> str:
    """In the language itself."""
    if (written := paths.TRANSLATIONS / code / NAME_FILE).is_file():
        return written.read_text("utf-8")
    own = babel.Locale.parse(code).display_name or code
    return own[0].upper() + own[1:]


def best_for(tags: Iterable[str]) -> str:
    """For a browser's tags, its favourite first. de-AT reads German, and pt-PT pt_BR if need be."""
    for tag in tags:
        language, *rest = tag.lower().replace("-", "_").split("_")
        ours = [code for code in codes() if code.partition("_")[0] == language]
        regional = [code for code in ours if code.partition("_")[2].lower() in rest]
        if ours:
            return (regional or ours)[0]
    return ENGLISH


def catalog(code: str) -> NullTranslations | None:
    """None if this phone has yet to fetch it."""
    if code not in _catalogs:
        if (file := _catalog_file(code)).is_file():
            _catalogs[code] = GNUTranslations(io.BytesIO(file.read_bytes()))
        elif fetched := downloads.find(pack_name(code)):
            _install(code, fetched)
    return _catalogs.get(code)


def _catalog_file(code: str) -> Path:
    return paths.TRANSLATIONS / code / "LC_MESSAGES" / _CATALOG


def pack_name(code: str) -> str:
    return f"language-{code}.bin"


def packs() -> dict[str, str]:
    """Each language but English, by the name of its pack."""
    return {pack_name(code): code for code in codes() if code != ENGLISH}


def pack(code: str) -> bytes:
    """A zip of the catalog, and of Babel's data for the language's dates and numbers."""
    locales = {code, code.partition("_")[0]}
    locales |= {babel.core.get_global("parent_exceptions").get(code, code)} - {"root"}
    files = [_catalog_file(code), *(_LOCALE_DATA / f"{locale}.dat" for locale in sorted(locales))]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in filter(Path.is_file, files):
            archive.writestr(zipfile.ZipInfo(file.name), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _install(code: str, packed: Path) -> None:
    with zipfile.ZipFile(packed) as archive:
        archive.extractall(_LOCALE_DATA, [each for each in archive.namelist() if each != _CATALOG])
        _catalogs[code] = GNUTranslations(io.BytesIO(archive.read(_CATALOG)))
