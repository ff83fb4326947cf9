"""What each column of a table holds, by its heading and its cells."""

from datetime import UTC, datetime
from itertools import islice, pairwise

from yahtzee.errors import Malformed
from yahtzee.game.players import STRENGTHS
from yahtzee.importers import cells, dates, words
from yahtzee.importers.guessing import doubts
from yahtzee.importers.guessing.tables import is_own_export, is_word
from yahtzee.importers.plan import ROLES, UNCLEAR, Options, Row, Sheet, Table

_OWN_ROLES = "game date rules player total skip left skip skip computer rules"
_DATE_PARTS = {
    "year": ("year", "jahr", "ano", "ar", "godina", "annee", "anno", "viti"),
    "month": ("month", "monat", "mes", "manad", "mjesec", "mois", "mese", "muaji"),
    "date": ("day", "tag", "dia", "dag", "dan", "jour", "giorno", "dita"),
}
_SAMPLE = 200
_FEWEST_BOXES = 6  # with fewer, "Max" is a player and "Yahtzee" is a count
_LOW_TOTAL = 30  # a column that never reaches this counts something else


def assign(sheets: list[Sheet], options: Options) -> None:
    alike: dict[tuple[str, ...], list[Table]] = {}
    for table in (table for sheet in sheets for table in sheet.tables):
        alike.setdefault(tuple(table.headings), []).append(table)
    said = options.columns
    if not {*said.values()} <= {*ROLES, UNCLEAR}:
        raise Malformed("not_a_choice", field="column", choices=", ".join(ROLES))
    by_heading = {words.key(key): role for key, role in said.items() if not key[:1].isdecimal()}
    for number, (headings, same) in enumerate(alike.items(), 1):
        roles = guess(list(headings), [row for table in same for row in table.rows])
        for at, heading in enumerate(headings):
            by_number = said.get(f"{number}.{at + 1}") or said.get(str(at + 1))
            roles[at] = by_number or by_heading.get(words.key(heading)) or roles[at]
        roles = ["date" if role == "day" else role for role in roles]
        for table in same:
            table.roles, table.number = roles, number


def _plain_rows(rows: list[Row]) -> list[Row]:
    """Without those that have a word where the first row has its date or its number."""
    rows = [row for row in rows if not any(map(words.is_sum, row.cells[:1]))]
    first = next((row for row in rows if len(row.cells) > 1 and row.at(0)), None)
    if first and (dates.is_date(first.at(0)) or first.at(0) == "1"):
        return [row for row in rows if not is_word(row.at(0))]
    return rows


def _values(rows: list[Row], column: int) -> list[str]:
    texts = (row.at(column) for row in rows)
    filled = (
        text for text in texts if text and not (cells.is_nothing(text) or cells.is_error(text))
    )
    return list(islice(filled, _SAMPLE))


def _set_margin_aside(kinds: list[str], headings: list[str], rows: list[Row]) -> None:
    """Beyond an empty column, a block that is shorter than the table is not a part of it."""
    ends = [0] * len(kinds)
    for number, row in enumerate(rows, 1):
        for at, cell in enumerate(row.cells):
            ends[at] = number if cell else ends[at]
    for gap in range(2, len(kinds) - 1):
        is_gap = not headings[gap] and not ends[gap] and {"number", "total"} & {*kinds[:gap]}
        if is_gap and max(ends[gap:]) != max(ends[:gap]):
            has_labels = False
            for at in range(gap, len(kinds)):
                has_labels = has_labels or kinds[at] in ("text", "player")
                if kinds[at] in ("number", "total", "player"):
                    kinds[at] = "aside" if has_labels else UNCLEAR
            return


def guess(headings: list[str], rows: list[Row]) -> list[str]:
    if is_own_export(headings):
        return _OWN_ROLES.split()
    rows = _plain_rows(rows)
    values = [_values(rows, at) for at in range(len(headings))]
    meanings = [words.meaning(heading) for heading in headings]
    has_boxes = len(set(meanings).intersection(words.BOXES)) >= _FEWEST_BOXES
    kinds = [_kind(*each, has_boxes) for each in zip(headings, meanings, values, strict=True)]
    parts = _date_parts(kinds, headings, values)
    kinds = [parts.get(at, kind) or "aside" for at, kind in enumerate(kinds)]
    _set_margin_aside(kinds, headings, rows)
    if not has_boxes and len(pairs := _names_with_scores(kinds, headings, values)) > 1:
        for at in pairs:
            kinds[at : at + 2] = "player", "total"
    if "player" not in kinds and (names := _unheaded_names(kinds, headings, values)) is not None:
        kinds[names] = "player"
    if "player" in kinds or has_boxes:
        is_any_list = any(headings) and not {"total", "date", "game"}.intersection(kinds)
        kinds = _for_rows_of_players(kinds, values, has_boxes)
        if kinds.count("player") == 1 and "game" in kinds:
            at = kinds.index("game")
            if doubts.numbers_players(headings[at], rows, at, kinds.index("player")):
                kinds[at] = UNCLEAR
        if is_any_list:  # nothing says that these numbers are scores
            kinds = [UNCLEAR if kind == "total" else kind for kind in kinds]
    else:
        kinds = _for_columns_of_players(kinds, headings, rows)
    for once in ("date", "year", "game"):
        best = max(range(len(kinds)), key=lambda at: (kinds[at] == once, len(set(values[at]))))
        kinds = ["skip" if kind == once and at != best else kind for at, kind in enumerate(kinds)]
    kinds = [UNCLEAR if parts.get(at) == UNCLEAR else kind for at, kind in enumerate(kinds)]
    return ["skip" if kind in ("text", "aside") else kind for kind in kinds]


