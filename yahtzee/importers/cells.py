"""Scores and names, from the text of a cell."""

import re

from yahtzee.importers.words import key

_NUMBER = re.compile(r"[+-]?\d[\d.,'’\s]{0,24}")
_GROUPED = re.compile(r"[1-9]\d?([.,'’\s])\d{3}(?!\d)")
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0*)?")
_EXPONENT = re.compile(r"\d(?:[.,]\d*)?[eE][+-]?0*\d")
_DECORATION = re.compile(r"(?i)\s*(?:[*!★🏆]+|p|pts?|pkt|points|punkte|puntos|punti|poäng)\.?$")
_NOTHING = ("", "x", "na", "nan", "null", "none", "dnp")


def is_number(text: str) -> bool:
    """Also one that is no score, such as an average."""
    return whole(text) is not None or bool(_NUMBER.fullmatch(text) and text.count(".") < 2)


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
    return not text.isdecimal() and key(text) in _NOTHING


def name(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking a name for a formula."""
    return text[1:] if re.match(r"'[=+\-@\d\uff0b-\uff20]", text) else text
