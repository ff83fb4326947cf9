"""Rate limits and the caps on streams."""

import time
from contextlib import ExitStack, closing

import pytest

from tests.support import remote
from tests.support.processes import PATIENCE_SECONDS, Server, serve_after
from yahtzee import ids
from yahtzee.server.factory import create_server_app
from yahtzee.server.middleware import counters, rates
from yahtzee.server.middleware.guards import SAFE_METHODS
from yahtzee.store import codes
from yahtzee.web.traits import traits_of

RECORD = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}]}
HOME, AWAY = {"REMOTE_ADDR": "192.0.2.1"}, {"REMOTE_ADDR": "192.0.2.2"}


@pytest.fixture
def limited(tmp_path, monkeypatch):
    """Gives a client at HOME, of an app with these limits in place of its own."""
    with ExitStack() as stack:

        def limited(setting="on", **allowed):
            monkeypatch.setenv("YAHTZEE_RATE_LIMIT", setting)
            monkeypatch.setattr(rates, "ALLOWED", {**rates.ALLOWED, **allowed})
            app = create_server_app(tmp_path / "games.db")
            stack.enter_context(closing(app.extensions["store"]))
            client = app.test_client()
            client.environ_base.update(HOME)
            return client

        yield limited


def create(client, **request):
    return client.post("/api/games", json=RECORD, **request)


@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("new_games", "/api/games"),
        ("new_games", "/games"),
        ("new_games", "/games/ID/rematch"),
        ("taps", "/api/games/ID/moves"),
        ("taps", "/games/ID/score"),
        ("taps", "/a/route/of/tomorrow"),
        ("joins", "/join"),
        ("joins", "/games/ID/join"),
        ("joins", "/games/ID/join/new"),
        ("codes", "/games/ID/invite"),
        ("codes", "/move"),
        ("new_games", "/history/add"),
        ("imports", "/data/import"),
        ("imports", "/data/import/confirm"),
        ("imports", "/receive"),
        ("imports", "/receive/add"),
    ],
)
def test_each_write_has_its_limit_for_each_address(limited, kind, path):
    client = limited(**{kind: 2})
    path = path.replace("ID", create(client, environ_base=AWAY).json["id"])
    assert [client.post(path).status_code == 429 for _ in range(3)] == [False, False, True]
    assert client.post(path, environ_base=AWAY).status_code != 429
    assert client.get("/").status_code == 200


def test_every_view_that_writes_declares_its_rate(app):
    writers = {rule.endpoint for rule in app.url_map.iter_rules() if rule.methods - {*SAFE_METHODS}}
    with app.app_context():
        assert {
            name for name in writers if traits_of(name).get("rate") not in rates.ALLOWED
        } == set()


def test_an_import_in_pieces_counts_once_and_past_the_limit_no_piece_is_taken(limited):
    client = limited(imports=1)
    assert 429 not in {client.post("/sync/backup").status_code for _ in range(5)}
    assert client.post("/data/import").status_code != 429
    assert client.post("/sync/backup").status_code == 429


def test_uploads_under_sync_leave_the_other_limits_alone(limited):
    client = limited(sync=3, taps=1, new_games=1)
    assert [client.put("/sync/games").status_code == 429 for _ in range(4)] == [*[False] * 3, True]
    moves = f"{create(client).location}/moves"
    assert client.post(moves, json={"type": "roll", "player": 0}).status_code == 200


def test_a_refused_move_is_not_stored_and_goes_through_after_the_wait(limited, monkeypatch):
    client, roll = limited(taps=1), {"type": "roll", "player": 0}
    game = create(client).location
    client.post(f"{game}/moves", json=roll)
    refused = client.post(f"{game}/moves", json=roll)
    assert (refused.status_code, refused.json["error"]["code"]) == (429, "too_fast")
    assert len(client.get(game).json["record"]["moves"]) == 1
    wait = int(refused.headers["Retry-After"])
    assert 0 < wait <= 600

    yesterday = time.time() - 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: yesterday)  # which must not make the wait longer
    assert int(client.post(f"{game}/moves", json=roll).headers["Retry-After"]) <= wait

    later = time.monotonic() + wait
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert client.post(f"{game}/moves", json=roll).status_code == 200


def test_only_wrong_codes_use_up_the_guesses(limited):
    client = limited()
    code = codes.issue(client.application.extensions["store"], codes.GAME, ids.fresh()).code

    def enter(code, **request):
        return client.post("/join", data={"code": code}, **request)

    assert {enter(code).status_code for _ in range(40)} == {303}
    assert [enter("000000").status_code for _ in range(31)] == [404] * 30 + [429]
    assert "Too many requests came from this network." in enter(code).text
    assert enter(code, environ_base=AWAY).status_code == 303


def test_another_site_cannot_use_up_a_visitors_share(limited):
    client = limited(new_games=1)
    assert create(client, headers={"Origin": "http://other.test"}).status_code == 403
    assert create(client).status_code == 201


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 201),
        ("::ffff:192.0.2.1", "192.0.2.1", 429),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 201),
    ],
)
def test_an_ipv6_household_counts_as_one(limited, first, second, status):
    client = limited(new_games=1)
    create(client, environ_base={"REMOTE_ADDR": first})
    assert create(client, environ_base={"REMOTE_ADDR": second}).status_code == status


def test_streams_are_capped_for_an_address_and_in_all(limited, monkeypatch):
    monkeypatch.setattr(rates, "STREAMS_A_NETWORK", 2)
    monkeypatch.setattr(rates, "STREAMS", 3)
    client = limited()
    watch = f"/watch/{ids.watch(create(client).json['id'])}/events"
    streams = [client.get(watch, environ_base=sender) for sender in (HOME, HOME, HOME, AWAY, AWAY)]
    assert [stream.status_code for stream in streams] == [200, 200, 429, 200, 429]
    assert streams[2].json["error"]["code"] == "too_fast"
    assert streams[2].headers["Retry-After"] == "30"
    for stream in streams:
        stream.close()
    with client.get(watch) as again:
        assert again.status_code == 200


def test_a_reader_that_hangs_up_gives_its_place_back(tmp_path):
    with Server(tmp_path / "games.db", command=serve_after("rates.STREAMS = 1")) as server:
        path = f"/games/{remote.new_game(server)}/events"

        def status():
            with closing(remote.connect(server)) as connection:
                connection.request("GET", path)
                with connection.getresponse() as response:
                    return response.status

        given_up = time.monotonic() + PATIENCE_SECONDS
        for _ in range(5):
            while status() != 200:
                assert time.monotonic() < given_up


def test_off_lifts_limits_and_caps(limited, monkeypatch):
    monkeypatch.setattr(rates, "STREAMS", 0)
    client = limited("off", new_games=1)
    create(client)
    with client.get(f"/games/{create(client).json['id']}/events") as stream:
        assert stream.status_code == 200


def test_addresses_that_have_gone_are_forgotten(monkeypatch):
    counted = counters.Counters()
    counted.incr("gone", 10)
    counted.incr("still here", 600)
    later = time.monotonic() + counters.SWEEP_SECONDS + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    monkeypatch.setattr(time, "time", lambda: later)
    assert counted.incr("still here", 600) == 2
    assert counted.get_expiry("gone") == pytest.approx(later, abs=0.01)
