"""Proposing a plan for a spreadsheet. All of the importer's guessing is in this package.

A row is a game only if it looks like its table's other games, and a sheet holds games only if
nothing speaks against it. What the cells cannot settle becomes a question.
"""

import re
from itertools import chain

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, TooLarge
from yahtzee.importers import dates, rows, words
from yahtzee.importers.guessing import (
    calendar,
    cards,
    columns,
    grouping,
    pads,
    sheets,
    summaries,
    tables,
)
from yahtzee.importers.plan import Options, Plan, Sheet

_NAME_AND_SCORE = re.compile(r"[^\W\d_]\W{1,3}\d{2,4}\b")


def propose(found: list[Sheet], options: Options) -> Plan:
    plan = Plan(found)
    shared_cells = sum(map(_has_name_and_score, (c for row in plan.rows[:50] for c in row.cells)))
    room = 5 * limits.IMPORT_ROWS  # a table that is turned has a row for each score
    for sheet in found:
        _find_tables(sheet, options)
        room -= len(sheet.rows)
        if room < 0:
            raise TooLarge("too_many_games", limit=limits.IMPORT_ROWS)
        for part in (sheet, *sheet.rows):
            part.tick = options.ticks.get(part.where.key)
    columns.assign(found, options)
    sheets.leave_out_lists(found)
    for table in chain.from_iterable(sheet.tables for sheet in found):
        summaries.leave_out_named(table)
        rows.read(table, options)
        pads.leave_out_if_several_columns(table)
        pads.leave_out_unknown_boxes(table)
    calendar.assign(plan, options)
    for sheet in found:
        grouping.assign(sheet)
        summaries.leave_out(sheet)
        summaries.undo_running_totals(sheet, options)
    cards.assign(plan, options)
    sheets.judge(plan, options)
    for row in plan.rows:
        row.tick = options.answers.get("doubtful_rows") if row.is_asked else row.tick
    if not any(row.lines for sheet in found for row in sheet.rows):
        if shared_cells > 1:
            raise Malformed("names_with_scores")
        if not any(cell.isdecimal() for sheet in found for row in sheet.rows for cell in row.cells):
            raise Malformed("no_results")
    return plan


def _has_name_and_score(cell: str) -> bool:
    is_other = dates.is_date(cell) or dates.year_in(cell) or words.meaning(cell)
    return bool(_NAME_AND_SCORE.search(cell)) and not is_other


def _find_tables(sheet: Sheet, options: Options) -> None:
    if (side := pads.side_of(sheet.rows)) is not None:
        found = list(pads.find(sheet.name, sheet.rows, side))
        pads.ask_about_lone_heading(sheet, found, side, options)
    else:
        parts = chain.from_iterable(map(tables.side_by_side, tables.find(sheet.name, sheet.rows)))
        found = list(map(tables.with_players_across, parts))
    sheet.tables = [table for table in found if table.rows]
    sheet.rows = [row for table in sheet.tables for row in table.rows]
    if not sheet.rows:
        sheet.left_out = Refused("no_scores")
