"""Which sheets hold games. Each is judged by the others, never by its name alone."""

import re
from collections import Counter
from collections.abc import Hashable
from itertools import islice, pairwise
from math import prod, sqrt

from yahtzee.errors import Refused, quote
from yahtzee.game.names import name_key
from yahtzee.importers import cells, dates, games, words
from yahtzee.importers.guessing import calendar, summaries
from yahtzee.importers.guessing.summaries import Entry, Pool
from yahtzee.importers.plan import UNCLEAR, Options, Plan, Sheet, Table

Book = dict[Sheet, list[Entry]]

_LIKELY_TOTALS = 120  # about how many different ones a player scores
_SHORT_SHEET = 7
_LONGEST_SUMMARY = 500
_MOST_COMPARISONS = 100_000


def _has_scores(table: Table) -> bool:
    return table.has("scores", "total", *words.BOXES)


def leave_out_lists(sheets: list[Sheet]) -> None:
    """Beside a table of games: standings, and tables in which nothing is clearly a score."""
    tables = [table for sheet in sheets for table in sheet.tables]
    any_clear = any(table.has("date", "game") and _has_scores(table) for table in tables)
    for sheet in sheets:
        reasons = {}
        for table in sheet.tables:
            is_labelled = table.has("date", "game", *words.BOXES) or calendar.title_date(table)
            is_numeric = _has_scores(table) or table.has(UNCLEAR)
            if any_clear and is_numeric and not is_labelled and table.has("player"):
                reasons[table] = Refused("no_dates")
            elif not _has_scores(table) and not (is_numeric and _may_hold_games(table, any_clear)):
                reasons[table] = Refused("no_scores")
        if reasons and len(reasons) == len(sheet.tables) and sheet.where.sheet:
            sheet.left_out = next(iter(reasons.values()))
        elif len(reasons) < len(sheet.tables):
            for table, reason in reasons.items():
                for row in table.rows:
                    row.left_out = reason
        asked = {
            table.number: table for table in sheet.tables if sheet.tick or table not in reasons
        }
        sheet.questions += (
            Refused("unclear_column", number=at + 1, heading=quote(table.headings[at]), table=key)
            for key, table in asked.items()
            for at in table.columns(UNCLEAR)
        )


def _may_hold_games(table: Table, any_clear: bool) -> bool:
    return not any_clear or (table.has("date", "game") and table.has("player"))


def judge(plan: Plan, options: Options) -> None:
    book = {sheet: found for sheet in plan.sheets if sheet.is_on and (found := _entries(sheet))}
    book = dict(sorted(book.items(), key=lambda each: _strength(*each), reverse=True))
    for step in (_leave_out_pivots, _leave_out_copies):
        step(book)
        book = {sheet: found for sheet, found in book.items() if sheet.is_on}
    if not _join_players(book, plan, options):
        _leave_out_summaries(book)
        _leave_out_other_games({s: found for s, found in book.items() if s.is_on}, plan)
    for sheet in plan.sheets:
        is_empty = not sheet.questions and not any(row.lines for row in sheet.rows)
        if is_empty and sheet.where.sheet:
            sheet.left_out = sheet.left_out or Refused("no_scores")


def _entries(sheet: Sheet) -> list[Entry]:
    return summaries.entries(sheet) if sheet.where.sheet else []


def _shape(sheet: Sheet) -> int:
    """The same for sheets with the same headings."""
    return sheet.tables[0].number


def _is_ranked(found: list[Entry]) -> bool:
    rows = sorted((row for game in found for row in game.rows), key=lambda row: row.where)
    bests = [max(line.total or 0 for line in row.lines) for row in rows]
    return len(bests) > 2 and all(above >= below for above, below in pairwise(bests))


def _strength(sheet: Sheet, found: list[Entry]) -> tuple[int, ...]:
    """Of two sheets with the same scores, the stronger is the original."""
    first = found[0]
    size = sum(len(game.scores) for game in found)
    has_boxes = any(line.boxes for line in first.rows[0].lines)
    is_plain = sheet.tick or not sheet.is_hidden
    return is_plain, bool(first.date), first.is_labelled, has_boxes, size, not _is_ranked(found)


def _players(found: list[Entry]) -> set[str]:
    return {name for game in found for name in game.scores}


def _leave_out_pivots(book: Book) -> None:
    """Its own "players" are nobody, and the other sheets' players stand in its cells."""
    everyone = Counter(name for found in book.values() for name in _players(found) if name)
    for sheet, found in book.items():
        own = _players(found)
        if not any(game.date for game in found) and all(everyone[name] < 2 for name in own):
            texts = {name_key(cell) for row in sheet.rows for cell in row.cells}
            if not texts.isdisjoint(everyone.keys() - own):
                sheet.left_out = Refused("standings_sheet")


