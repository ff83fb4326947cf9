"""Telling scores from the other numbers in a table.

Any heading could be a name, so the numbers must tell: what a column was worked out from, and
whether it is as large as the players' scores.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import fmean, median

from yahtzee.importers import cells, words
from yahtzee.importers.plan import Row

Numbers = list[int | None]

_FEWEST_ROWS = 2  # in one row, anything may add up by chance
_LABELS = ("date", "year", "game")
_SHORT = 4  # "No" and "ID" do not say what they count
_SCALE = 3  # no player scores so many times what the others do


def worked_out(rows: list[Row], columns: list[int]) -> set[int]:
    """The running totals, and the sums and differences of a row, in whatever language."""
    numbers = {at: [cells.whole(row.at(at)) for row in rows] for at in columns}
    found = {at for at in columns if any(_is_running(numbers[at], numbers[of]) for of in columns)}
    for at in columns:
        before = [numbers[other] for other in columns if other < at and other not in found]
        if len(before) > 1 and any(_agree(numbers[at], each) for each in _formulas(before)):
            found.add(at)
    return found


def _is_running(column: Numbers, source: Numbers) -> bool:
    """It may begin with what was carried over, and it may begin again."""
    sums = list(accumulate(number or 0 for number in source))
    steps = [source[0], *((a or 0) + (b or 0) for a, b in zip(column, source[1:], strict=False))]
    return column != source and (_agree(column, sums) or _agree(column[1:], steps[1:]))


def _formulas(columns: list[Numbers]) -> Iterator[Sequence[float | None]]:
    rows = [sorted(filter(None, row)) or [0] for row in zip(*columns, strict=True)]
    yield [sum(row) for row in rows]
    yield [row[-1] - row[0] for row in rows]
    yield [row[-1] - row[-2:][0] for row in rows]
    for figure in (max, min, fmean):
        yield [figure(row) if row[0] != row[-1] else None for row in rows]


def _agree(column: Numbers, expected: Sequence[float | None]) -> bool:
    """In most rows, since a row of averages or counts may be among them."""
    pairs = [pair for pair in zip(column, expected, strict=True) if pair[0] is not None]
    same = sum(theirs is not None and abs((ours or 0) - theirs) < 1 for ours, theirs in pairs)
    return same >= _FEWEST_ROWS and 2 * same > len(pairs)


def doubtful(headings: list[str], rows: list[Row], roles: list[str]) -> set[int]:
    """Players that may be none, and unused columns that may be players, such as "Ora"."""
    numbers = [[cells.whole(row.at(at)) for row in rows] for at in range(len(headings))]
    sizes = {at: median(filter(None, each)) for at, each in enumerate(numbers) if any(each)}
    players = [at for at in sizes if roles[at] == "scores"]
    if not players:
        return set()
    names = [words.key(words.player_in(headings[at])) for at in players]
    usual = median(sizes[at] for at in players)
    found = {at for seat, at in enumerate(players) if names[seat] in names[:seat]}
    found |= {at for at in players if not usual / _SCALE < sizes[at] < usual * _SCALE}
    counts = Counter(headings)
    for at in sizes.keys() - players:
        is_named = headings[at] and counts[headings[at]] == 1 and roles[at] not in _LABELS
        is_known = words.meaning(headings[at]) or words.is_sum(headings[at])
        is_alike = usual / 2 < sizes[at] < usual * (1.5 if is_known else 2)
        if is_named and is_alike and not _lies_among(numbers[at], [numbers[p] for p in players]):
            found.add(at)
    return found


def numbers_players(heading: str, rows: list[Row], column: int, names: int) -> bool:
    """Whether what looks like the game's number may be a player's place, or the row's number."""
    numbers = [cells.whole(row.at(column)) for row in rows]
    if len(rows) < _FEWEST_ROWS or None in numbers[:2] or numbers[0] == numbers[1]:
        return False
    counts_rows = len(words.key(heading)) < _SHORT and len(set(numbers)) == len(numbers)
    return rows[0].at(names) != rows[1].at(names) and (counts_rows or not words.meaning(heading))


def _lies_among(column: Numbers, players: list[Numbers]) -> bool:
    """Whether it could be each row's best, worst or average."""
    rows = ([each for each in row if each] or [0] for row in zip(*players, strict=True))
    return all(
        not number or number in row or abs(number - sum(row) / len(row)) <= 1
        for number, row in zip(column, rows, strict=True)
    )
