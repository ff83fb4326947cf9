"""Reading results that were kept elsewhere: spreadsheets, and the export of BG Stats."""

import re

from yahtzee import limits, strict_json
from yahtzee.errors import Malformed, Refused
from yahtzee.importers import bgstats, files, games, spreadsheets
from yahtzee.importers.results import Options, Reading, Remark

__all__ = ["Options", "Reading", "read"]

_JSON = re.compile(r'\s*(```\w*\s*|(//|#)[^\n]*\n\s*|/\*[^*]*\*/\s*)?(\{|\[\s*[\[{"\]])')


def read(data: bytes, options: Options | None = None) -> Reading:
    """What a file holds, what was left out, and what must be asked. Nothing is stored."""
    options, reading = options or Options(), Reading()
    if len(data) > limits.IMPORT_BYTES:
        raise strict_json.too_large(limits.IMPORT_BYTES)
    if files.is_workbook(data):
        spreadsheets.read(files.read_workbook(data), options, reading)
    else:
        text, reading.encoding = files.decode(data, options.encoding)
        if not text.strip():
            raise Malformed("empty")
        if _JSON.match(text):
            _read_json(text, options, reading)
        else:
            spreadsheets.read([files.read_text(text)], options, reading)
    _check(reading, options)
    return reading


def _read_json(text: str, options: Options, reading: Reading) -> None:
    parsed = strict_json.parse(text, limits.IMPORT_BYTES)
    if isinstance(parsed, dict) and "plays" in parsed:
        bgstats.read(parsed, options, reading)
    else:
        is_ours = isinstance(parsed, dict) and "format" in parsed
        raise Malformed("already_a_backup" if is_ours else "no_results")


def _check(reading: Reading, options: Options) -> None:
    """Give each result its card, and leave out those that cannot be games."""
    card = options.rules or games.likely_card(reading)
    if not any(result.rules is None for result in reading.results):
        named = {result.rules for result in reading.results}
        reading.rules = named.pop() if len(named) == 1 else None
    else:
        reading.rules = card
    kept = []
    for result in reading.results:
        result.rules = result.rules or card
        try:
            remarks = games.check(result, result.rules)
        except Refused as reason:
            reading.left_out.append(Remark(result.where, reason.with_traceback(None)))
        else:
            reading.remarks += (Remark(result.where, remark) for remark in remarks)
            kept.append(result)
    reading.results = kept
