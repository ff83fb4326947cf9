"""Files that a phone fetches when it first needs them: tables, languages, the reader of workbooks.

Code that lacks one reports it. The engine passes the names to the scripts, which fetch the files
and ask again.
"""

import sys
from pathlib import Path

from yahtzee import paths

FOLDER = paths.PACKAGE / "coach" / "values" / "tables"  # on a server it holds only these

_missing: set[str] = set()


def find(name: str) -> Path | None:
    """The file, or None after reporting it as missing."""
    if (FOLDER / name).is_file():
        return FOLDER / name
    report_missing(name)
    return None


def report_missing(name: str) -> None:
    _missing.add(name)


def take_missing() -> list[str]:
    """The names reported since the last call."""
    names = sorted(_missing)
    _missing.clear()
    return names


def save(name: str, content: bytes | memoryview) -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / name).write_bytes(content)
    if name == paths.WORKBOOK_READER.name:
        sys.path.append(str(FOLDER / name))