def _date_parts(kinds: list[str], headings: list[str], values: list[list[str]]) -> dict[int, str]:
    """A date in three columns. Unless headings or months' names tell, two are unclear."""

    def is_within(at: int, most: int) -> bool:
        return _mostly([0 < (cells.whole(value) or 0) <= most for value in values[at]])

    keys = list(map(words.key, headings))
    named = {
        keys.index(key): role for role, own in _DATE_PARTS.items() for key in own if key in keys
    }
    if sorted(named.values()) == sorted(_DATE_PARTS):
        return named if all(is_within(at, 31) for at in named if named[at] == "date") else {}
    if "year" not in kinds or "date" in kinds:
        return {}
    year = kinds.index("year")
    for month, day in ((year + 1, year + 2), (year - 1, year - 2), (year - 2, year - 1)):
        if not {month, day} <= set(range(len(kinds))) or not is_within(day, 31):
            continue
        meanings = {words.meaning(headings[at]) for at in (month, day)}
        are_names = _mostly([dates.is_month(value) for value in values[month]])
        if are_names and words.meaning(headings[day]) in ("", "date"):
            return {month: "month", day: "date"}
        if is_within(month, 12) and "" in meanings and meanings <= {"", "date", "skip"}:
            return {month: UNCLEAR, day: UNCLEAR}
    return {}


def _names_with_scores(kinds: list[str], headings: list[str], values: list[list[str]]) -> list[int]:
    """The columns of names that have their own score beside them, as in "Winner, Score"."""
    return [
        at
        for at, (names, scores) in enumerate(pairwise(values))
        if kinds[at] in ("text", "skip", "player")
        and "total" in map(words.meaning, headings[at + 1].split())
        and _mostly([name[0].isalpha() for name in names])
        and _mostly([(cells.whole(score) or 0) >= _LOW_TOTAL for score in scores])
    ]


def _unheaded_names(kinds: list[str], headings: list[str], values: list[list[str]]) -> int | None:
    """Beside a single column of scores, a column of text that is as full holds the names."""
    numbers = [at for at, kind in enumerate(kinds) if kind in ("number", "total")]
    large = [at for at in numbers if max(_numbers(values[at]), default=0) >= _LOW_TOTAL]
    scores = large or numbers
    is_long = len(scores) == 1 or "number" not in kinds or not any(headings)
    if not is_long and not set(kinds).intersection(words.BOXES):
        return None
    rows = max((len(values[at]) for at in scores), default=0)
    usable = ("text", "skip") if "total" in kinds else ("text",)  # such as "Winner"
    candidates = (
        at
        for kind in usable
        for at, texts in enumerate(values)
        if kinds[at] == kind
        and len(texts) >= max(0.8 * rows, 1)
        and _mostly([text[0].isalpha() for text in texts])
    )
    return next(candidates, None)


def _mostly(found: list[bool]) -> bool:
    return 2 * sum(found) > len(found)


def _numbers(values: list[str]) -> list[int]:
    return [number for value in values if (number := cells.whole(value)) is not None]


