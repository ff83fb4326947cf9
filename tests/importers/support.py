"""Making files, and reading them as a person would see the result."""

import io

import openpyxl

from yahtzee.importers import Options, games, read


def reading_of(data, **options):
    return read(data.encode() if isinstance(data, str) else data, Options(**options))


def asked(data, **options):
    return [each.reason.code for each in reading_of(data, **options).questions]


def left_out(data, **options):
    return {each.where.key: each.reason.code for each in reading_of(data, **options).left_out}


def played(reading):
    assert not reading.questions
    return list(games.build_all(list(games.with_ids(reading.results, "")), None, None))


def totals(data, **options):
    built = played(reading_of(data, **options))
    assert all(game.finished for game in built)
    return [
        (game.date and game.date[:10], dict(zip(game.setup.names, game.totals, strict=True)))
        for game in built
    ]


def workbook(hidden=(), **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
