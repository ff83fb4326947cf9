"""Dates as people write them."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from yahtzee.importers.words import folded

ORDERS = ("dmy", "mdy", "ymd")
ANY_YEAR = 2000  # a leap year, so it has every day

_CLOCK = re.compile(
    r"(?<!\d)(\d\d?)[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*([ap](?=\.? ?m\b))?"
    r"(?:[^\d+-]*[+-]\d\d?(?::?\d\d)?\D*$)?"
)
_DOTTED_CLOCK = re.compile(r"((?:\d+\D+){3}\d\d?)\.(\d\d)(?:\.\d\d)?(?![.\d])")
_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,](\d+))?")  # Excel's count of days: 1954 to 2064
_SERIAL_ZERO = datetime.fromisoformat("1899-12-30")
_LONGEST = 80
_NOON = time(12)


@cache
def languages() -> dict[str, Any]:
    """Babel's names of the months, which scripts/months.py wrote: a phone lacks Babel's data."""
    return dict(json.loads(Path(__file__).with_name("months.json").read_bytes()))


@lru_cache(1024)
def _months_called(word: str) -> dict[str, tuple[bool, int]]:
    """By language, whether the word is a month's name or its start, and the month.

    A word that only begins like one month is taken for a slip of the pen.
    """
    found = {}
    for code, language in languages().items():
        for start in (word[:3], word):
            months = [at for at, names in enumerate(language["months"], 1) if f" {start}" in names]
            if len(months) == 1:
                found[code] = start == word, months[0]
    return found


def months_in(text: str) -> dict[str, tuple[bool, int]]:
    """The same for a date's last such word, since a weekday such as "mar." comes first."""
    numbers = len(re.findall(r"\d+", text))
    allows_slips = numbers == 2 and not re.search(r"\d[./-] ?\d", text)
    found: dict[str, tuple[bool, int]] = {}
    for word in re.findall(r"[^\W\d_]{3,}", folded(text)) if 0 < numbers < 3 else ():
        for code, (is_exact, month) in _months_called(word).items():
            if is_exact or (allows_slips and not found.get(code, (False,))[0]):
                found[code] = is_exact, month
    return found


def without_clock(text: str) -> tuple[str, time]:
    text = folded(text)
    if dotted := _DOTTED_CLOCK.match(text):
        text = f"{dotted[1]}:{dotted[2]}{text[dotted.end() :]}"
    if not (clock := _CLOCK.search(text)):
        return text, _NOON
    hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    found = time(hour, int(clock[2]), int(clock[3] or 0))
    return f"{text[: clock.start()]} {text[clock.end() :]}", _NOON if found == time() else found


@lru_cache(4096)
def parse(
    text: str, order: str = "dmy", year: int | None = None, language: str = ""
) -> datetime | None:
    """`year` is for a date that has none. One without a time of day is at noon."""
    if len(text) > _LONGEST or not re.search(r"\d\D|\D\d|\d{5}", text):
        return None
    if serial := _SERIAL.fullmatch(text):
        seconds = round(float(f"0.{serial[2] or 0}") * 86_400) or 43_200
        return _SERIAL_ZERO + timedelta(int(serial[1]), seconds)
    with suppress(ValueError):
        text, clock = without_clock(text)
        if parts := _year_month_day(text, order, year, language):
            found = datetime(_whole_year(parts[0]), parts[1], parts[2], tzinfo=UTC)
            return datetime.combine(found, clock) if 1900 < found.year < 2200 else None
    return None


def _year_month_day(
    text: str, order: str, year: int | None, language: str
) -> tuple[int, ...] | None:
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
    month = _month(months_in(text), language)
    if month and len(numbers) == 2:
        day, written_year = reversed(numbers) if len(digits[0]) == 4 else numbers
        return written_year, month, day
    if year and month and len(numbers) == 1:
        return year, month, numbers[0]
    if year and len(numbers) == 2 and re.search(r"\d[./-] ?\d", text):
        return (year, *(reversed(numbers) if order != "mdy" else numbers))
    return None


def _month(found: dict[str, tuple[bool, int]], language: str) -> int | None:
    """With no language, in any. A word from outside the language must have only one meaning."""
    if language in found or not found:
        return found[language][1] if found else None
    best = {each for each in found.values() if each[0] == max(found.values())[0]}
    return min(best)[1] if len(best) == 1 or not language else None


def _whole_year(year: int) -> int:
    if year >= 100:
        return year
    return 2000 + year if 2000 + year <= datetime.now(UTC).year + 1 else 1900 + year


def is_date(text: str) -> bool:
    """Whether this is a date in some order, if need be without its year."""
    return any(parse(text, order, ANY_YEAR) for order in ORDERS)


def is_month(text: str) -> bool:
    return text[:1].isalpha() and is_date(f"1 {text}")


def year_in(title: str) -> int | None:
    years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d|[/-]\d)", title))
    return int(years.pop()) if len(years) == 1 else None
