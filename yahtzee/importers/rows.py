"""Reading a table's rows as results, once each column's role is known."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import groupby

from yahtzee import limits
from yahtzee.errors import Malformed, Refused, quote
from yahtzee.game.names import name_key
from yahtzee.importers import cells, dates, words
from yahtzee.importers.results import Line, Options, Reading, Remark, Result
from yahtzee.importers.tables import Row, Table
from yahtzee.rules.model import Rules


class TableReader:
    def __init__(
        self, table: Table, roles: list[str], order: str, options: Options, reading: Reading
    ) -> None:
        self.table, self.order, self.options, self.reading = table, order, options, reading
        self.columns: dict[str, list[int]] = {}
        for at, role in enumerate(roles):
            self.columns.setdefault(role, []).append(at)
        self.boxes = {role: at for at, role in enumerate(roles) if role in words.BOXES}
        self.year = table.year
        # A date or a game's number may be written only on its first row.
        self.date, self.game = table.date, ""
        self.sums: dict[str | None, tuple[Counter[str], list[Row]]] = {}

    def read(self) -> Iterator[tuple[str, Result]]:
        """Each row that holds scores, with its game's number."""
        follows_sum = False
        for row in self.table.rows:
            try:
                result, follows_sum = self._result(row, follows_sum), False
            except Refused as reason:
                follows_sum = reason.code == "sum_row"
                self.reading.left_out.append(Remark(row.where, reason.with_traceback(None)))
                name = self._cell(row, "player")
                if reason.code == "not_a_score" and name and self.has_one_player_a_row:
                    yield from self._without_total(row, name)
            else:
                yield self.game, result

    def _without_total(self, row: Row, name: str) -> Iterator[tuple[str, Result]]:
        """This gets the whole game left out. Without one player it could have the wrong winner."""
        with suppress(Refused):
            yield self.game, Result(row.where, self._date(), [Line(name, None)], self._rules(row))

    @property
    def has_one_player_a_row(self) -> bool:
        return "scores" not in self.columns and len(self.columns.get("player", ())) < 2

    @property
    def has_only_winners(self) -> bool:
        """Then two rows of one day are two games."""
        players = self.columns.get("player", ())
        return any(words.meaning(self.table.headings[at]) == "skip" for at in players)

    def _cell(self, row: Row, role: str) -> str:
        return row.at(self.columns[role][0]) if role in self.columns else ""

    def _result(self, row: Row, follows_sum: bool) -> Result:
        self._refuse_sum(row)
        written = self._cell(row, "date")
        if sum(map(bool, row.cells)) == 1:
            self._read_title(row.cells[-1])
        elif written and written not in ('"', "''", "〃"):
            self.date = written
        self.game = self._cell(row, "game") or self.game
        lines = [*self._lines_by_heading(row), *self._named_lines(row)]
        if not lines:
            raise Malformed("no_scores")
        if not self.has_one_player_a_row:
            is_labelled = written or self._cell(row, "game")
            if not is_labelled or len(lines) > 1:
                self._refuse_unlabelled_sum(lines, follows_sum and not is_labelled)
            self._add_up(row, lines)
        note = " · ".join(filter(None, map(row.at, self.columns.get("note", ()))))
        return Result(row.where, self._date(), lines, self._rules(row), note)

    def _read_title(self, title: str) -> None:
        """A date or a year on a row of its own holds for the rows under it."""
        if dates.is_date(title):
            self.date = title
        self.year = dates.year_in(title) or self.year

    def _refuse_sum(self, row: Row) -> None:
        first = next(at for at, cell in enumerate(row.cells) if cell)
        labels = (*self.columns.get("game", ()), *self.columns.get("date", ()))
        for at in (first, *labels, *self.columns.get("player", ())):
            is_label = at in labels or not (self.table.headings[at] or "player" in self.columns)
            is_sum = words.mentions_sum if is_label else words.is_sum
            if is_sum(row.at(at)) and at not in self.columns.get("note", ()):
                raise Malformed("sum_row", value=quote(row.at(at)))

    def _refuse_unlabelled_sum(self, lines: list[Line], may_be_average: bool) -> None:
        for sums, rows in self.sums.values():
            pairs = [(line.total or 0, sums[line.name]) for line in lines if len(rows) > 1]
            is_sum = all(total == added for total, added in pairs)
            is_average = all(abs(total - added / len(rows)) < 1 for total, added in pairs)
            if pairs and (is_sum or (may_be_average and is_average)):
                raise Malformed("sum_row", value=lines[0].total)

    def _add_up(self, row: Row, lines: list[Line]) -> None:
        """Keep the sums of the whole table and of the evening, to know a row that states them."""
        self.sums = {span: self.sums.get(span) or (Counter(), []) for span in (None, self.date)}
        for sums, rows in self.sums.values():
            sums.update({line.name: line.total or 0 for line in lines})
            rows.append(row)

    def _date(self) -> datetime | None:
        found = dates.parse(self.date, self.order, self.year)
        if not found and not cells.is_nothing(self.date):
            raise Malformed("not_a_date", value=quote(self.date))
        return found

    def _rules(self, row: Row) -> Rules | None:
        if title := self._cell(row, "title"):
            if not (card := words.card_in(title)):
                raise Malformed("not_yahtzee", value=quote(title))
            return self.options.rules or card
        if not (name := cells.name(self._cell(row, "rules"))):
            return None
        own = (card for card in self.options.house_cards if card.name == name)
        card = next(own, None) or words.card_called(name) or self.options.rules
        if not (card := card or words.card_in(name)):
            raise Malformed("unknown_card", value=quote(name))
        return card

    def _lines_by_heading(self, row: Row) -> Iterator[Line]:
        texts = {at: row.at(at) for at in self.columns.get("scores", ())}
        if not any(map(cells.is_number, texts.values())):
            return
        for at, text in texts.items():
            heading = self.table.headings[at]
            name = "" if words.key(heading) == "score" else cells.name(words.player_in(heading))
            if cells.is_nothing(text):
                continue
            if cells.whole(text) == 0 or not any(map(str.isdecimal, text)):
                absence = Refused("did_not_play", name=quote(name), value=quote(text))
                self.reading.remarks.append(Remark(row.where, absence))
            else:
                yield Line(name, _score(text, limits.TOTAL))

    def _named_lines(self, row: Row) -> Iterator[Line]:
        players, totals = self.columns.get("player", []), self.columns.get("total", [])
        for seat in range(max(len(players), bool(self.boxes or totals))):
            name = cells.name(row.at(players[seat])) if players else ""
            text = row.at(totals[seat]) if seat < len(totals) else ""
            written = {box: row.at(at) for box, at in self.boxes.items() if row.at(at)}
            if cells.is_nothing(text) and all(map(cells.is_nothing, written.values())):
                continue
            if players and not name:
                raise Malformed("no_name")
            line = Line(name, None if cells.is_nothing(text) else _score(text, limits.TOTAL))
            line.boxes = {(box, None): _points(each) for box, each in written.items()}
            bonus = self._cell(row, "yahtzee_bonus")
            line.yahtzee_bonus = _score(bonus, limits.TOTAL) if cells.is_number(bonus) else 0
            line.left = self._cell(row, "left") == "1"
            yield line


def _score(text: str, limit: int) -> int:
    number = cells.whole(text)
    if number is None or number > limit:
        raise Malformed("not_a_score", value=quote(text))
    return number


def _points(text: str) -> int:
    """A dash or a cross in a box is a scratch."""
    return 0 if cells.is_nothing(text) else _score(text, limits.POINTS)


def join_players(rows: list[Result]) -> Iterator[Result]:
    """Games, from the rows of one date and number. A name that comes again begins the next."""
    names = [name_key(row.lines[0].name) for row in rows]
    runs = [len(list(run)) for _, run in groupby(names)]
    is_sorted_by_name = len(runs) == len(set(names)) and runs[0] > 1
    games: list[Result] = []
    played, seated = Counter[str](), set[str]()
    for name, row in zip(names, rows, strict=True):
        if is_sorted_by_name:
            number = played[name]
            played[name] += 1
        else:
            number = len(games) if name in seated or not games else len(games) - 1
            seated = {name} if number == len(games) else seated | {name}
        if number == len(games):
            games.append(row)
        else:
            games[number].lines += row.lines
            games[number].note = games[number].note or row.note
    yield from games
