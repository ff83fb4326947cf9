"""`yahtzee serve`."""

import sys
from contextlib import closing

import click

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"


@click.command()
@click.option(
    "--host",
    envvar="YAHTZEE_HOST",
    show_envvar=True,
    metavar="H",
    help=f"The address to listen on: {LOOPBACK}, or {EVERYWHERE} with --lan.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    envvar="YAHTZEE_PORT",
    show_envvar=True,
    metavar="P",
    help="0 takes any free port.",
)
@click.option(
    "--database",
    envvar="YAHTZEE_DATABASE",
    show_envvar=True,
    metavar="PATH_OR_URL",
    help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
)
@click.option(
    "--lan",
    is_flag=True,
    envvar="YAHTZEE_LAN",
    show_envvar=True,
    help="Open the app to the home network, and print its address with a QR code.",
)
def serve(host: str | None, port: int, database: str | None, lan: bool) -> None:
    """Run the app."""
    from gevent import monkey

    monkey.patch_all()  # before the imports below, so that they get the patched modules

    from yahtzee.server import network, serving
    from yahtzee.server.factory import create_server_app
    from yahtzee.server.settings import BadSetting
    from yahtzee.store.sql.database import Unusable

    host = host or (EVERYWHERE if lan else LOOPBACK)
    try:
        listener = network.listen(host, port)
        app = create_server_app(database, on_gevent=True)
    except (network.CannotListen, BadSetting, Unusable) as error:
        raise click.ClickException(str(error)) from None
    address, port = listener.getsockname()[:2]
    store = app.extensions["store"]
    lan_urls = network.lan_urls(address, port) if lan else []
    app.config["LAN_URL"] = lan_urls[0] if lan_urls else None

    def print_addresses() -> None:
        click.echo(f"Yahtzee is at {network.local_url(host, port)}")
        if lan:
            _print_lan_addresses(lan_urls)
        click.echo(f"Games are kept in {store.database.name}")
        click.echo("Press Ctrl-C to stop.")

    with closing(store):
        serving.run(listener, app, print_addresses)


def _print_lan_addresses(urls: list[str]) -> None:
    import segno

    if not urls:
        click.echo("No address on a home network was found, so phones cannot reach it.")
        return
    url, *others = urls
    click.echo(f"On the home network, open {url} or scan this:")
    # Half blocks make the code half as tall, where the terminal can show them.
    segno.make_qr(url).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    if others:
        click.echo(f"If phones cannot reach it, try {' or '.join(others)}")
        click.echo("To put one of those in the invitations, start with --lan --host ADDRESS.")
    click.echo("On Windows, mark the network as Private and allow Python through the firewall.")
    click.echo("Scoring works in full at this address. Playing offline needs HTTPS.")
