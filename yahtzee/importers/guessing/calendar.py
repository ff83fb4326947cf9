"""Each row's date. A file's dates together tell their order and their language."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import accumulate, groupby, pairwise

from yahtzee.errors import Refused, quote
from yahtzee.importers import cells, dates, words
from yahtzee.importers.dates import ANY_YEAR, ORDERS
from yahtzee.importers.plan import Options, Plan, Row, Sheet, Table

_DITTO = ('"', "''", "〃")
_LEAP_DAYS = 150  # a longer step against the order of the dates is one over New Year


def assign(plan: Plan, options: Options) -> None:
    written = {table: dict(_written(table)) for sheet in plan.sheets for table in sheet.tables}
    everywhere = {text: row for rows in written.values() for row, text in reversed(rows.items())}
    order, language = _settle(everywhere, plan, options)
    for sheet in plan.sheets:
        for table in sheet.tables:
            _assign(sheet, table, written[table], order, language, options)


def title_date(table: Table) -> str:
    """A title that is a whole date, alone or after a word such as "Date:"."""
    for title in reversed(table.titles):
        label, _, rest = title.partition(": ")
        text = rest if words.meaning(label) == "date" else title
        is_export = any(word in words.key(text) for word in ("export", "stand", "updated"))
        if not is_export and any(dates.parse(text, order) for order in ORDERS):
            return text
    return ""


def _written(table: Table) -> Iterator[tuple[Row, str]]:
    """A date or a year holds for the rows below it, also from a row of its own."""
    text, year, parts = title_date(table), None, dict.fromkeys(("year", "month", "date"), "")
    for row in table.rows:
        filled = [cell for cell in row.cells if cell and cell != cells.NO_VALUE]
        if len(filled) == 1 and not (row.lines and cells.is_number(filled[0])):
            text = filled[0] if dates.is_date(filled[0]) else text
            year = dates.year_in(filled[0]) or year
        elif not row.left_out or row.left_out.code != "sum_row":
            own = table.cell(row, "date")
            parts = {role: table.cell(row, role) or above for role, above in parts.items()}
            if parts["month"] and parts["date"].rstrip(".").isdecimal():
                pattern = "{year}-{month}-{date}" if parts["year"] else "{date}. {month}"
                own = pattern.format(**parts)
            text = own if own and own not in _DITTO else text
        row.year = year = dates.year_in(table.cell(row, "year")) or year
        if row.lines:
            yield row, text


def _assign(
    sheet: Sheet,
    table: Table,
    written: dict[Row, str],
    order: str,
    language: str,
    options: Options,
) -> None:
    parse = partial(dates.parse, order=order, language=language)
    said = options.years.get(sheet.where.sheet) or options.years.get("")
    stated = said or dates.year_in(" ".join(table.titles))
    yearless: list[tuple[tuple[int | None, datetime | None], Row, datetime]] = []
    latest = None
    for row, text in written.items():
        if date := parse(text):
            row.date = latest = date
        elif day := parse(text, year=ANY_YEAR):
            year = row.year or stated
            yearless.append(((year, None if year else latest), row, day))
        elif not cells.is_nothing(text) and not row.left_out:
            code = "no_value" if text == cells.NO_VALUE else "not_a_date"
            row.left_out = Refused(code, value=quote(text))
    for (year, latest), run in groupby(yearless, lambda each: each[0]):
        _, rows, days = zip(*run, strict=True)
        year = year or (latest and latest.year)
        sheet.offer(Refused("no_year", value=quote(written[rows[0]])), bool(year))
        if not year:
            continue
        turns = new_years([latest.replace(year=ANY_YEAR), *days] if latest else list(days))
        if any(turns):
            sheet.offer(Refused("new_year", year=year), bool(said) or "new_year" in options.answers)
        for row, day, turn in zip(rows, days, turns[-len(rows) :], strict=True):
            with suppress(ValueError):
                row.date = day.replace(year=year + turn * options.answers.get("new_year", True))
            if not row.date:
                row.left_out = Refused("not_a_date", value=quote(written[row]))


def new_years(days: list[datetime]) -> list[int]:
    """For days in order, forwards or backwards, how many years each is from the first."""
    steps = [(after.date() - before.date()).days for before, after in pairwise(days)]
    forwards, backwards = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    if backwards == 1 and min(steps[0], steps[-1]) >= 0 and days[-1] <= days[0]:
        return [0, *accumulate(int(step < 0) for step in steps)]  # two runs, each in order
    direction = -1 if backwards > max(forwards, 1) else 1
    if 5 * sum(-_LEAP_DAYS <= step * direction < 0 for step in steps) > forwards + backwards:
        return [0] * len(days)  # they are in no order
    return [0, *accumulate(direction * (step * direction < -_LEAP_DAYS) for step in steps)]


def _settle(written: Mapping[str, Row], plan: Plan, options: Options) -> tuple[str, str]:
    """The order and the language of these dates. If they do not tell, the plan asks."""
    texts = sorted(written, key=lambda text: written[text].where)
    languages, named = _likely_languages(texts)
    orders, numbered = _likely_orders(texts)
    for code, text, said, styles in (
        ("unclear_months", named, options.months, {each: ("dmy", each) for each in languages}),
        ("unclear_dates", numbered, options.date_order, {each: (each, "") for each in orders}),
    ):
        if text:
            year = dates.year_in(written[text].where.sheet) or ANY_YEAR
            read = {key: dates.parse(text, o, year, each) for key, (o, each) in styles.items()}
            plan.choices[code] = {answer: date for answer, date in read.items() if date}
            plan.offer(Refused(code, value=quote(text)), bool(said), written[text])
    return options.date_order or orders[0], options.months or languages[0]


def _likely_languages(texts: list[str]) -> tuple[list[str], str]:
    """The languages that know most of these months, and a date on which they differ."""
    known = {
        text: months
        for text in texts
        if dates.is_date(text) and (months := dates.months_in(dates.without_clock(text)[0]))
    }
    fit = Counter[str]()
    for months in known.values():
        fit.update({code: 1 + is_exact for code, (is_exact, _) in months.items()})
    best = [code for code in dates.languages() if fit[code] == max(fit.values(), default=0)]
    # Few languages put a dot after both the day and the year.
    if all(len(re.findall(r"\d\.", text)) > 1 for text in known):
        best = [code for code in best if dates.languages()[code]["dots"] > 1] or best
    for text, months in known.items():
        by_month = {months[code][1]: code for code in reversed(best) if code in months}
        if len(by_month) > 1:
            return sorted(by_month.values()), text
    return best[:1], ""


def _likely_orders(texts: list[str]) -> tuple[list[str], str]:
    """The orders that read most of these dates, and a date on which they differ."""
    read = {text: {order: dates.parse(text, order, ANY_YEAR) for order in ORDERS} for text in texts}
    telling = [text for text in texts if len(set(read[text].values()) - {None}) > 1]
    failures = {order: sum(not each[order] for each in read.values()) for order in ORDERS}
    orders = [order for order in ORDERS if failures[order] == min(failures.values())]
    # Dots are written only with the day first, and slashes never with a short year first.
    if "dmy" in orders and all(re.search(r"\d\. ?\d", text) for text in telling):
        return ["dmy"], ""
    if len(orders) > 1 and not any(re.search(r"\d\d-\d\d-\d\d", text) for text in telling):
        orders = [order for order in orders if order != "ymd"]
    for text in telling:
        if len({read[text][order] for order in orders}) > 1:
            return orders, text
    return orders[:1], ""
