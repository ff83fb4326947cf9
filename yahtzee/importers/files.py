"""A file's sheets, with every cell as text."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.importers import cells
from yahtzee.importers.plan import Row, Sheet, Where

# Western, Central European, Cyrillic, Greek and Mac
ENCODINGS = ("cp1252", "cp1250", "cp1251", "cp1253", "mac_roman")

_SEPARATORS = "\t;,|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # also a workbook with a password
_CROATIAN = re.compile(rb"i\xe6(?![a-z])|gra\xe8")  # "-ić" and "igrač"


class NoWorkbookReader(Refused):
    """This device has yet to fetch openpyxl."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLD_EXCEL))


def unicode_text(data: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff").rstrip("\x1a")
    return None


def decode(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace").rstrip("\x1a")


def released_encoding(data: bytes) -> str:
    """What is assumed where nobody can be asked."""
    return "cp1250" if _CROATIAN.search(data) else "cp1252"


def examples(data: bytes, names: Container[str], encoding: str) -> dict[str, str]:
    """In each encoding, a few cells that are not ASCII. Names come first."""
    fields = (each[0].strip() for each in re.finditer(rb'[^\t;,|"\r\n]+', data))
    found = dict.fromkeys(islice((each[:40] for each in fields if not each.isascii()), 200))
    first = sorted(found, key=lambda each: decode(each, encoding or ENCODINGS[0]) not in names)
    return {each: cells.text(decode(b", ".join(first[:3]), each)) for each in ENCODINGS}


def read_text(text: str) -> Sheet:
    if "\0" in text:
        raise Malformed("no_results")
    stated = re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated and stated[1] != '"' else _separator(text)
    text = text.rstrip(f"{separator}\r\n")  # Excel may write a million empty rows
    if text.count(separator) + max(map(text.count, "\r\n")) > limits.IMPORT_CELLS:
        raise TooLarge("too_many_cells", cells=limits.IMPORT_CELLS)
    rows = ((number, enumerate(row)) for number, row in enumerate(_rows(text, separator), 1))
    return Sheet(Where(), "", _filled(rows, limits.IMPORT_ROWS))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        raise Malformed("bad_csv", line=reader.line_num) from None


def _separator(text: str) -> str:
    """The one that gives most lines the same width. csv.Sniffer is misled by title rows."""

    def evenness(separator: str) -> tuple[int, int]:
        widths = Counter(map(len, islice(_rows(text[:50_000], separator), 100)))
        return max(((n, width) for width, n in widths.items() if width > 1), default=(0, 0))

    return max(_SEPARATORS, key=evenness)


def _filled(rows: Iterable[tuple[int, Iterable[tuple[int, object]]]], room: int) -> list[Row]:
    """From each row's number, and its values with their columns."""
    found: list[Row] = []
    for number, values in rows:
        texts = {}
        for column, value in values:
            if isinstance(value, str) and len(value) > limits.IMPORT_CELL_LENGTH:
                raise TooLarge("long_cell", row=number, letters=limits.IMPORT_CELL_LENGTH)
            if text := cells.text(value):
                texts[column] = text
        if not texts:
            continue
        if len(found) == room or max(texts) >= limits.IMPORT_COLUMNS:
            raise TooLarge("too_many_rows", rows=limits.IMPORT_ROWS, columns=limits.IMPORT_COLUMNS)
        row = [texts.get(column, "") for column in range(max(texts) + 1)]
        found.append(Row(Where(row=number), row, bool(found) and found[-1].where.row < number - 1))
    return found


def read_workbook(data: bytes) -> list[Sheet]:
    if data.startswith(_OLD_EXCEL):
        raise Malformed("is_a_spreadsheet")
    try:
        from yahtzee.importers import workbooks  # here, because a phone fetches openpyxl late
    except ImportError:
        raise NoWorkbookReader("no_workbook_reader") from None

    sheets, room = [], limits.IMPORT_ROWS
    with workbooks.opened(data) as found:
        for name, is_hidden, values in found:
            if rows := _filled(values, room):
                sheets.append(Sheet(Where(), cells.text(name), rows, is_hidden))
                room -= len(rows)
    for sheet in sheets if len(sheets) > 1 else ():
        for part in (sheet, *sheet.rows):
            part.where = part.where._replace(sheet=sheet.name)
    return sheets
