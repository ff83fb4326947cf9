"""From sheets to results: find the tables, settle columns and dates, and read the rows."""

from collections.abc import Iterator
from itertools import chain, islice

from yahtzee.errors import Malformed, Refused, quote
from yahtzee.importers import columns, dates, pads, tables, words
from yahtzee.importers.files import Sheet
from yahtzee.importers.results import Column, Options, Reading, Remark, Result, Where
from yahtzee.importers.rows import TableReader, join_players
from yahtzee.importers.tables import Table

Headings = tuple[str, ...]


def read(sheets: list[Sheet], options: Options, reading: Reading) -> None:
    found = [table for sheet in sheets for table in _tables(sheet, len(sheets) > 1) if table.rows]
    alike: dict[Headings, list[Table]] = {}
    for table in found:
        alike.setdefault(tuple(table.headings), []).append(table)
        reading.titles += table.titles + table.headings
    roles = _settle_columns(alike, options, reading)
    order = _settle_dates(found, roles, options, reading)
    games: dict[object, list[Result]] = {}
    for number, table in enumerate(found):
        own = roles[tuple(table.headings)]
        if not {"scores", "total", *words.BOXES}.intersection(own):
            where = Where(table.rows[0].where.sheet)
            reading.left_out.append(Remark(where, Refused("no_scores")))
            continue
        if pads.has_several_columns(table):
            reading.left_out.append(Remark(table.rows[0].where, Refused("several_columns")))
            continue
        reader = TableReader(table, own, order, options, reading)
        rows = list(reader.read())
        # Where each player keeps a pad of their own, its columns belong to the others' games.
        is_own_pad = reader.boxes and len({row.lines[0].name for _, row in rows}) == 1
        for at, (game, row) in enumerate(rows):
            day = row.date and row.date.date()
            shared = (None if is_own_pad and game else number, day if game else row.date, game)
            is_part = reader.has_one_player_a_row and not reader.has_only_winners
            key = (*shared, row.rules) if is_part else (number, at)
            games.setdefault(key, []).append(row)
    for rows_of_game in games.values():
        reading.results += join_players(rows_of_game)


def _tables(sheet: Sheet, is_one_of_several: bool) -> Iterator[Table]:
    rows = tables.rows_of(sheet, sheet.name if is_one_of_several else "")
    if (side := pads.side_of(rows)) is not None:
        return pads.find(sheet.name, rows, side)
    found = chain.from_iterable(map(tables.side_by_side, tables.find(sheet.name, rows)))
    return map(tables.with_players_across, map(tables.with_whole_dates, found))


def _settle_columns(
    alike: dict[Headings, list[Table]], options: Options, reading: Reading
) -> dict[Headings, list[str]]:
    rows = {key: [row for table in same for row in table.rows] for key, same in alike.items()}
    roles = {headings: columns.guess(list(headings), rows[headings]) for headings in alike}
    any_dated = any("date" in own or "game" in own for own in roles.values())
    by_heading = {
        words.key(key): role for key, role in options.columns.items() if not key[:1].isdecimal()
    }
    for number, (headings, own) in enumerate(roles.items(), 1):
        where, shown = Where(rows[headings][0].where.sheet), []
        is_standings = "player" in own and not {"date", "game", *words.BOXES}.intersection(own)
        if any_dated and is_standings and not alike[headings][0].date:
            own[:] = ["skip"] * len(own)
            reading.left_out.append(Remark(where, Refused("standings_sheet")))
        for at, heading in enumerate(headings):
            key = f"{number}.{at + 1}"
            said = options.columns.get(key) or options.columns.get(str(at + 1))
            own[at] = (
                said or (not heading.isdecimal() and by_heading.get(words.key(heading))) or own[at]
            )
            if own[at] == columns.UNCLEAR:
                question = Refused("unclear_column", number=at + 1, heading=quote(heading))
                reading.questions.append(Remark(where, question))
            elif own[at] not in columns.ROLES:
                raise Malformed("not_a_choice", field="column", choices=", ".join(columns.ROLES))
            filled = filter(None, (row.at(at) for row in rows[headings]))
            if (examples := list(map(quote, islice(filled, 3)))) or heading:
                shown.append(Column(key, quote(heading), own[at], examples))
        reading.tables.append((where.sheet, shown))
    return roles


def _settle_dates(
    found: list[Table], roles: dict[Headings, list[str]], options: Options, reading: Reading
) -> str:
    written: dict[str, Where] = {}
    for table in found:
        own = roles[tuple(table.headings)]
        column = own.index("date") if "date" in own else None
        if column is None or not table.rows[0].at(column):
            written.setdefault(table.date, Where(table.rows[0].where.sheet))
        for row in table.rows:
            is_alone = sum(map(bool, row.cells)) == 1
            written.setdefault(row.cells[-1] if is_alone else row.at(column), row.where)
    return dates.settle_order(written, options, reading, found[0].year if found else None)
