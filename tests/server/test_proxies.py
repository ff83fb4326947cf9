"""X-Forwarded-* headers count only from a configured proxy."""

from contextlib import closing

import pytest
from flask import request, url_for

from yahtzee.server.factory import create_server_app

FORWARDED = {
    "X-Forwarded-For": "192.0.2.7",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "dice.test:8443",
    "X-Forwarded-Prefix": "/yahtzee",
}


@pytest.fixture
def seen(tmp_path, monkeypatch):
    """The visitor's address and the opening page's, as the app takes them."""

    def seen(trusted, peer, headers):
        monkeypatch.setenv("YAHTZEE_TRUSTED_PROXIES", trusted)
        app = create_server_app(tmp_path / "games.db")
        app.get("/seen")(lambda: [request.remote_addr, url_for("new_game.home", _external=True)])
        with closing(app.extensions["store"]):
            sender = {"REMOTE_ADDR": peer}
            return app.test_client().get("/seen", headers=headers, environ_base=sender).json

    return seen


@pytest.mark.parametrize("trusted", ["", "10.0.0.1", "::1, 10.0.0.0/8"])
def test_a_strangers_headers_are_ignored(seen, trusted):
    assert seen(trusted, "127.0.0.1", FORWARDED) == ["127.0.0.1", "http://localhost/"]


@pytest.mark.parametrize("peer", ["10.1.2.3", "::1", "::ffff:10.1.2.3"])
def test_a_proxys_headers_count(seen, peer):
    assert seen("::1, 10.0.0.0/8", peer, FORWARDED) == [
        "192.0.2.7",
        "https://dice.test:8443/yahtzee/",
    ]


@pytest.mark.parametrize(
    ("hops", "visitor"),
    [
        ("192.0.2.99, 192.0.2.7", "192.0.2.7"),
        ("10.0.0.9, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
        ("192.0.2.99, unknown", "unknown"),
        ("", "10.0.0.1"),
    ],
)
def test_the_visitor_is_the_last_hop_that_is_no_proxy(seen, hops, visitor):
    assert seen("10.0.0.0/8", "10.0.0.1", {"X-Forwarded-For": hops})[0] == visitor
