"""An import's sheets as the page shows them: long runs of like rows are folded, odd ones never."""

from collections.abc import Container, Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from yahtzee.importers.plan import Plan, Row, Sheet, Table, games_in

PAGE_LINES = 300
_UNFOLDED_ROWS = 100  # that one tap opens
_SHORT_RUN = 6
_SHORT_ODD_RUN = 20


class Fold(NamedTuple):
    first: str  # the key of the first row in it
    size: int


class Entry(NamedTuple):
    sheet: Sheet
    table: Table
    row: Row | None = None
    fold: Fold | None = None
    begins_game: bool = False


class Block(NamedTuple):
    """Tables with the same headings, one under another."""

    sheet: Sheet
    table: Table
    entries: list[Entry]
    columns: list[int]  # those that hold anything
    has_roles: bool  # false if an earlier block has the controls for the same columns


def span(sheet: Sheet) -> tuple[int, date | None, date | None]:
    """How many games it has, and their first and last day."""
    found = games_in(sheet.rows)
    days = [rows[0].date.date() for rows in found if rows[0].date]
    return len(found), min(days, default=None), max(days, default=None)


def _oddity(row: Row) -> tuple[object, ...]:
    """Empty for a row that is an ordinary game."""
    reasons = [row.left_out, row.doubt, *row.remarks, not row.is_on]
    return tuple(getattr(reason, "code", reason) for reason in reasons if reason)


def _entries(sheet: Sheet, opened: Container[str]) -> Iterator[Entry]:
    for _, same in groupby(sheet.tables, lambda table: table.number):
        tables = list(same)
        rows = [row for table in tables for row in table.rows]
        games = [row.game or row for row in rows]
        for oddity, run in groupby(enumerate(rows), lambda each: _oddity(each[1])):
            places = [at for at, _ in run]
            is_short = len(places) <= (_SHORT_ODD_RUN if oddity else _SHORT_RUN)
            start = places[0] + 2
            while start < places[-1] and rows[start].where.key in opened:
                start += _UNFOLDED_ROWS
            folded = range(0) if is_short else range(start, places[-1])
            for at in places:
                if at not in folded:
                    begins = not at or games[at] != games[at - 1]
                    yield Entry(sheet, tables[0], rows[at], begins_game=begins)
                elif at == start:
                    yield Entry(sheet, tables[0], fold=Fold(rows[at].where.key, len(folded)))


def blocks(plan: Plan, opened: Container[str], page: int) -> tuple[list[Block], int, int]:
    """The blocks on one page, its number, and how many pages there are."""
    entries = [each for sheet in plan.sheets if sheet.is_on for each in _entries(sheet, opened)]
    pages = max(1, -(-len(entries) // PAGE_LINES))
    page = min(page, pages)
    shown = entries[(page - 1) * PAGE_LINES : page * PAGE_LINES]
    found: list[Block] = []
    for table, same in groupby(shown, lambda entry: entry.table):
        own = list(same)
        columns = [
            at
            for at, heading in enumerate(table.headings)
            if heading or any(row.at(at) for row in table.rows)
        ]
        is_first = all(block.table.number != table.number for block in found)
        found.append(Block(own[0].sheet, table, own, columns, is_first and table.number > 0))
    return found, page, pages
