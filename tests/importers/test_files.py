"""From bytes to cells: encodings, control characters and limits."""

import io
import zipfile

import pytest

from tests.importers.support import asked, reading_of, totals, workbook
from yahtzee import limits
from yahtzee.errors import Refused
from yahtzee.importers import files

SHEET = "xl/worksheets/sheet2.xml"


def changed(part, old, new):
    """A small workbook, with a text in one of its parts replaced."""
    source, packed = zipfile.ZipFile(io.BytesIO(workbook(One=[["Ada"], [200]]))), io.BytesIO()
    assert old in source.read(part)
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            content = source.read(name)
            archive.writestr(name, content.replace(old, new) if name == part else content)
    return packed.getvalue()


def with_row(cells, number=3):
    return changed(SHEET, b"</sheetData>", b'<row r="%d">%s</row></sheetData>' % (number, cells))


@pytest.mark.parametrize(
    ("name", "encoding"),
    list(zip(("Jürgen", "Perić", "Оля", "Νίκος", "Zoë"), files.ENCODINGS, strict=True)),
)
def test_text_that_is_not_unicode_is_asked_about_with_its_names(name, encoding):
    data = f"{name};Max\n1.234;987".encode(encoding)
    assert "unclear_encoding" in asked(data)
    assert reading_of(data).plan.choices["unclear_encoding"][encoding] == name
    assert totals(data, encoding=encoding) == [(None, {name: 1234, "Max": 987})]


def test_control_characters_are_dropped():
    assert totals("A\x1b\x07da,B\u202een\x9b\uffff\n200,180") == [(None, {"Ada": 200, "Ben": 180})]


def test_the_last_row_of_a_sheet_is_reached_without_the_empty_ones():
    data = with_row(b'<c r="A1048576"><v>210</v></c>', 1_048_576)
    assert [row.where.row for row in files.read_workbook(data)[0].rows] == [1, 2, 1_048_576]


REFUSED = [
    ("large_workbook", lambda: with_row(b" " * limits.IMPORT_UNPACKED_BYTES)),
    ("too_many_cells", lambda: with_row(b"<c/>" * limits.IMPORT_CELLS)),
    ("too_many_cells", lambda: b"Ada,Ben\n200" + b"," * limits.IMPORT_CELLS + b"180"),
    ("long_cell", lambda: b"Ada,Ben\n200," + b"x" * (limits.IMPORT_CELL_LENGTH + 1)),
    ("too_many_rows", lambda: b"Ada,Ben\n" + b"1,2\n" * limits.IMPORT_ROWS),
    (
        "too_many_formats",
        lambda: changed(
            "xl/styles.xml", b"</cellXfs>", b"<xf/>" * limits.IMPORT_FORMATS + b"</cellXfs>"
        ),
    ),
    ("too_many_sheets", lambda: workbook(**{f"s{n}": [] for n in range(limits.IMPORT_SHEETS)})),
    ("bad_workbook", lambda: workbook(One=[["Ada"], [200]])[:-30]),
    ("no_results", lambda: b'{"shopping": []}'),
    ("names_with_scores", lambda: b"Date,Result\n2021-03-14,Ada 232 Ben 209\n,Ada 189 Ben 247"),
]


@pytest.mark.parametrize(("code", "make"), REFUSED)
def test_a_refusal_names_its_cause(code, make):
    with pytest.raises(Refused) as error:
        reading_of(make())
    assert error.value.code == code
