"""Finding the tables in a sheet: their headings, and the titles above them."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from yahtzee.importers import cells, dates, words
from yahtzee.importers.plan import Row, Table

_MOST_TITLE_ROWS = 50


def is_own_export(headings: list[str]) -> bool:
    return headings[9:] == words.OWN_HEADINGS


def find(name: str, rows: list[Row]) -> Iterator[Table]:
    """A table for each row of headings."""
    start = _heading_row(rows[:_MOST_TITLE_ROWS])
    if start is None:
        width = max((len(row.cells) for row in rows), default=0)
        yield Table([""] * width, rows, [name])
        return
    titles = [name, *(cell for row in rows[:start] for cell in row.cells if cell)]
    headings = _with_owners(rows[start - 1], rows[start]) if start else rows[start].cells
    table = Table(headings, [], titles)
    for row in rows[start + 1 :]:
        if _begins_table(row, table.headings):
            yield _widened(table)
            last = table.rows[-1].cells if table.rows else []
            table = Table(row.cells, [], [name, *last] if len(last) == 1 else titles)
        else:
            table.rows.append(row)
    yield _widened(table)


def _with_owners(above: Row, headings: Row) -> list[str]:
    """Where each name spans some columns, it becomes the heading of the total among them."""
    totals = [at for at, cell in enumerate(headings.cells) if words.meaning(cell) == "total"]
    owners = {at: next(filter(None, reversed(above.cells[: at + 1])), "") for at in totals}
    if len(totals) < 2 or len(set(owners.values()) - {""}) < len(totals):
        return headings.cells
    if any(words.meaning(cell) == "player" for cell in headings.cells):
        return headings.cells
    return [owners.get(at) or cell or above.at(at) for at, cell in enumerate(headings.cells)]


def side_by_side(table: Table) -> Iterator[Table]:
    """A table for each time that the first heading comes, if that is a date or a game's number."""
    first = next(filter(None, table.headings), "")
    starts = [at for at, heading in enumerate(table.headings) if heading == first]
    if len(starts) < 2 or words.meaning(first) not in ("date", "game"):
        yield table
        return
    above = table.titles[1:]
    for number, (start, end) in enumerate(pairwise([*starts, len(table.headings)])):
        rows = (_part(row, start, row.cells[start:end]) for row in table.rows)
        titles = [table.titles[0], above[number]] if len(above) == len(starts) else table.titles
        yield Table(table.headings[start:end], [row for row in rows if any(row.cells)], titles)


def _part(row: Row, column: int, texts: list[str]) -> Row:
    return Row(row.where._replace(column=column + 1), texts, row.is_apart)


def _widened(table: Table) -> Table:
    width = max((len(row.cells) for row in table.rows), default=0)
    headings = ["" if cells.is_error(heading) else heading for heading in table.headings]
    table.headings = headings + [""] * (width - len(headings))
    return table


def is_word(cell: str) -> bool:
    return bool(cell) and not (cells.is_number(cell) or cells.is_error(cell) or dates.is_date(cell))


def _could_be_headings(row: Row) -> bool:
    meanings = [words.meaning(cell) for cell in row.cells]
    if sum(each in words.BOXES for each in set(meanings)) > 6:
        return True  # the upper boxes may be headed 1 to 6
    if "player" in meanings[:2] and len(row.cells) > 2:
        return True  # the games may be headed by numbers or dates
    return not any(cells.whole(cell) is not None for cell in row.cells)


def _heading_row(rows: list[Row]) -> int | None:
    """Of the rows above the first scores, the one that names most of their columns."""
    candidates: list[int] = []
    for at, row in enumerate(rows):
        if _could_be_headings(row):
            candidates.append(at)
            continue
        fits = [(_fit(rows[above], row), above) for above in candidates]
        if fits and max(fits)[0] > 0:
            return max(fits)[1]
    return None


def _fit(headings: Row, first: Row) -> int:
    over_numbers = sum(
        1 for at, cell in enumerate(first.cells) if cells.is_number(cell) and headings.at(at)
    )
    named = sum(map(bool, headings.cells))
    if not over_numbers or 2 * named < sum(map(bool, first.cells)):
        return 0
    return over_numbers + named + sum(bool(words.meaning(cell)) for cell in headings.cells)


def _begins_table(row: Row, headings: list[str]) -> bool:
    """Headings come again after a page break, or when other people play."""
    if row.cells == headings[: len(row.cells)] and len(row.cells) > 1:
        return True
    filled = [cell for cell in row.cells if cell]
    if len(filled) < 2 or any(cell[0].isdecimal() or cells.is_error(cell) for cell in filled):
        return False
    return any(
        words.key(cell) == words.key(heading) and words.meaning(cell) != "total"
        for cell, heading in zip(row.cells, headings, strict=False)
        if heading and is_word(cell)
    )


def with_players_across(table: Table) -> Table:
    """A table with a row for each player and a column for each game, turned. Else the same."""
    meanings = [words.meaning(heading) for heading in table.headings]
    games = [at for at, heading in enumerate(table.headings) if is_game_heading(heading)]
    if len(games) < 2 or games[0] == 0 or sum(each in words.BOXES for each in meanings) > 6:
        return table
    side = meanings.index("player") if "player" in meanings else games[0] - 1
    rows = [row for row in table.rows if is_word(row.at(side)) and not words.is_sum(row.at(side))]
    names = [row.at(side) for row in rows]
    if not rows:
        return table
    if len(set(names)) < len(names) or "date" in meanings:
        day = meanings.index("date") if "date" in meanings else None
        return _with_row_for_each_score(table, rows, day, side, games)
    columns = list(zip_longest(table.headings, *(row.cells for row in rows), fillvalue=""))
    first = "Date" if dates.is_date(table.headings[games[0]]) else "Game"
    turned = [_part(rows[0], at, list(columns[at])) for at in games]
    return Table([first, *names], turned, table.titles)


def _with_row_for_each_score(
    table: Table, rows: list[Row], day: int | None, side: int, games: list[int]
) -> Table:
    """For several evenings, one under another."""
    scores = [
        _part(row, at, [row.at(day) or _if_date(heading), heading, row.at(side), row.at(at)])
        for row in rows
        for at in games
        if row.at(at) and (heading := table.headings[at])
    ]
    return Table(["Date", "Game", "Player", "Total"], scores, table.titles)


def _if_date(heading: str) -> str:
    return heading if dates.is_date(heading) else ""


def is_game_heading(heading: str) -> bool:
    """Such as "Game 2", "2" or a date."""
    word = "".join(letter for letter in heading if letter.isalpha())
    is_numbered = cells.has_digit(heading) and words.meaning(word or "#") == "game"
    return is_numbered or dates.is_date(heading)
