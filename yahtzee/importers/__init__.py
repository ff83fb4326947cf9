"""Reading results that were kept elsewhere: spreadsheets, and the export of BG Stats.

bytes → cells (`files`) → a plan (`guessing`, overridden by `Options`) → games (`results`, `games`)
"""

import re
from datetime import datetime

from yahtzee import limits, strict_json
from yahtzee.errors import Malformed, Refused
from yahtzee.importers import bgstats, files, guessing, results
from yahtzee.importers.plan import Options, Plan
from yahtzee.importers.results import Reading

__all__ = ["Options", "Reading", "read"]

_JSON = re.compile(r'\s*(```\w*\s*|(//|#)[^\n]*\n\s*|/\*[^*]*\*/\s*)?(\{|\[\s*[\[{"\]])')


def read(data: bytes, options: Options | None = None) -> Reading:
    """What a file holds, what was left out, and what must be asked. Nothing is stored."""
    options = options or Options()
    return results.read(_plan(data, options), datetime.now(options.zone).date())


def _plan(data: bytes, options: Options) -> Plan:
    if len(data) > limits.IMPORT_BYTES:
        raise strict_json.too_large(limits.IMPORT_BYTES)
    if files.is_workbook(data):
        return guessing.propose(files.read_workbook(data), options)
    if (text := files.unicode_text(data)) is not None:
        return _plan_of_text(text, options)
    plan = _plan_of_text(files.decode(data, options.encoding or files.ENCODINGS[0]), options)
    names = {line.name for row in plan.rows for line in row.lines}
    plan.choices["unclear_encoding"] = dict(files.examples(data, names, options.encoding))
    plan.offer(Refused("unclear_encoding"), bool(options.encoding))
    return plan


def _plan_of_text(text: str, options: Options) -> Plan:
    if not text.strip():
        raise Malformed("empty")
    if not _JSON.match(text):
        return guessing.propose([files.read_text(text)], options)
    parsed = strict_json.parse(text, limits.IMPORT_BYTES)
    if isinstance(parsed, dict) and "plays" in parsed:
        return bgstats.read(parsed, options)
    is_ours = isinstance(parsed, dict) and "format" in parsed
    raise Malformed("already_a_backup" if is_ours else "no_results")