def _leave_out_copies(book: Book) -> None:
    """Every score is on another sheet too: a copy, a list of bests, or the same turned round."""

    def facts(found: list[Entry]) -> set[tuple[Hashable, int]]:
        scores = [(game, *score) for game in found for score in game.scores.items()]
        dated = {(game.date.date(), total) for game, _, total in scores if game.date}
        return dated | {(name, total) for _, name, total in scores}

    known = Counter(fact for found in book.values() for fact in facts(found))
    variety, shapes = Counter(key for key, _ in known), Counter(map(_shape, book))
    for sheet, found in reversed(book.items()):
        scores = [
            (game.date.date() if game.date else name, total)
            for game in found
            for name, total in game.scores.items()
        ]
        chance = prod(min(1, variety[key] / _LIKELY_TOTALS) for key, _ in scores)
        # Among many like sheets, a short one has known scores, or is in order, by chance.
        is_list = _is_ranked(found) and (shapes[_shape(sheet)] == 1 or len(found) > _SHORT_SHEET)
        is_telling = chance * (len(book) - 1) < 0.01 or is_list
        if is_telling and not sheet.tick and all(known[score] > 1 for score in scores):
            sheet.left_out = Refused("copied_sheet")
            known.subtract(facts(found))


def _is_period(name: str) -> bool:
    """Such as "2021", "March" or "Sheet2"."""
    letters = re.sub(r"[\d\W_]+", " ", name).strip()
    return not letters or dates.is_month(letters) or bool(re.fullmatch(r"\D+\d\d?", name))


def _join_players(book: Book, plan: Plan, options: Options) -> bool:
    """Sheets that each hold one player's scores, of the same days or numbers."""
    alone = {sheet: min(names) for sheet in book if len(names := _players(book[sheet])) == 1}
    named = [
        sheet
        for sheet in alone
        if not (_is_period(sheet.name) or dates.year_in(sheet.name) or words.card_in(sheet.name))
    ]
    labels: dict[Sheet, dict[Hashable, Entry]] = {}
    owners = {}
    for sheet in filter(alone.__contains__, plan.sheets):
        name = alone[sheet]
        is_named = sheet in named or (bool(named) and sheet.name.isalpha())  # as "Jan" beside "Ola"
        # What heads the scores on each of these sheets is no name.
        is_heading = sheet.tables[0].has("scores") and [*alone.values()].count(name) > 1
        if name or is_named:
            owners[sheet] = "" if is_named and is_heading else name
            labels[sheet], count = {}, Counter[object]()
            numbers = {row: table.cell(row, "game") for table in sheet.tables for row in table.rows}
            for game in book[sheet]:
                label = game.date and game.date.date(), game.rows[0].year, numbers[game.rows[0]]
                count[label] += 1
                labels[sheet][label, count[label]] = game
    shared = Counter(label for own in labels.values() for label in own)
    if len({name or sheet for sheet, name in owners.items()}) < 2 or max(shared.values()) < 2:
        return False
    seated = Counter(game.rows[0].game for own in labels.values() for game in own.values())
    if any(game and count > 1 for game, count in seated.items()):
        return len(owners) == len(book)  # pads, whose columns are joined already
    plan.offer(Refused("players_sheets"), "players_sheets" in options.answers)
    are_together = options.answers.get("players_sheets", True)
    for sheet, own in labels.items():
        for shared_label, game in own.items():
            row = game.rows[0]
            if not alone[sheet] or (are_together and not owners[sheet]):
                row.lines[0].name = cells.name(sheet.name)
            row.game = shared_label if are_together else row.game
    return len(owners) == len(book)


