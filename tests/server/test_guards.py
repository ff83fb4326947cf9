"""The Origin check, the security headers, and what a failure logs."""

import pytest

from yahtzee import ids
from yahtzee.server.middleware.cookie import NAME
from yahtzee.web.context import device

RECORD = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}]}


def create(client, address, origin):
    headers = {} if origin is None else {"Origin": origin}
    return client.post("/api/games", json=RECORD, base_url=address, headers=headers)


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("http://dice.test", None),
        ("http://dice.test", "http://dice.test"),
        ("http://192.168.1.9:8000", "http://192.168.1.9:8000"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://dice.test", "https://dice.test"),
        ("http://Dice.test", "https://dice.test"),
        ("http://dice.test:443", "https://dice.test"),
        ("http://dice.test:8443", "https://dice.test:8443"),
    ],
)
def test_our_own_pages_and_programs_may_write(client, address, origin):
    assert create(client, address, origin).status_code == 201


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("http://dice.test", "null"),
        ("http://dice.test", ""),
        ("http://dice.test", "http://other.test"),
        ("http://dice.test", "http://dice.test.other.test"),
        ("http://dice.test", "http://dice.test:8000"),
        ("http://dice.test", "ftp://dice.test"),
        ("https://dice.test", "http://dice.test"),
    ],
)
def test_another_site_may_not_write(client, address, origin):
    response = create(client, address, origin)
    assert (response.status_code, response.json["error"]["code"]) == (403, "foreign_origin")


def test_reading_needs_no_origin_of_ours(client):
    assert client.get("/healthz", headers={"Origin": "null"}).status_code == 200


@pytest.mark.parametrize("path", ["/healthz", "/no/such/page"])
def test_every_answer_carries_the_security_headers(client, path):
    headers = client.get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["base-uri"] == policy["form-action"] == "'self'"
    assert policy["script-src"] == "'self' 'wasm-unsafe-eval'"
    assert policy["frame-ancestors"] == "'none'"
    assert "style-src" not in policy
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_failure_is_logged_without_the_games_id_or_the_cookie(app, client, caplog):
    @app.get("/api/broken/<game_id>")
    def broken(game_id):
        raise KeyError(game_id, device())

    app.testing = False
    game_id, cookie = ids.fresh(), ids.fresh()
    client.set_cookie(NAME, cookie)
    assert client.get(f"/api/broken/{game_id}").json["error"]["code"] == "server_error"
    assert "/api/broken/<game_id>" in caplog.text
    assert "KeyError" in caplog.text
    assert game_id not in caplog.text
    assert cookie not in caplog.text
