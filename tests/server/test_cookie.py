"""The device cookie."""

import pytest
from flask import g

from yahtzee import ids
from yahtzee.server.middleware.cookie import NAME
from yahtzee.web.context import device

HTMX = {"HX-Request": "true"}
RECORD = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}]}


@pytest.fixture(autouse=True)
def _views(app):
    def switch():
        device()
        g.device = ids.derived("another")
        return ""

    app.add_url_rule("/who", "who", device, methods=["GET", "POST"])
    app.add_url_rule("/switch", "switch", switch, methods=["POST"])
    app.add_url_rule("/static/probe", "probe", device)


def attributes(response):
    return set(response.headers["Set-Cookie"].split("; "))


def test_a_new_device_gets_a_lasting_cookie_that_scripts_cannot_read(client):
    response = client.get("/who")
    expected = {f"{NAME}={response.text}", "Max-Age=34560000", "HttpOnly", "SameSite=Lax", "Path=/"}
    assert expected <= attributes(response)
    assert "Secure" not in attributes(response)
    assert len(response.text) == 22


def test_each_device_has_its_own_id(app):
    assert app.test_client().get("/who").text != app.test_client().get("/who").text


def test_the_cookie_follows_https_and_the_path_prefix(client):
    response = client.get("/who", base_url="https://localhost/dice/")
    assert {"Secure", "Path=/dice"} <= attributes(response)


def test_a_page_renews_the_cookie_and_a_tap_does_not(client):
    known = client.get("/who").text
    assert f"{NAME}={known}" in attributes(client.get("/who"))
    tap = client.post("/who", headers=HTMX)
    assert tap.text == known
    assert "Set-Cookie" not in tap.headers


@pytest.mark.parametrize("value", ["", "short", "x" * 23, "é" * 22])
def test_a_cookie_that_is_not_ours_is_replaced_even_on_a_tap(client, value):
    client.set_cookie(NAME, value)
    response = client.post("/who", headers=HTMX)
    assert client.get_cookie(NAME).value == response.text != value


def test_a_view_can_switch_the_device(client):
    client.get("/who")
    client.post("/switch", headers=HTMX)
    assert client.get("/who").text == ids.derived("another")


@pytest.mark.parametrize(
    "path", ["/healthz", "/manifest.json", "/service-worker.js", "/static/probe", "/assets/0/a.js"]
)
def test_files_and_checks_set_no_cookie(client, path):
    assert "Set-Cookie" not in client.get(path).headers


def test_the_api_sets_no_cookie_but_lists_a_game_for_one_that_is_sent(app, client):
    anonymous = client.post("/api/games", json=RECORD)
    known = client.get("/who").text
    named = client.post("/api/games", json=RECORD)
    assert "Set-Cookie" not in [*anonymous.headers.keys(), *named.headers.keys()]
    with app.extensions["store"].reading() as rows:
        assert rows.holders(anonymous.json["id"]) == []
        assert [entry.device for entry in rows.holders(named.json["id"])] == [known]
