"""Fixtures for the app, the real server and both databases."""

import gc
import importlib.util
import os
from contextlib import closing

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from tests.support.postgres import Postgres, find_programs
from tests.support.processes import COMPILED_TEMPLATES, RARE_COLLECTIONS, Server, empty_database

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the tests fill the cores, so more threads only spin


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(RARE_COLLECTIONS)


@pytest.fixture(scope="session", autouse=True)
def _compiled_templates():
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(COMPILED_TEMPLATES.name)}


@pytest.fixture(scope="session", autouse=True)
def _whole_reviews():
    """On a busy machine a review would otherwise answer with its progress page."""
    from yahtzee.web.views.coaching import review

    review.SECONDS_A_REQUEST = float("inf")


@pytest.fixture
def app(tmp_path):
    """The server's app on an empty SQLite database."""
    from yahtzee.server.factory import create_server_app

    app = create_server_app(empty_database(tmp_path / "app.sqlite3"))
    app.testing = True
    with closing(app.extensions["store"]):
        yield app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def server(tmp_path):
    """A running `yahtzee serve` on an empty SQLite database."""
    with Server(empty_database(tmp_path / "server.sqlite3")) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    programs = find_programs()
    if programs is None or importlib.util.find_spec("psycopg") is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("PostgreSQL or psycopg is not installed")
    cluster = Postgres(programs)
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """Where an empty database of each kind is."""
    if request.param == "sqlite":
        return str(tmp_path / "games.sqlite3")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(database):
    from yahtzee.store.sql.store import open_store

    with closing(open_store(database)) as store:
        yield store
