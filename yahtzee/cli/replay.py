"""`yahtzee replay`."""

import click

from yahtzee.cli._cards import as_text
from yahtzee.cli._records import answer_each, files_argument, json_option
from yahtzee.game import Game


@click.command()
@json_option
@files_argument
def replay(files: tuple[str, ...], as_json: bool) -> None:
    """Check game records and print their cards.

    A FILE of - is standard input. The exit status is 1 if any record was refused.
    """
    answer_each(files, as_json=as_json, data=Game.summary, text=as_text)
