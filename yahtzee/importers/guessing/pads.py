"""Sheets that look like the paper pad, turned into tables with a row for each card."""

import re
from collections.abc import Iterator

from yahtzee.errors import Refused, quote
from yahtzee.importers import cells, dates, words
from yahtzee.importers.guessing.tables import is_game_heading, is_word
from yahtzee.importers.plan import Options, Row, Sheet, Table

_FEWEST_BOXES = 8
_SIDE_COLUMNS = 4  # the boxes' names are in one of the first few
_HEADINGS = ["Game", "Date", "Player"]
_PLAYER = _HEADINGS.index("Player")
_COLUMN_MARK = re.compile(
    r"[x×] ?[123]|[123] ?[x×]|[←-⇿⬆⬇▲▼^/\\\ufe0f]+|down|up|free|dolje|dole|gore|slobodno|najava"
    r"|single|double|triple|einfach|doppelt|dreifach",
    re.IGNORECASE,
)


def side_of(rows: list[Row]) -> int | None:
    """The column that names the boxes, if the sheet is a pad."""
    for column in range(_SIDE_COLUMNS):
        named = {words.meaning(row.at(column)) for row in rows[:100]}
        if len(named.intersection(words.BOXES)) >= _FEWEST_BOXES:
            return column
    return None


def find(name: str, rows: list[Row], side: int) -> Iterator[Table]:
    """A table for each pad. They may stand one under another."""
    above: list[Row] = []
    body: list[Row] = []
    seen: set[str] = set()
    for row in rows:
        meaning = words.meaning(row.at(side))
        is_box = meaning in words.BOXES and (bool(seen) or _has_scores(row, side))
        if is_box and meaning in seen and meaning == words.meaning(body[0].at(side)):
            end = _end(body, side)
            yield _turned(name, above, body[:end], side)
            above, body, seen = body[end:] or above, [], set()
        if is_box and (seen or meaning != "yahtzee"):  # above the boxes, that is a title
            seen.add(meaning)
        (body if seen else above).append(row)
    if body:
        yield _turned(name, above, body[: _end(body, side)], side)


def ask_about_lone_heading(sheet: Sheet, tables: list[Table], side: int, options: Options) -> None:
    """Beside an unknown word over the boxes, the only card's heading may be one for "score"."""
    cards = [row for table in tables for row in table.rows]
    if len(cards) != 1 or (heading := cards[0].at(_PLAYER)) in ("", sheet.name):
        return
    above = [row for row in sheet.rows if row.where.row < cards[0].where.row]
    corner = next((row.at(side) for row in above if heading in row.cells[side + 1 :]), "")
    if is_word(corner) and not (words.meaning(corner) or words.card_in(corner) or _owner(above)):
        sheet.offer(Refused("named_card", value=quote(heading)), "named_card" in options.answers)
        cards[0].cells[_PLAYER] = heading if options.answers.get("named_card", True) else ""


def leave_out_if_several_columns(table: Table) -> None:
    """The columns of a pad such as Yamb's would be taken for players."""
    heads = {row.at(_PLAYER) for row in table.rows}
    is_pad = table.headings[: len(_HEADINGS)] == _HEADINGS
    if is_pad and sum(bool(_COLUMN_MARK.fullmatch(head)) for head in heads) > 1:
        for row in table.rows:
            row.left_out = Refused("several_columns")


def leave_out_unknown_boxes(table: Table) -> None:
    """A pad in a language that the lists lack begins with multiples of 1 to 6. It has no games."""
    rows = [row for row in table.rows if row.lines]
    scores = [[line.total or 0 for line in row.lines] for row in rows]
    upper = [(total, face) for face, own in enumerate(scores[:6], 1) for total in own]
    if not table.has("scores") or table.has("date", "game") or len(rows) <= _FEWEST_BOXES:
        return
    if all(n % face == 0 and n <= 6 * face for n, face in upper):
        for row in rows:
            row.left_out = row.left_out or Refused("box_row")
        total = max(zip(map(sum, scores), rows, strict=True), key=lambda each: each[0])[1]
        total.left_out, total.doubt = None, Refused("pad_total")


def _has_scores(row: Row, side: int) -> bool:
    scores = (cells.is_number(cell) or cells.is_error(cell) for cell in row.cells[side + 1 :])
    return any(scores) or words.meaning(row.at(side)) == "ones"


def _end(body: list[Row], side: int) -> int:
    """Where a pad's sums end, and the next pad's titles begin."""
    return 1 + max(
        (
            at
            for at, row in enumerate(body)
            if row.at(side)
            and _has_scores(row, side)
            and words.meaning(row.at(side)) not in ("date", "game", "player")
        ),
        default=0,
    )


def _turned(name: str, above: list[Row], body: list[Row], side: int) -> Table:
    body = [row for row in body if row.at(side)]
    width = max(len(row.cells) for row in body)
    columns = [
        at
        for at in range(side + 1, width)
        if sum(cells.is_number(row.at(at)) for row in body) >= _FEWEST_BOXES - 2
    ]
    titles = [name, *(cell for row in above for cell in row.cells if cell)]
    table = Table([*_HEADINGS, *(row.at(side) for row in body)], [], titles)
    game, date, player = "", "", _owner(above) or name
    for at in columns:
        heads = [row.at(at) for row in above if row.at(at)]
        date = next(filter(dates.is_date, reversed(heads)), date)
        games = [head for head in heads if is_game_heading(head)]
        names = [head for head in heads if head not in games and not words.card_in(head)]
        if names and (words.is_sum(names[-1]) or words.meaning(names[-1]) == "total"):
            if table.rows or at != columns[-1]:
                continue  # it sums up the other columns
            names = [_owner(above)]  # "Score" heads the only card
        elif names and len(columns) == 1 and not games and _owner(above):
            names = [_owner(above)]
        game = games[-1] if games else game
        who = names[-1] if names else player if games else ""
        where = body[0].where._replace(column=at + 1)
        table.rows.append(Row(where, [game, date, who, *(row.at(at) for row in body)]))
    return table


def _owner(above: list[Row]) -> str:
    """The name on a pad that one player keeps for several games."""
    for row in above:
        label, _, rest = ":".join(filter(None, row.cells)).partition(":")
        name = rest.strip(": ").partition(":")[0]
        if words.meaning(label) == "player" and name and not is_game_heading(name):
            return name
    return ""
