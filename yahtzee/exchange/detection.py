"""Telling a backup from a spreadsheet or another app's export, by content and not by name."""

import json
import re
import zipfile
from typing import IO

from yahtzee import limits
from yahtzee.exchange import archives

_SPREADSHEET_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml", "Index/Document.iwa"}
_OPENING_BYTES = 4096
_JSON = re.compile(r'\A[\s\ufeff]*(?:\Z|[{]|\[\s*[\[{"\]\d]|```|//|/\*)')


def is_ours(file: IO[bytes]) -> bool:
    """Also for a damaged backup, whose own reader names the fault best."""
    try:
        if archives.is_zip(file):
            with zipfile.ZipFile(file) as archive:
                return not _SPREADSHEET_PARTS.intersection(archive.namelist())
        opening = file.read(_OPENING_BYTES)
        encoding = json.detect_encoding(opening)
        text = opening.decode(encoding, "replace")
        if not _JSON.match(text):
            return False
        if re.search(r'"format"\s*:', text):
            return True
        text = (opening + file.read(limits.IMPORT_BYTES)).decode(encoding, "replace")
        return not re.search(r'"plays"\s*:', text, re.IGNORECASE)
    except archives.UNREADABLE:
        return True
    finally:
        file.seek(0)
