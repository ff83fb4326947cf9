"""Scores and names, from the text of a cell."""

import re
from datetime import datetime
from functools import lru_cache

from yahtzee.importers.words import key

NO_VALUE = "=…"  # stands for a formula that was saved without its value

_KEPT_LETTERS = 400  # more than a note holds
_CONTROLS = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ERROR = re.compile(r"=[\d(…]|=\$?[A-Z]+[\d($]|###|#[¡¿]?[^\W\d](\S*[!?]|/\w)$|#[A-Z]{2}$")
_NUMBER = re.compile(r"[+-]?\d[\d.,'’\s]{0,24}")
_GROUPED = re.compile(r"[1-9]\d?([.,'’\s])\d{3}(?!\d)")
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0*)?")
_EXPONENT = re.compile(r"\d(?:[.,]\d*)?[eE][+-]?0*\d")
_DECORATION = re.compile(r"(?i)\s*(?:[*!★🏆]+|p|pts?|pkt|points|punkte|puntos|punti|poäng)\.?$")
_NOTHING = ("", "x", "na", "nan", "null", "none", "dnp")


@lru_cache(4096, typed=True)
def text(value: object) -> str:
    """On one line, and without control characters."""
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, float):  # four places, so that 1.234 is not taken for thousands
        return f"{value:.4f}".removesuffix(".0000")
    line = " ".join(_CONTROLS.sub("", " ".join(str(value).split())[:_KEPT_LETTERS]).split())
    return line[2:-1] if line.startswith('="') and line.endswith('"') else line


def is_error(text: str) -> bool:
    """Whether this is a formula in place of its value, or an error such as #REF!."""
    return bool(_ERROR.match(text)) or text.startswith("Err:")


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def is_number(text: str) -> bool:
    """Also one that is no score, such as an average."""
    return whole(text) is not None or bool(_NUMBER.fullmatch(text) and text.count(".") < 2)


@lru_cache(4096)
def whole(text: str) -> int | None:
    """A score has no fraction, so the mark in 1.234 or 1,234 parts the thousands."""
    if len(text) > 30:
        return None
    if _EXPONENT.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.4f}"
    text = _DECORATION.sub("", text.removeprefix("'"))
    if (grouped := _GROUPED.match(text)) and not re.fullmatch(r"\d\d[.,]000", text):
        text = text.replace(grouped[1], "", 1)
    found = _WHOLE.fullmatch(text)
    return int(found[1]) if found else None


def is_nothing(text: str) -> bool:
    """Whether a cell is empty, or holds only a mark such as a dash."""
    return not text.isdecimal() and key(text) in _NOTHING and not is_error(text)


def name(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking a name for a formula."""
    return text[1:] if re.match(r"'[=+\-@\d\uff0b-\uff20]", text) else text
