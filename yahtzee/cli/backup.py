"""`yahtzee backup`."""

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--database",
    envvar="YAHTZEE_DATABASE",
    show_envvar=True,
    metavar="PATH",
    help="The SQLite file. By default, the one in your data folder.",
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, database: str | None, force: bool) -> None:
    """Copy the database to FILE, even while the server runs."""
    from yahtzee.server.settings import database_location
    from yahtzee.store.sql import snapshot
    from yahtzee.store.sql.database import Unusable
    from yahtzee.store.sql.store import locate

    if file.exists() and not force:
        raise click.ClickException(f"{file} exists. Choose another name, or add --force.")
    try:
        source = locate(database or database_location())
        if not isinstance(source, Path):
            raise Unusable("This copies SQLite only. Back PostgreSQL up with pg_dump.")
        games = snapshot.take(source, file)
    except Unusable as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {games} {'game' if games == 1 else 'games'} to {file}")
