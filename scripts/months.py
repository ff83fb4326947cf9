"""Writes Babel's names of the months for the importer: python -m scripts.months"""

import json
import re
from pathlib import Path

from babel import Locale

from yahtzee.importers.words import folded

FILE = Path(__file__).parents[1] / "yahtzee/importers/months.json"
LANGUAGES = """en af be bg bs ca cs cy da de el es et eu fi fr ga gl hr hu id is it lb lt lv mk ms
    mt nl no pl pt ro ru sk sl sq sr sr_Latn sv tr uk"""
# Excel's abbreviation, and spellings without an umlaut.
ALSO = {("de", 1): ("jaenner", "janner"), ("de", 3): ("mrz", "maerz")}


def describe(code: str) -> dict[str, object]:
    """Each month's names, with a space before each, and how many dots follow a date's numbers."""
    locale = Locale.parse(code)
    forms = [each[width] for each in locale.months.values() for width in ("wide", "abbreviated")]
    months = []
    for month in range(1, 13):
        names = {re.split(r"[ ’]", folded(form[month]))[-1].strip(".") for form in forms}
        months.append(
            "".join(f" {name}" for name in sorted({*names, *ALSO.get((code, month), ())}))
        )
    dots = len(re.findall(r"[dy]\.", locale.date_formats["long"].pattern))
    return {"name": locale.display_name, "dots": dots, "months": months}


def text() -> str:
    lines = (
        f'"{code}": {json.dumps(describe(code), ensure_ascii=False)}' for code in LANGUAGES.split()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8")
