"""Which rows make one game, where each row holds one player."""

from collections import Counter
from collections.abc import Hashable
from itertools import groupby

from yahtzee.errors import Refused, quote
from yahtzee.game.names import name_key
from yahtzee.importers import cells, words
from yahtzee.importers.plan import Row, Sheet, Table

_UNREADABLE = ("not_a_score", "no_value")


def assign(sheet: Sheet) -> None:
    for table in sheet.tables:
        has_only_winners = any(
            words.meaning(table.headings[at]) == "skip" for at in table.columns("player")
        )
        if table.has_one_player_a_row and not has_only_winners:
            _assign(table)
    # Without one of its players, a game could have the wrong winner.
    broken = {row.game: row for row in sheet.rows if row.game and _is_unreadable(row)}
    for row in sheet.rows:
        if row.game in broken and not row.left_out and broken[row.game].tick is not False:
            row.left_out = Refused("no_total", name=quote(broken[row.game].lines[0].name))


def _is_unreadable(row: Row) -> bool:
    return bool(row.left_out and row.left_out.code in _UNREADABLE and row.lines[0].name)


def _name(row: Row) -> str:
    return name_key(row.lines[0].name)


def _label(table: Table, row: Row, role: str) -> str:
    """Empty for a mark such as "?" too, and the same however a number is written."""
    text = table.cell(row, role)
    is_missing = cells.is_nothing(text) or cells.is_error(text)
    return "" if is_missing else str(cells.whole(text) or text)


def _is_sorted_by_name(rows: list[Row]) -> bool:
    runs = [len(list(run)) for _, run in groupby(rows, _name)]
    return len(runs) == len(set(map(_name, rows))) and runs[0] > 1


def _occasions(table: Table, rows: list[Row]) -> list[int]:
    """Columns in front of the game's number, such as a season, that hold for whole games."""
    first = min(table.columns("game") or [0])
    return [
        at
        for at in table.columns("skip")
        if at < first
        and all(text and len([*run]) > 1 for text, run in groupby(row.at(at) for row in rows))
    ]


def _assign(table: Table) -> None:
    rows = [r for r in table.rows if r.lines and (r.tick or not r.left_out or _is_unreadable(r))]
    # Where each player keeps a pad of their own, its columns belong to the others' games.
    is_own_pad = table.has(*words.BOXES) and len({row.lines[0].name for row in rows}) == 1
    numbers, number = {}, ""
    for row in table.rows:
        numbers[row] = number = _label(table, row, "game") or number
    labels: list[Hashable] = [
        (None if is_own_pad else table, row.date and row.date.date(), row.year, number, row.rules)
        if (number := numbers[row])
        else (table, row.date, row.year, row.rules)
        for row in rows
    ]
    _place_unlabelled(table, rows, labels)
    runs = [len(list(run)) for _, run in groupby(labels)]
    if table.has("game") and 10 * runs.count(1) < len(runs):
        # Each game's rows stand together, so a number that comes again has begun afresh.
        occasions = _occasions(table, rows)
        placed = ((label, *map(row.at, occasions)) for label, row in zip(labels, rows, strict=True))
        labels = [(label, at) for at, (label, run) in enumerate(groupby(placed)) for _ in run]
    alike: dict[Hashable, list[Row]] = {}
    for label, row in zip(labels, rows, strict=True):
        alike.setdefault(label, []).append(row)
    has_names = any(map(_name, rows))
    for label, same in alike.items():
        _split(label, same, has_names)


def _place_unlabelled(table: Table, rows: list[Row], labels: list[Hashable]) -> None:
    """Where nearly every row has its number, one that has none joins the game that lacks it."""
    role = "game" if table.has("game") else "date"
    written = [at for at, row in enumerate(rows) if _label(table, row, role)]
    seated: dict[Hashable, set[str]] = {}
    for at in written:
        seated.setdefault(labels[at], set()).add(_name(rows[at]))
    if 3 * len(written) < 2 * len(rows) or len(seated) == len(written):
        return
    is_in_order = len(list(groupby(labels[at] for at in written))) == len(seated)
    is_in_order = is_in_order and not _is_sorted_by_name(rows)
    below = None
    for at, row in reversed(list(enumerate(rows))):
        if _label(table, row, role):
            below = labels[at]
            continue
        near = dict.fromkeys((labels[at], below)) if is_in_order else seated
        lacking = [each for each in near if each in seated and _name(row) not in seated[each]]
        if role == "game" and table.cell(row, "date"):
            lacking = [each for each in lacking if each[1] == labels[at][1]]  # type: ignore[index]
        if len(lacking) > 1:
            row.doubt = Refused("unclear_game")
        if lacking:
            labels[at] = lacking[0]
            seated[lacking[0]].add(_name(row))


def _split(label: Hashable, rows: list[Row], has_names: bool) -> None:
    """Of the rows of one date and number, a name that comes again begins the next game."""
    is_sorted_by_name = _is_sorted_by_name(rows)
    played, seated, number = Counter[str](), set[str](), 0
    for row in rows:
        name = _name(row)
        if is_sorted_by_name:
            number = played[name]
            played[name] += 1
        elif name in seated and (name or not has_names):
            number, seated = number + 1, set()
        seated.add(name)
        row.game = label, number
