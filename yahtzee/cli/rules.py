"""`yahtzee rules`."""

import json

import click

from yahtzee.cli._console import printable
from yahtzee.errors import Refused
from yahtzee.rules import RULES, definition_of


@click.command()
@click.argument("rules_id", metavar="[ID]", required=False)
def rules(rules_id: str | None) -> None:
    """List the presets, or print the definition of one as JSON."""
    if rules_id is None:
        width = max(map(len, RULES))
        for preset in RULES.values():
            click.echo(printable(f"{preset.id:{width}}  {preset.name}: {preset.words.tagline}"))
        return
    try:
        click.echo(json.dumps(definition_of(rules_id.strip().lower()), indent=2))
    except Refused as error:
        raise click.ClickException(printable(str(error))) from None
