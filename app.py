"""`python app.py` is `yahtzee serve`, and `flask --app app run` finds `create_app`."""

from typing import TYPE_CHECKING

from yahtzee.cli.serve import serve

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    from yahtzee.server.factory import create_server_app  # not sooner: `serve` patches first

    return create_server_app()


if __name__ == "__main__":
    serve()
