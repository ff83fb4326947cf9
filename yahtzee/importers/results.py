"""From a plan to results, and what there is to say about them. Nothing is guessed here."""

from dataclasses import dataclass, field, replace
from datetime import date

from yahtzee.errors import Refused
from yahtzee.importers import games
from yahtzee.importers.games import Result
from yahtzee.importers.plan import Plan, Remark, Row, games_in
from yahtzee.rules.model import Rules


@dataclass
class Reading:
    plan: Plan
    results: list[Result] = field(default_factory=list)
    rules: Rules | None = None  # the card, if all results that name one agree
    left_out: list[Remark] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)  # on results that are kept
    questions: list[Remark] = field(default_factory=list)  # to be answered before storing


def read(plan: Plan, today: date) -> Reading:
    results = list(filter(None, (_result(rows, plan.rules, today) for rows in games_in(plan.rows))))
    named = {row.rules for row in plan.rows if row.is_used}
    card = plan.rules if None in named else named.pop() if len(named) == 1 else None
    reading = Reading(plan, results, card, questions=list(plan.questions))
    for sheet in plan.sheets:
        for part in (sheet, *sheet.rows) if sheet.is_on else (sheet,):
            if part.left_out and not part.is_on:
                reading.left_out.append(Remark(part.where, part.left_out))
            elif part.doubt and part.is_asked:
                reading.questions.append(Remark(part.where, part.doubt))
            if isinstance(part, Row) and part.is_used:
                reading.remarks += (Remark(part.where, each) for each in part.remarks)
        if sheet.is_on:
            reading.questions += (Remark(sheet.where, each) for each in sheet.questions)
    return reading


def _result(rows: list[Row], card: Rules, today: date) -> Result | None:
    """Rows that were ticked on in spite of an unreadable score give the scores that can be read."""
    first, note = rows[0], next((row.note for row in rows if row.note), "")
    lines = [line for row in rows for line in row.lines]
    lines = [replace(line) for line in lines if line.total is not None or line.boxes]
    result = Result(first.where, first.date, lines, first.rules or card, note)
    try:
        if not lines:
            raise first.left_out or Refused("no_scores")
        first.remarks += games.check(result, today)
    except Refused as reason:
        for row in rows:
            row.left_out, row.tick = reason.with_traceback(None), None
        return None
    return result
