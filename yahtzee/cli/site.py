"""`yahtzee site`."""

from contextlib import suppress
from pathlib import Path

import click

from yahtzee.cli._preview import preview_server


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--serve", is_flag=True, help="Then serve the site on this computer, to try it.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="P",
    help="For --serve. 0 takes any free port.",
)
def site(folder: Path, serve: bool, port: int) -> None:
    """Write the app as static files, for any HTTPS host and any base path."""
    from yahtzee.offline import site as static_site

    try:
        if not static_site.may_write(folder):
            raise click.ClickException(
                f"{folder} holds other files. Choose an empty or new folder."
            )
        size = static_site.write(folder)
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from None
    click.echo(f"Wrote {size / 1e6:.1f} MB to {folder}. Put it on any HTTPS host.")
    if serve:
        _serve(folder, port)
    else:
        click.echo(f'To try it here: yahtzee site --serve "{folder}"')


def _serve(folder: Path, port: int) -> None:
    try:
        server = preview_server(folder, port)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None
    click.echo(f"The site is at http://127.0.0.1:{server.server_port}. Press Ctrl-C to stop.")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
