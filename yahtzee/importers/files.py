"""A file's sheets, with every cell as text. No formula is run."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge

if TYPE_CHECKING:
    from _csv import Reader

ENCODINGS = ("cp1252", "cp1250")  # Windows in western and in central Europe

_SEPARATORS = "\t;,|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # also a workbook with a password
_CROATIAN = re.compile(rb"i\xe6(?![a-z])|gra\xe8")  # "-ić" and "igrač"
_EXCEL_ROWS = 1 << 20


class NoWorkbookReader(Refused):
    """This device has yet to fetch openpyxl."""


class Sheet(NamedTuple):
    name: str
    rows: list[tuple[int, list[str]]]  # those that hold anything, each with its number from 1


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLD_EXCEL))


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding if that is not Unicode."""
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff").rstrip("\x1a"), ""
    encoding = encoding or ("cp1250" if _CROATIAN.search(data) else "cp1252")
    return data.decode(encoding, "replace").rstrip("\x1a"), encoding


def read_text(text: str) -> Sheet:
    if "\0" in text:
        raise Malformed("no_results")
    stated = re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE)
    text = text[stated.end() :] if stated else text
    reader = _reader(text, stated[1] if stated and stated[1] != '"' else _separator(text))
    try:
        return Sheet("", _filled(reader, limits.IMPORT_ROWS))
    except csv.Error:
        raise Malformed("bad_csv", line=reader.line_num) from None


def _reader(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _separator(text: str) -> str:
    """The one that gives most lines the same width. csv.Sniffer is misled by title rows."""

    def evenness(separator: str) -> tuple[int, int]:
        widths = Counter[int]()
        with suppress(csv.Error):
            widths.update(map(len, islice(_reader(text[:50_000], separator), 100)))
        return max(((n, width) for width, n in widths.items() if width > 1), default=(0, 0))

    return max(_SEPARATORS, key=evenness)


def _filled(rows: Iterable[Iterable[object]], room: int) -> list[tuple[int, list[str]]]:
    found = []
    for number, row in enumerate(rows, 1):
        cells = [_text(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            found.append((number, cells))
        if len(found) > room or len(cells) > limits.IMPORT_COLUMNS:
            raise TooLarge("too_many_rows", rows=limits.IMPORT_ROWS, columns=limits.IMPORT_COLUMNS)
    return found


def _text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(cell, float):  # four places, so that 1.234 is not taken for thousands
        return f"{cell:.4f}".removesuffix(".0000")
    text = " ".join(str(cell).replace("\u200b", "").replace("\ufeff", "").split())
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def read_workbook(data: bytes) -> list[Sheet]:
    if data.startswith(_OLD_EXCEL):
        raise Malformed("is_a_spreadsheet")
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and other parts not read
            return list(_sheets(data))
    except Refused:
        raise
    except Exception:  # openpyxl and its parsers raise errors of every kind for a damaged file
        raise Malformed("bad_workbook") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    if not any(member.filename == "xl/workbook.xml" for member in members):
        raise Malformed("is_a_spreadsheet")
    # With these two methods, zipfile unpacks no more than the size that a file states.
    if {each.compress_type for each in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise Malformed("bad_workbook")
    if sum(member.file_size for member in members) > limits.IMPORT_UNPACKED_BYTES:
        raise TooLarge("large_workbook", limit=limits.IMPORT_UNPACKED_BYTES >> 20)


def _sheets(data: bytes) -> Iterator[Sheet]:
    try:
        import openpyxl  # here, because a phone fetches it only when it is needed
    except ImportError:
        raise NoWorkbookReader("no_workbook_reader") from None

    room = limits.IMPORT_ROWS
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    with closing(book):
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # the stated size may be wrong
            rows = _filled(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), room)
            room -= len(rows)
            if rows:
                yield Sheet(sheet.title, rows)