def _leave_out_summaries(book: Book) -> None:
    """Sheets that stronger ones yield or partly repeat."""
    pools, seen, names = dict[Hashable, Pool](), set[Hashable](), set[str]()
    shapes = set[int]()
    worded = sum(bool(game.word) for found in book.values() for game in found)
    for sheet, found in book.items():
        if pools and not sheet.tick:
            # Under the games' own headings, a bare number equals some figure only by chance.
            is_bare = not any(
                len(game.scores) > 1 or game.word or game.rows[0].year for game in found
            )
            if not (is_bare and _shape(sheet) in shapes):
                _judge_against(sheet, found, pools, names, _MOST_COMPARISONS // (worded + 1))
            repeats = [game for game in found if _content(game) in seen]
            if 2 * len(repeats) >= len(found) and not sheet.left_out:
                days = {game.date and game.date.date() for game in found}
                if sheet.is_hidden and days <= pools.keys():
                    sheet.left_out = Refused("copied_sheet")
                sheet.doubt = Refused("partly_copied")
            for game in repeats:
                for row in game.rows if game.date else ():
                    row.left_out = Refused("copied_row")
        for game in found if sheet.is_on else ():
            for span in ("all", sheet, *_spans(game)):
                pools.setdefault(span, Pool()).add(game.scores)
            names |= game.scores.keys()
            shapes.add(_shape(sheet))
            if len(game.scores) > 1 or game.date:
                seen.add(_content(game))
            if game.date:  # a list of bests has single scores
                seen.update((game.date.date(), frozenset([each])) for each in game.scores.items())


def _content(game: Entry) -> Hashable:
    return game.date and game.date.date(), frozenset(game.scores.items())


def _spans(game: Entry) -> tuple[Hashable, ...]:
    if not game.date:
        return (game.rows[0].year,)
    return game.date.year, (game.date.year, game.date.month), game.date.date()


def _judge_against(
    sheet: Sheet, found: list[Entry], pools: dict[Hashable, Pool], names: set[str], most_spans: int
) -> None:
    def is_derived(game: Entry) -> bool:
        # A pivot table heads a player's column with "Sum of Ada".
        known = {n: next((k for k in names if n.endswith(f" {k}")), n) for n in game.scores}
        scores = {n if n in names else known[n]: total for n, total in game.scores.items()}
        spans = _spans(game) if game.date or game.rows[0].year else ("all",)
        if not game.date and game.word:
            spans = tuple(islice(pools, most_spans))
        is_telling = len(scores) > 1 or not game.is_labelled
        return is_telling and any(pools[span].yields(scores) for span in spans if span in pools)

    if len(found) > _LONGEST_SUMMARY:
        return
    derived = sum(map(is_derived, found))
    is_worded = all(game.word and not game.is_labelled and not game.date for game in found)
    years = {game.rows[0].year for game in found if not game.is_labelled}  # one row for each?
    lost = sum(bool(row.left_out and row.lines) for row in sheet.rows)
    if is_worded and (derived or lost):
        sheet.left_out = Refused("no_dates")
    elif 2 * derived > len(found):
        sheet.left_out = Refused("standings_sheet")
    elif is_worded or (len(found) > 1 and len(years - {None}) == len(found)):
        sheet.doubt = Refused("no_dates")


def _leave_out_other_games(book: Book, plan: Plan) -> None:
    """By the size of their scores."""
    usual = {s: summaries.usual_total(found) or 1 for s, found in book.items()}
    usual = {sheet: total for sheet, total in usual.items() if not book[sheet][0].rows[0].rules}
    named = [sheet for sheet in usual if words.card_in(sheet.name)]
    expected = 0.6 * games.best_total(plan.rules)
    model = min(named or usual, key=lambda sheet: abs(usual[sheet] - expected), default=None)
    for sheet in usual:
        if not model or sheet is model or any(table.has(*words.BOXES) for table in sheet.tables):
            continue
        ratio = max(usual[sheet] / usual[model], usual[model] / usual[sheet])
        size = min(sum(len(game.scores) for game in book[each]) for each in (sheet, model))
        is_ours = _is_ours(sheet)
        if ratio > 3 and not is_ours:
            sheet.left_out = Refused("unlike_games")
        elif ratio > (2.5 if is_ours else 1.25 + 0.25 / sqrt(size)):
            sheet.doubt = Refused("unlike_games")
    _doubt_names({sheet: book[sheet] for sheet in plan.sheets if sheet in usual and sheet.is_on})


def _is_ours(sheet: Sheet) -> bool:
    is_titled = any(words.card_in(title) for table in sheet.tables for title in table.titles)
    return is_titled or _is_period(sheet.name) or sheet.tables[0].has(*words.BOXES)


def _doubt_names(book: Book) -> None:
    """A sheet called "Scrabble" or "Cabin" is asked about, unless it follows the main one."""
    plain = [sheet for sheet in book if _is_ours(sheet) or words.meaning(sheet.name)]
    main = next(iter(plain or book), None)
    is_named = any(words.card_in(sheet.name) for sheet in book)
    for sheet, found in book.items():
        if not main or sheet is main or _is_ours(sheet) or (sheet in plain and not is_named):
            continue
        ours, theirs = ([game.date for game in each if game.date] for each in (book[main], found))
        follows = ours and theirs and (max(ours) <= min(theirs) or max(theirs) <= min(ours))
        years = dates.year_in(main.name), dates.year_in(sheet.name)
        is_sequel = (follows or years[0] != years[1]) if all(years) else (follows and not years[0])
        if is_named or not (is_sequel or _players(found).isdisjoint(_players(book[main]))):
            sheet.doubt = sheet.doubt or Refused("maybe_other_sheet")
