"""`yahtzee convert`."""

import json
from typing import Any

import click

from yahtzee import importers, limits, record, rules
from yahtzee.cli._console import printable
from yahtzee.cli._records import read_bytes
from yahtzee.errors import Malformed, Refused, quote
from yahtzee.exchange.writing import FORMAT
from yahtzee.importers import dates, files, games
from yahtzee.importers.plan import ROLES, Plan, Remark

_ANSWERS = {
    "unclear_dates": "Say which with --dates dmy, mdy or ymd.",
    "unclear_months": "Say which with --months {choices}.",
    "unclear_column": "Say so with --column NUMBER=ROLE, such as total, scores or skip.",
    "no_year": "Give the first date’s with --year YEAR, or --year SHEET=YEAR.",
    "new_year": "Say --new-year or --no-new-year, or give the first date’s year with --year.",
    "running_totals": "Say --running-totals or --no-running-totals.",
    "players_sheets": "Say --together or --no-together.",
    "named_card": "Say --named or --no-named.",
}
_KEEP_OR_SKIP = "Say --keep '{key}' or --skip '{key}'."
_YES_OR_NO = ("new_year", "running_totals", "players_sheets", "named_card", "doubtful_rows")


@click.command(epilog=f"Roles: {', '.join(ROLES)}.")
@click.argument("file")
@click.option("--rules", "rules_id", metavar="ID", help="The card that was played.")
@click.option("--dates", "order", type=click.Choice(dates.ORDERS), help="How dates are written.")
@click.option("--months", metavar="LANGUAGE", help="The language of the months, such as pl.")
@click.option(
    "--year", "years", metavar="[SHEET=]YEAR", multiple=True, help="Of the first date without one."
)
@click.option(
    "--column",
    "roles",
    metavar="COLUMN=ROLE",
    multiple=True,
    help="What a column holds. Name it by its heading or its number.",
)
@click.option("--keep", metavar="PART", multiple=True, help="Read a SHEET, ROW or SHEET!ROW.")
@click.option("--skip", metavar="PART", multiple=True, help="Leave one out.")
@click.option(
    "--doubtful-rows/--no-doubtful-rows",
    default=None,
    help="Keep or skip all rows that are asked about.",
)
@click.option("--new-year/--no-new-year", default=None, help="Whether the dates run over New Year.")
@click.option(
    "--running-totals/--no-running-totals", default=None, help="Whether the scores are added up."
)
@click.option(
    "--together/--no-together",
    "players_sheets",
    default=None,
    help="Whether players with a sheet each played together.",
)
@click.option(
    "--named/--no-named", "named_card", default=None, help="Whether a name heads the only card."
)
@click.option("--encoding", type=click.Choice(files.ENCODINGS), help="If the text is not Unicode.")
def convert(file: str, **given: Any) -> None:
    """Print a spreadsheet or a BG Stats export as a backup."""
    try:
        data = read_bytes(file, limits.IMPORT_BYTES)
        options = _options(given, given["encoding"] or files.released_encoding(data))
        reading = importers.read(data, options)
    except Refused as error:
        raise click.ClickException(printable(str(error))) from None
    _check_parts(reading.plan, options)
    if reading.questions:
        asked = (_question(each, reading.plan) for each in reading.questions)
        raise click.ClickException(printable("\n".join(asked)))
    _report(reading, options)
    if not reading.results:
        raise click.ClickException(
            str(Malformed("all_left_out" if reading.left_out else "no_results"))
        )
    built = games.build_all(list(games.with_ids(reading.results, "")), zone=None, undated=None)
    records = ",\n".join(json.dumps(record.write(game), separators=(",", ":")) for game in built)
    click.echo(f'{{"format":{FORMAT},"games":[\n{records}\n]}}')


def _options(given: dict[str, Any], encoding: str) -> importers.Options:
    if given["months"] and given["months"] not in dates.languages():
        raise Malformed("not_a_choice", field="--months", choices=", ".join(dates.languages()))
    years = dict(year.rpartition("=")[::2] for year in given["years"])
    return importers.Options(
        rules=rules.find(given["rules_id"].strip().lower()) if given["rules_id"] else None,
        date_order=given["order"] or "",
        columns=dict(role.rpartition("=")[::2] for role in given["roles"]),
        encoding=encoding,
        ticks=dict.fromkeys(given["keep"], True) | dict.fromkeys(given["skip"], False),
        years={sheet: _year(year) for sheet, year in years.items()},
        months=given["months"] or "",
        answers={code: given[code] for code in _YES_OR_NO if given[code] is not None},
    )


def _year(text: str) -> int:
    if not (year := dates.year_in(text)):
        raise Malformed("not_a_year", value=quote(text))
    return year


def _check_parts(plan: Plan, options: importers.Options) -> None:
    known = {part.where.key for sheet in plan.sheets for part in (sheet, *sheet.rows)}
    for key in sorted({*options.ticks, *options.years} - known - {""}):
        raise click.ClickException(printable(f"The file has no sheet or row “{quote(key)}”."))


def _question(remark: Remark, plan: Plan) -> str:
    code = remark.reason.code
    choices = " or ".join(plan.choices.get(code, ()))
    answer = _ANSWERS.get(code, _KEEP_OR_SKIP).format(choices=choices, key=remark.where.key)
    return f"{_text(remark)} {answer}"


def _text(remark: Remark, outcome: str = "") -> str:
    sheet, cell = remark.where.sheet, remark.where.cell
    where = ", ".join(filter(None, (sheet, cell and f"row {cell}", outcome)))
    return f"{where}: {remark.reason}" if where else str(remark.reason)


def _report(reading: importers.Reading, options: importers.Options) -> None:
    """On standard error, so that the backup can be piped."""
    plan = reading.plan
    lines = [_text(remark, "left out") for remark in reading.left_out]
    lines += [*map(str, plan.notes), *map(_text, reading.remarks)]
    if examples := plan.choices.get("unclear_encoding"):
        example = examples[options.encoding]
        lines.append(f"Read as {options.encoding}: {example}. --encoding chooses another.")
    if reading.results:
        tables = (table for sheet in plan.sheets if sheet.is_on for table in sheet.tables)
        unused = (table.headings[at] for table in tables for at in table.columns("skip"))
        if headings := ", ".join(map(quote, dict.fromkeys(filter(None, unused)))):
            lines.append(f"Columns not used: {headings}")
        if reading.rules:
            lines.append(f"Card: {reading.rules.id}")
    for line in lines:
        click.echo(printable(line), err=True)
