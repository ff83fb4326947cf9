"""Reading a row's cells by their columns' roles."""

from collections.abc import Iterator

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, quote
from yahtzee.game.players import STRENGTHS
from yahtzee.importers import cells, words
from yahtzee.importers.plan import Line, Options, Row, Table
from yahtzee.rules import DEFAULT
from yahtzee.rules.model import Rules


def read(table: Table, options: Options) -> None:
    """Give each row its lines, card and note. A score that cannot be read leaves the row out."""
    columns = {role: table.columns(role) for role in (*table.roles, "scores", "player", "total")}
    names = {at: _player_in(table.headings[at]) for at in columns["scores"]}
    for row in table.rows:
        row.lines = [*_lines_by_heading(row, names), *_named_lines(table, row, columns)]
        notes = filter(None, map(row.at, columns.get("note", ())))
        row.note = " · ".join(note for note in notes if note != cells.NO_VALUE)
        if not row.lines:
            row.left_out = row.left_out or Refused("no_scores")
            continue
        try:
            row.rules = _rules(table, row, options)
            if len(row.lines) > limits.PLAYERS:  # early, so that no time goes into judging it
                rules = row.rules or options.rules or DEFAULT
                raise Malformed("player_count", rules=rules.name, limit=rules.words.max_players)
        except Refused as reason:
            row.left_out = reason.with_traceback(None)


def _player_in(heading: str) -> str:
    return "" if words.meaning(heading) == "total" else cells.name(words.player_in(heading))


def _rules(table: Table, row: Row, options: Options) -> Rules | None:
    if title := table.cell(row, "title"):
        if not (card := words.card_in(title)):
            raise Malformed("not_yahtzee", value=quote(title))
        return options.rules or card
    written = [cells.name(row.at(at)) for at in table.columns("rules") if row.at(at)]
    if not written:
        return None
    own = (card for card in options.house_cards if card.name in written)
    same = (card for card in options.house_cards if card.id in written)
    card = next(own, None) or next(same, None) or words.card_called(written[-1]) or options.rules
    if not (card := card or words.card_in(written[0])):
        raise Malformed("unknown_card", value=quote(written[0]))
    return card


def _lines_by_heading(row: Row, names: dict[int, str]) -> Iterator[Line]:
    if not any(cells.is_number(row.at(at)) or cells.is_error(row.at(at)) for at in names):
        return
    for at, name in names.items():
        if cells.is_nothing(text := row.at(at)):
            continue
        if cells.whole(text) == 0 or not (cells.has_digit(text) or cells.is_error(text)):
            row.remarks.append(Refused("did_not_play", name=quote(name), value=quote(text)))
        else:
            yield Line(name, _score(row, text, limits.TOTAL))


def _named_lines(table: Table, row: Row, columns: dict[str, list[int]]) -> Iterator[Line]:
    players, totals = columns["player"], columns["total"]
    boxes = {box: row.at(at[-1]) for box, at in columns.items() if box in words.BOXES}
    for seat in range(max(len(players), bool(boxes or totals))):
        text = row.at(totals[seat]) if seat < len(totals) else ""
        has_boxes = not all(map(cells.is_nothing, boxes.values()))
        if cells.is_nothing(text) and not has_boxes:
            continue
        name = row.at(players[seat]) if players else ""
        line = Line("" if cells.is_error(name) else cells.name(name), None)
        if not cells.is_nothing(text) and not (has_boxes and cells.is_error(text)):
            line.total = _score(row, text, limits.TOTAL)
        for box, written in boxes.items():
            if written and not (line.total and cells.is_error(written)):
                is_scratch = cells.is_nothing(written)
                points = 0 if is_scratch else _score(row, written, limits.POINTS)
                line.boxes[box, None] = points or 0
        if cells.is_number(bonus := table.cell(row, "yahtzee_bonus")):
            line.yahtzee_bonus = _score(row, bonus, limits.TOTAL) or 0
        line.left = table.cell(row, "left") == "1"
        strength = table.cell(row, "computer").lower()
        line.computer = strength if strength in STRENGTHS else None
        yield line


def _score(row: Row, text: str, limit: int) -> int | None:
    number = cells.whole(text)
    if number is not None and number <= limit:
        return number
    code = "no_value" if text == cells.NO_VALUE else "not_a_score"
    row.left_out = row.left_out or Malformed(code, value=quote(text))
    return None
