"""`yahtzee convert`."""

import json

import click

from yahtzee import importers, limits, record, rules
from yahtzee.cli._console import printable
from yahtzee.cli._records import read_bytes
from yahtzee.errors import Malformed, Refused
from yahtzee.exchange.writing import FORMAT
from yahtzee.importers import columns, dates, files, games
from yahtzee.importers.results import Remark

_ANSWERS = {
    "unclear_dates": "Say which with --dates dmy, mdy or ymd.",
    "unclear_column": "Say so with --column NUMBER=ROLE, such as total, scores or skip.",
}


@click.command(epilog=f"Roles: {', '.join(columns.ROLES)}.")
@click.argument("file")
@click.option("--rules", "rules_id", metavar="ID", help="The card that was played.")
@click.option("--dates", "order", type=click.Choice(dates.ORDERS), help="How dates are written.")
@click.option(
    "--column",
    "roles",
    metavar="COLUMN=ROLE",
    multiple=True,
    help="What a column holds. Name it by its heading or its number.",
)
@click.option("--encoding", type=click.Choice(files.ENCODINGS), help="If the text is not Unicode.")
def convert(
    file: str, rules_id: str | None, order: str | None, roles: tuple[str, ...], encoding: str | None
) -> None:
    """Print a spreadsheet or a BG Stats export as a backup."""
    try:
        card = rules.find(rules_id.strip().lower()) if rules_id else None
        said = dict(role.rpartition("=")[::2] for role in roles)
        options = importers.Options(card, order or "", said, encoding or "")
        reading = importers.read(read_bytes(file, limits.IMPORT_BYTES), options)
    except Refused as error:
        raise click.ClickException(printable(str(error))) from None
    if reading.questions:
        asked = (f"{_text(each)} {_ANSWERS[each.reason.code]}" for each in reading.questions)
        raise click.ClickException(printable("\n".join(asked)))
    _report(reading)
    if not reading.results:
        raise click.ClickException(str(Malformed("no_results")))
    built = games.build_all(list(games.with_ids(reading, "")), zone=None, undated=None)
    records = ",\n".join(json.dumps(record.write(game), separators=(",", ":")) for game in built)
    click.echo(f'{{"format":{FORMAT},"games":[\n{records}\n]}}')


def _text(remark: Remark, outcome: str = "") -> str:
    sheet, row = remark.where
    where = ", ".join(filter(None, (sheet, f"row {row}" if row else "", outcome)))
    return f"{where}: {remark.reason}" if where else str(remark.reason)


def _report(reading: importers.Reading) -> None:
    """On standard error, so that the backup can be piped."""
    lines = [_text(remark, "left out") for remark in reading.left_out]
    lines += map(_text, reading.remarks)
    if reading.results:
        unused = (each for _, shown in reading.tables for each in shown if each.role == "skip")
        if headings := ", ".join(each.heading for each in unused if each.heading):
            lines.append(f"Columns not used: {headings}")
        if reading.rules:
            lines.append(f"Card: {reading.rules.id}")
    for line in lines:
        click.echo(printable(line), err=True)
