"""Rows that are worked out from the games: sums, averages, bests, counts and running totals."""

from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import groupby
from statistics import median
from typing import NamedTuple

from yahtzee.errors import Refused, quote
from yahtzee.game.names import name_key
from yahtzee.importers import cells, words
from yahtzee.importers.guessing.tables import is_own_export, is_word
from yahtzee.importers.plan import Options, Row, Sheet, Table, games_in

Scores = dict[str, int]

_MOST_SUMMARIES = 8  # one under another
_SCALE = 3  # no game is so many times larger or smaller than the usual one
_ROUNDED = 5.5  # how far an average that was rounded to tens lies from the true one
_MOST_TRIED = 200
_HIGH_TOTAL = 400
_HIGHEST_TOTAL = 3000  # on any card


class Entry(NamedTuple):
    """Rows that may be a game."""

    rows: list[Row]
    scores: Scores
    is_labelled: bool  # with a date or a number of its own
    word: str  # what it has in front of its scores, where the labelled ones have no word

    @property
    def date(self) -> datetime | None:
        return self.rows[0].date


class Pool:
    """Some games' scores, player by player."""

    def __init__(self, games: Iterable[Scores] = ()) -> None:
        self.sorted: dict[str, list[int]] = {}
        self.sums, self.size = Counter[str](), 0
        for scores in games:
            self.add(scores)

    def add(self, scores: Scores) -> None:
        self.size += 1
        for name, total in scores.items():
            insort(self.sorted.setdefault(name, []), total)
            self.sums[name] += total

    def adds_up_to(self, scores: Scores) -> bool:
        is_sum = all(self.sums[name] == total for name, total in scores.items())
        return is_sum and any(len(self.sorted.get(name, ())) > 1 for name in scores)

    def yields(self, scores: Scores) -> bool:
        """Whether these are every player's sum, or every player's mean, median, best or worst."""
        if not scores.keys() <= self.sorted.keys():
            return False
        misses = ([abs(each - total) for each in self._figures(n)] for n, total in scores.items())
        return any(max(figure) < 1 for figure in zip(*misses, strict=True))

    def averages_to(self, scores: Scores, within: float = 1) -> bool:
        return all(
            len(own := self.sorted.get(name, [])) > 1
            and own[0] != own[-1]
            and abs(self.sums[name] / len(own) - total) < within
            for name, total in scores.items()
        )

    def _figures(self, name: str) -> tuple[float, ...]:
        own, total = self.sorted[name], self.sums[name]
        middle = (own[len(own) // 2] + own[(len(own) - 1) // 2]) / 2
        return total, total / len(own), middle, own[0], own[-1]


def _scores(rows: list[Row]) -> Scores:
    lines = (line for row in rows for line in row.lines)
    return {name_key(line.name): line.total or sum(line.boxes.values()) for line in lines}


def _pattern(text: str) -> str:
    return "".join(filter(str.isalpha, words.key(text)))


def entries(sheet: Sheet) -> list[Entry]:
    labelled, in_front = set[Row](), dict[Row, dict[int, str]]()
    for table in sheet.tables:
        numbers = {row: table.cell(row, "game") for row in table.rows}
        patterns = Counter(_pattern(each) for each in numbers.values() if cells.has_digit(each))
        usual = max(patterns, key=patterns.__getitem__, default="")
        first = min(table.columns("scores") or table.columns("total") or [0])
        front = [at for at in range(first) if table.roles[at] in ("skip", "game", "date", "year")]
        for row, number in numbers.items():
            is_numbered = cells.has_digit(number) and _pattern(number) == usual
            if is_numbered or cells.has_digit(table.cell(row, "date")):
                labelled.add(row)
            in_front[row] = {at: row.at(at) for at in front if is_word(row.at(at))}
            if is_numbered:
                in_front[row].pop(table.roles.index("game"), None)
    wordy = Counter(at for row in labelled for at in in_front[row])
    found = []
    for rows in games_in(sheet.rows):
        odd = (word for at, word in in_front[rows[0]].items() if 2 * wordy[at] <= len(labelled))
        found.append(Entry(rows, _scores(rows), not labelled.isdisjoint(rows), next(odd, "")))
    return found


def is_off_scale(scores: Scores, usual: float) -> bool:
    return not any(usual / _SCALE < total < usual * _SCALE for total in scores.values())


def usual_total(games: list[Entry]) -> float:
    return median([total for game in games for total in game.scores.values()] or [0])


def _leave_out(game: Entry, code: str = "sum_row") -> None:
    for row in game.rows:
        row.left_out = Refused(code, value=quote(game.word or next(iter(game.scores.values()))))


def leave_out_named(table: Table) -> None:
    """Rows that call themselves a sum, in a word that the lists know."""
    labels, players = [*table.columns("game"), *table.columns("date")], table.columns("player")
    for row in () if is_own_export(table.headings) else table.rows:
        first = next((at for at, cell in enumerate(row.cells) if cell), 0)
        for at in (first, *labels, *players):
            is_label = at in labels or not (table.headings[at] or players)
            is_sum = words.mentions_sum if is_label else words.is_sum
            if table.roles[at] != "note" and is_sum(row.at(at)):
                row.left_out = Refused("sum_row", value=quote(row.at(at)))


def leave_out(sheet: Sheet) -> None:
    """Rows whose numbers and place give them away, in whatever language."""
    if any(is_own_export(table.headings) for table in sheet.tables):
        return
    for table in sheet.tables:
        if table.has_one_player_a_row and table.has("player"):
            _leave_out_false_players(table)
    games = entries(sheet)
    usual = usual_total([game for game in games if game.is_labelled] or games[:3])
    games = _without_sums(games, usual)
    sections: tuple[Callable[[Entry], object], ...] = (
        lambda game: None,
        lambda game: game.date and game.date.date(),
        lambda game: game.date.year if game.date else game.rows[0].year,
    )
    for section in sections:
        parts = [list(part) for _, part in groupby(games, section)]
        tails = [_tail(part, usual) for part in parts if len(part) > 2]
        # One evening in many may end like that by chance.
        if len(parts) == 1 or sum(map(bool, tails)) >= max(2, len(tails) / 2):
            for game in (game for tail in tails for game in tail):
                _leave_out(game)
        games = [game for game in games if not game.rows[0].left_out]
    _doubt_the_last(games)
    _doubt_averages(games)
    _doubt_figures(sheet, games)


def _leave_out_false_players(table: Table) -> None:
    """A name, or the lack of one, whose every score is worked out from the rows above it."""
    games = games_in(table.rows)
    rows = [row for game in games for row in game]
    totals = {row: sum(_scores([row]).values()) for row in rows}
    labels = {row: bool(table.cell(row, "game") or table.cell(row, "date")) for row in rows}
    usual, are_labelled = median(totals.values() or [0]), 2 * sum(labels.values()) > len(rows)
    seen, derived = Counter(row.lines[0].name for row in rows), dict[str, list[Row]]()
    everyone = Pool()
    for game in games:
        above = Pool()
        for row in game:
            name, own = row.lines[0].name, {"": totals[row]}
            is_bare = seen[name] == 1 and are_labelled and not labels[row] and game is games[-1]
            is_sum = above.adds_up_to(own) or (everyone.size > 3 and everyone.adds_up_to(own))
            is_figure = (above.size > 1 and above.yields(own)) or is_off_scale(own, usual)
            if is_bare or (not name and len(seen) > 1):
                is_sum = is_sum or is_figure or (not labels[row] and everyone.yields(own))
            if is_sum or (seen[name] > 2 and above.size > 1 and above.yields(own)):
                derived.setdefault(name, []).append(row)
            if not is_sum:
                above.add(own)
                everyone.add(own)
    for name, found in derived.items():
        for row in found if len(found) == seen[name] or not name else ():
            row.left_out = Refused("sum_row", value=quote(name or totals[row]))
    nameless = [row for row in rows if not row.lines[0].name and not row.left_out]
    for row in nameless if len(seen) > 1 else ():
        row.remarks.append(Refused("no_name"))
        row.doubt = Refused("no_name") if 3 * len(nameless) > len(rows) else row.doubt


def _without_sums(games: list[Entry], usual: float) -> list[Entry]:
    """A sum is no accident. Nor is any other figure, if it has a word in place of a date."""
    has_labels = any(game.is_labelled for game in games)
    top = next((at for at, game in enumerate(games) if game.is_labelled), 0)
    whole = Pool(game.scores for game in games[top:] if not game.word)
    pools, kept, follows_summary = dict[object, Pool](), list[Entry](), False
    for at, game in enumerate(games):
        day, is_bare = game.date and game.date.date(), not game.is_labelled
        spans = ("all", "section", day, day and (day.year, day.month), day and day.year)
        above = [pools.get(span) or pools.setdefault(span, Pool()) for span in dict.fromkeys(spans)]
        is_named = bool(game.word) and has_labels
        is_sum = (is_bare or len(game.scores) > 1) and any(p.adds_up_to(game.scores) for p in above)
        if is_named or (is_bare and (follows_summary or at < top) and len(game.scores) > 1):
            is_sum = is_sum or any(pool.yields(game.scores) for pool in (*above, whole))
        is_odd = is_off_scale(game.scores, usual) and not game.rows[0].rules
        if is_sum:
            _leave_out(game)
        elif is_bare and is_odd and (game.word or follows_summary):
            _leave_out(game, "unlike_games")
        elif is_bare and is_named and (follows_summary or game.rows[0].is_apart):
            _leave_out(game, "no_date")
        else:
            if follows_summary:
                above[1] = pools["section"] = Pool()
            for pool in above:
                pool.add(game.scores)
            kept.append(game)
        follows_summary = bool(game.rows[0].left_out)
    return kept


def _tail(games: list[Entry], usual: float) -> list[Entry]:
    """The last rows, if none has a date or a number and the others yield them all."""
    for start in range(max(2, len(games) - _MOST_SUMMARIES), len(games)):
        tail = games[start:]
        if any(game.is_labelled for game in tail):
            continue
        pool = Pool(game.scores for game in games[:start])
        # One number may match by chance, and a row may repeat the one above it.
        is_telling = tail[0].rows[0].is_apart or tail[0].word or len(tail[0].scores) > 1
        is_varied = any(own[0] != own[-1] for own in pool.sorted.values())
        if all(
            (is_telling and is_varied and pool.yields(game.scores))
            or (is_off_scale(game.scores, usual) and not game.rows[0].rules)
            for game in tail
        ):
            return tail
    return []


def _doubt_the_last(games: list[Entry]) -> None:
    """Under games that all have a date or a number, a row that has none is odd."""
    count = sum(game.is_labelled for game in games)
    if count < 2 or not all(game.is_labelled for game in games[:count]):
        return
    pool = Pool(game.scores for game in games[:count])
    has_gaps = any(game.rows[0].is_apart for game in games[1:count])
    for game in games[count:][:_MOST_SUMMARIES]:
        first = game.rows[0]
        is_round = not any(total % 5 for total in game.scores.values())
        is_average = is_round and pool.averages_to(game.scores, _ROUNDED)
        is_figure = is_average or pool.yields(game.scores)
        if game.word or is_figure or (first.is_apart and not has_gaps):
            _doubt(game)
        else:
            first.remarks.append(Refused("no_date"))


def _doubt_averages(games: list[Entry]) -> None:
    """A row with no date or number may be the average of the games above, or of all but the newest.

    Where many rows have none, one would match by chance, so only the last is tried.
    """
    bare = [game for game in games if not game.is_labelled]
    if not bare or not games[0].is_labelled:
        return
    is_rare = len(bare) <= _MOST_SUMMARIES or 4 * len(bare) < len(games) < _MOST_TRIED
    last, whole, section = games[-1], Pool(), Pool()
    for at, game in enumerate(games):
        is_tried = game is last or (is_rare and len(game.scores) > 1)
        is_average = is_tried and any(pool.averages_to(game.scores) for pool in (whole, section))
        if is_average and not game.is_labelled:
            _doubt(game)
            section = Pool()
            continue
        is_recent = at >= len(games) - _MOST_SUMMARIES and len(last.scores) > 1
        if is_recent and not last.is_labelled and whole.averages_to(last.scores):
            _doubt(last)
        whole.add(game.scores)
        section.add(game.scores)


def _doubt_figures(sheet: Sheet, games: list[Entry]) -> None:
    """A few rows with words for dates, among as many that are no games, may be figures too."""
    if 0 < len(games) <= _MOST_SUMMARIES and all(g.word and not g.is_labelled for g in games):
        lost = [row.left_out.code for row in sheet.rows if row.lines and row.left_out]
        if len(lost) >= len(games) and "unlike_games" in lost:
            for game in games:
                _doubt(game)


def _doubt(game: Entry) -> None:
    for row in game.rows:
        row.doubt = Refused("no_date")


def undo_running_totals(sheet: Sheet, options: Options) -> None:
    """Where everyone's number keeps rising by about a game, each game is the rise."""
    if any(table.has("rules", *words.BOXES) for table in sheet.tables):
        return
    games = entries(sheet)
    if len(games) > 1 and sum(games[0].scores.values()) > 1.5 * sum(games[-1].scores.values()):
        games.reverse()  # the latest comes first
    least = min((total for game in games for total in game.scores.values()), default=0)
    is_carried_over = least > _HIGHEST_TOTAL  # from an earlier book
    least = _HIGH_TOTAL // 2 if is_carried_over else least
    before: Scores = {}
    rises: list[tuple[Entry, Scores]] = []
    for game in games:
        steps = {name: total - before.get(name, 0) for name, total in game.scores.items()}
        has_risen = any(step and name in before for name, step in steps.items())
        if has_risen and all(not step or step > 0.4 * least for step in steps.values()):
            rises.append((game, steps))
        else:
            before = {}  # they begin again, as for a new evening
        before |= game.scores
    highest = max((total for game, _ in rises for total in game.scores.values()), default=0)
    played = [step for _, steps in rises for step in steps.values() if step]
    is_likely = len(played) > 1 and 2 * len(rises) >= len(games) and highest > _HIGH_TOTAL
    if not is_likely or highest < 1.6 * median(played):
        return
    sheet.offer(Refused("running_totals"), "running_totals" in options.answers)
    if not options.answers.get("running_totals", True):
        return
    if is_carried_over:
        _leave_out(games[0])
    for game, steps in rises:
        for row in game.rows:
            for line in row.lines:
                line.total = steps[name_key(line.name)]
            row.lines = [line for line in row.lines if line.total]