def _kind(heading: str, meaning: str, values: list[str], has_boxes: bool) -> str:
    """A role, or else "number" or "text"."""
    if meaning in words.BOXES and has_boxes:
        return meaning
    if not values:
        return "skip"
    is_numeric = _mostly([cells.is_number(value) for value in values])
    are_totals = is_numeric and _mostly([_LOW_TOTAL <= n < 1900 for n in _numbers(values)])
    if set(values) <= set(STRENGTHS):
        return "computer"
    if (
        meaning != "total"
        and not (meaning == "game" and len(set(values)) > 1)
        and _are_years(values)
    ):
        return "year"
    if meaning in ("", "date", "game") and _mostly([dates.is_date(value) for value in values]):
        is_fraction = is_numeric and not meaning and all(len(value) < 5 for value in values)
        if not is_fraction and (meaning or not _numbers(values) or min(_numbers(values)) > 9999):
            return "date"
    if meaning == "date":
        has_digits = any(map(cells.has_digit, values))
        return "number" if are_totals else "date" if has_digits and not is_numeric else "skip"
    if meaning == "game" and not is_numeric and any(map(words.card_in, set(values))):
        return "game" if _mostly([value[-1].isdecimal() for value in values]) else "title"
    if meaning == "player" and is_numeric:
        return "number" if are_totals else "skip"
    if meaning in ("note", "yahtzee") and is_numeric:
        return "skip"
    if meaning and meaning not in words.BOXES:
        return meaning
    if words.is_sum(heading) or words.meaning(heading.partition(" ")[0]) == "skip":
        return "skip"
    if not are_totals and words.meaning(heading.rpartition(" ")[2]) == "skip":
        return "skip"
    if is_numeric and not has_boxes and _counts_up(values):
        return "game"
    return "number" if is_numeric else "text"


def _are_years(values: list[str]) -> bool:
    years = [dates.year_in(value) or 0 for value in values if cells.whole(value) is not None]
    is_recent = all(1950 <= year <= datetime.now(UTC).year + 1 for year in years)
    return 2 * len(years) > len(values) and is_recent


def _counts_up(values: list[str]) -> bool:
    numbers = _numbers(values)
    is_rising = all(b - a in (0, 1) or b == 1 for a, b in pairwise(numbers))
    return bool(numbers) and numbers[0] <= 1 and is_rising and max(numbers) > 0


def _for_rows_of_players(kinds: list[str], values: list[list[str]], has_boxes: bool) -> list[str]:
    totals = [at for at, kind in enumerate(kinds) if kind == "total"]
    large = [
        at
        for at, kind in enumerate(kinds)
        if kind == "number" and max(_numbers(values[at]), default=0) >= _LOW_TOTAL
    ]
    settled = dict.fromkeys((at for at, kind in enumerate(kinds) if kind == "number"), "skip")
    if has_boxes and totals:  # the others are subtotals
        grand = max(reversed(totals), key=lambda at: sum(_numbers(values[at])))
        settled |= {at: "skip" for at in totals if at != grand}
    elif has_boxes:
        settled = dict.fromkeys(settled, UNCLEAR)
    elif len(totals or large) == kinds.count("player"):
        settled |= dict.fromkeys(totals or large, "total")
    elif totals and kinds.count("player") > len(totals):
        settled |= {at: UNCLEAR for at, kind in enumerate(kinds) if kind == "player"}
    else:
        settled |= dict.fromkeys(totals or large, UNCLEAR)
    return [settled.get(at, kind) for at, kind in enumerate(kinds)]


def _for_columns_of_players(kinds: list[str], headings: list[str], rows: list[Row]) -> list[str]:
    derived = doubts.worked_out(
        rows[:_SAMPLE], [at for at, kind in enumerate(kinds) if kind == "number"]
    )
    kinds = ["skip" if at in derived else kind for at, kind in enumerate(kinds)]
    roles = [_beside_players(at, kinds, headings, rows) for at in range(len(kinds))]
    aside = {at for at, kind in enumerate(kinds) if kind == "aside"}
    unclear = doubts.doubtful(headings, rows, roles) - derived - aside
    if roles.count("scores") < 2:  # a column of formulas with no values may be the other player
        unknown = (
            at for at, heading in enumerate(headings) if heading and not words.meaning(heading)
        )
        unclear |= {at for at in unknown if all(cells.is_error(row.at(at)) for row in rows)}
    return [UNCLEAR if at in unclear else role for at, role in enumerate(roles)]


def _beside_players(at: int, kinds: list[str], headings: list[str], rows: list[Row]) -> str:
    if kinds[at] == "total":  # alone, it is the score of someone who is not named
        return "skip" if "number" in kinds else "scores"
    if kinds[at] != "number":
        return kinds[at]
    if not headings[at]:
        return UNCLEAR if any(headings) else "skip"
    meaning = words.meaning(headings[at])
    others = [other for other, kind in enumerate(kinds) if kind == "number" and other != at]
    if meaning in ("minimum", "maximum") and all(
        cells.whole(row.at(at)) in [cells.whole(row.at(other)) for other in others] for row in rows
    ):
        return "skip"  # it repeats the best or worst score, so it is not a player called Max
    highest = max(_numbers([row.at(at) for row in rows]), default=0)
    return "scores" if highest >= _LOW_TOTAL else UNCLEAR
