"""What the commands that take record files share: one answer a file, in the order given."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import click

from yahtzee import limits, record
from yahtzee.cli._console import printable
from yahtzee.errors import Refused
from yahtzee.game import Game

STDIN = "-"

files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a file.")


def read(file: str) -> Game:
    return record.loads(read_bytes(file, limits.RECORD_BYTES))


def read_bytes(file: str, limit: int) -> bytes:
    # One byte past the limit is enough to be refused, however large the file is.
    enough = limit + 1
    path = Path(file)
    try:
        if file == STDIN:
            data = sys.stdin.buffer.read(enough)
        elif path.is_dir():
            raise Refused("is_a_folder")
        else:
            with path.open("rb") as stream:
                data = stream.read(enough)
    except FileNotFoundError:
        raise Refused("no_such_file") from None
    except OSError as error:
        raise Refused("unreadable_file", reason=error.strerror or error) from None
    return data


def answer_each(
    files: Sequence[str],
    *,
    as_json: bool,
    data: Callable[[Game], Mapping[str, object]],
    text: Callable[[Game], str],
) -> None:
    """Print `data` or `text` of each file's game, or why not. Exit with 1 if any was refused."""
    refused = False
    for file in files:
        name = "standard input" if file == STDIN else click.format_filename(file)
        try:
            game = read(file)
            if as_json:
                click.echo(json.dumps(data(game)))
            else:
                shown = f"==> {name} <==\n{text(game)}\n" if len(files) > 1 else text(game)
                click.echo(printable(shown))
        except Refused as error:
            refused = True
            if as_json:
                click.echo(json.dumps(error.to_json()))
            else:
                where = "" if error.move is None else f" moves[{error.move}]:"
                click.echo(printable(f"{name}:{where} {error}"), err=True)
    if refused:
        sys.exit(1)
