"""`yahtzee site`."""

from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write the app as static files, for any HTTPS host and any base path."""
    from yahtzee.engine import site as static_site

    try:
        if not static_site.may_write(folder):
            raise click.ClickException(
                f"{folder} holds other files. Choose an empty or new folder."
            )
        size = static_site.write(folder)
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from None
    click.echo(f"Wrote {size / 1e6:.1f} MB to {folder}. Put it on any HTTPS host, or try it here:")
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
