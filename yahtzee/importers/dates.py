"""Dates as people write them. A file's dates together say whether day or month comes first."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from yahtzee.errors import Refused, quote
from yahtzee.importers.results import Options, Reading, Remark, Where
from yahtzee.importers.words import folded

ORDERS = ("dmy", "mdy", "ymd")

# How each month's names begin. A word belongs to the longest beginning that it has.
_MONTH_STARTS = (
    "jan jaen ene gen sij",
    "feb fev velj shk",
    "mar maer mrz ozu",
    "apr abr avr tra pri",
    "may mai maj mag mei svi",
    "jun juin giu lip qer",
    "jul juil lug srp kor",
    "aug ago aou kol gus",
    "sep set ruj sht",
    "oct okt ott lis tet",
    "nov stu nen",
    "dec dez dic pro dhj",
)
_MONTHS = {start: at for at, starts in enumerate(_MONTH_STARTS, 1) for start in starts.split()}
_WEEKDAYS_LIKE_MONTHS = ("mardi", "martes", "martedi", "marte", "shtune")
_CLOCK = re.compile(
    r"(?<!\d)(\d\d?)[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*([ap](?=\.?m))?"
    r"(?:\s*[+-]\d\d:?\d\d$)?"
)
_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,](\d+))?")  # Excel's count of days: 1954 to 2064
_SERIAL_ZERO = datetime.fromisoformat("1899-12-30")
_LONGEST = 60
_NOON = time(12)


def parse(text: str, order: str = "dmy", year: int | None = None) -> datetime | None:
    """`year` is for a date that has none. One without a time of day is at noon."""
    if len(text) > _LONGEST:
        return None
    if serial := _SERIAL.fullmatch(text):
        seconds = round(float(f"0.{serial[2] or 0}") * 86_400) or 43_200
        return _SERIAL_ZERO + timedelta(int(serial[1]), seconds)
    with suppress(ValueError):
        text, clock = _without_clock(folded(text))
        if parts := _year_month_day(text, order, year):
            found = datetime(_whole_year(parts[0]), parts[1], parts[2], tzinfo=UTC)
            return datetime.combine(found, clock) if 1900 < found.year < 2200 else None
    return None


def _without_clock(text: str) -> tuple[str, time]:
    if not (clock := _CLOCK.search(text)):
        return text, _NOON
    hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    found = time(hour, int(clock[2]), int(clock[3] or 0))
    return f"{text[: clock.start()]} {text[clock.end() :]}", _NOON if found == time() else found


def _year_month_day(text: str, order: str, year: int | None) -> tuple[int, ...] | None:
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        return tuple(map(int, compact.groups()))
    digits = re.findall(r"\d+", text)
    numbers = [int(each) for each in digits]
    if any(len(each) not in (1, 2, 4) for each in digits):
        return None
    if len(numbers) == 3:
        if len(digits[0]) == 4:
            return tuple(numbers)
        order = "dmy" if order == "ymd" and len(digits[2]) == 4 else order
        return tuple(numbers[order.index(part)] for part in "ymd")
    month = _month_in(text)
    if month and len(numbers) == 2:
        day, written_year = reversed(numbers) if len(digits[0]) == 4 else numbers
        return written_year, month, day
    if year and month and len(numbers) == 1:
        return year, month, numbers[0]
    if year and len(numbers) == 2 and re.search(r"\d[./-] ?\d", text):
        return (year, *(reversed(numbers) if order != "mdy" else numbers))
    return None


def _month_in(text: str) -> int | None:
    """The last word that is a month, since a weekday such as "mar." comes before it."""
    found = (word for word in re.findall(r"[a-z]{3,}", text) if word not in _WEEKDAYS_LIKE_MONTHS)
    months = [_MONTHS.get(word[:4]) or _MONTHS.get(word[:3]) for word in found]
    return next(filter(None, reversed(months)), None)


def _whole_year(year: int) -> int:
    if year >= 100:
        return year
    return 2000 + year if 2000 + year <= datetime.now(UTC).year + 1 else 1900 + year


def is_date(text: str) -> bool:
    """Whether this is a date in some order, if need be without its year."""
    return any(parse(text, order, 2000) for order in ORDERS)


def year_in(title: str) -> int | None:
    years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d|[/-]\d)", title))
    return int(years.pop()) if len(years) == 1 else None


def likely_orders(texts: Iterable[str]) -> tuple[list[str], str]:
    """The orders that read most of these dates, and a date on which they differ, if any does."""
    texts = list(dict.fromkeys(texts))
    read = {order: [parse(text, order, 2000) for text in texts] for order in ORDERS}
    telling = [
        at for at in range(len(texts)) if len({read[order][at] for order in ORDERS} - {None}) > 1
    ]
    failures = {order: found.count(None) for order, found in read.items()}
    orders = [order for order in ORDERS if failures[order] == min(failures.values())]
    # Dots are written only with the day first, and slashes never with a short year first.
    if "dmy" in orders and all(re.search(r"\d\. ?\d", texts[at]) for at in telling):
        return ["dmy"], ""
    if len(orders) > 1 and not any(re.search(r"\d\d-\d\d-\d\d", texts[at]) for at in telling):
        orders = [order for order in orders if order != "ymd"]
    for at in telling:
        if len({read[order][at] for order in orders}) > 1:
            return orders, texts[at]
    return orders[:1], ""


def settle_order(
    written: Mapping[str, Where], options: Options, reading: Reading, year: int | None = None
) -> str:
    """The order in which to read a file's dates. If they do not tell, the reading asks."""
    orders, example = likely_orders(written)
    if example:
        each = ((order, parse(example, order, year or 2000)) for order in orders)
        reading.date_choices = {order: date for order, date in each if date}
    if example and not options.date_order:
        question = Refused("unclear_dates", value=quote(example))
        reading.questions.append(Remark(written[example], question))
    return options.date_order or orders[0]
