"""The values in an Excel workbook. No formula is run.

This calls the steps of openpyxl's `load_workbook` one by one. Called whole, it has no limits,
makes up every missing row, and gives a formula with no value as an empty cell.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.importers.cells import NO_VALUE

Rows = Iterator[tuple[int, list[tuple[int, object]]]]

_CELL = re.compile(rb"<(?:\w+:)?(?:c|row)\b")
_FORMAT = re.compile(rb"<(?!/|(?:\w+:)?(?:c|row|v|f|is|si|t)\b)")
_TAGS_IN_A_CELL = 3


class _Archive(zipfile.ZipFile):
    """Counts what each part holds before it is parsed, which takes a hundred times as long."""

    size = tags = cells = formats = 0

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        member = self.getinfo(name)
        # With these two methods, zipfile unpacks no more than the size that a file states.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Malformed("bad_workbook")
        self.size += member.file_size
        if self.size > limits.IMPORT_UNPACKED_BYTES:
            raise TooLarge("large_workbook", limit=limits.IMPORT_UNPACKED_BYTES >> 20)
        with super().open(member) as part:
            xml = part.read(member.file_size)
        self.tags += xml.count(b"<") - xml.count(b"</")
        self.cells += sum(1 for _ in islice(_CELL.finditer(xml), limits.IMPORT_CELLS + 1))
        if max(self.cells, self.tags / _TAGS_IN_A_CELL) > limits.IMPORT_CELLS:
            raise TooLarge("too_many_cells", cells=limits.IMPORT_CELLS)
        self.formats += sum(1 for _ in islice(_FORMAT.finditer(xml), limits.IMPORT_FORMATS + 1))
        if self.formats > limits.IMPORT_FORMATS:
            raise TooLarge("too_many_formats", formats=limits.IMPORT_FORMATS)
        return io.BytesIO(xml)


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        is_formula = cell["value"] is None and element.find(FORMULA_TAG) is not None
        is_unsaved = is_formula and element.get("t") != "str"  # else its value is an empty text
        return cell["column"] - 1, NO_VALUE if is_unsaved else cell["value"]


@contextmanager
def opened(data: bytes) -> Iterator[Iterator[tuple[str, bool, Rows]]]:
    """Each sheet's name, whether it is hidden, and its rows."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and other parts not read
            yield _sheets(data)
    except Refused:
        raise
    except Exception:  # openpyxl and its parsers raise errors of every kind for a damaged file
        raise Malformed("bad_workbook") from None


def _sheets(data: bytes) -> Iterator[tuple[str, bool, Rows]]:
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if "xl/workbook.xml" not in reader.valid_files:
        raise Malformed("is_a_spreadsheet")
    reader.archive = _Archive(io.BytesIO(data))
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    book, sheets = reader.wb, list(reader.parser.find_sheets())
    if len(sheets) > limits.IMPORT_SHEETS:
        raise TooLarge("too_many_sheets", sheets=limits.IMPORT_SHEETS)
    apply_stylesheet(reader.archive, book)
    dates = book.epoch, book._date_formats, book._timedelta_formats
    for sheet, link in sheets:
        if link.target in reader.valid_files and "chartsheet" not in link.Type:
            source = reader.archive.open(link.target)
            parser: Any = _Parser(source, reader.shared_strings, True, *dates)
            yield sheet.name, sheet.state != "visible", parser.parse()
