"""Event streams."""

import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import remote
from tests.support.processes import PATIENCE_SECONDS, Server
from yahtzee import ids
from yahtzee.server import events
from yahtzee.store import devices
from yahtzee.store.sql.changes import Change

RECORD = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}]}


@pytest.fixture
def game_id(client):
    return client.post("/api/games", json=RECORD).json["id"]


def roll(client, game_id):
    client.post(f"/api/games/{game_id}/moves", json={"type": "roll", "player": 0})


def test_an_event_comes_on_connecting_after_each_change_and_on_deletion(app, client, game_id):
    response = client.get(f"/games/{game_id}/events")
    roll(client, game_id)
    roll(client, game_id)
    devices.delete_game(app.extensions["yahtzee"].games, game_id, "phone")
    assert response.text == (
        'data: {"version": 0}\n\ndata: {"version": 1}\n\ndata: {"version": 2}\n\n'
        'data: {"deleted": true}\n\n'
    )
    assert response.mimetype == "text/event-stream"
    assert response.headers["X-Accel-Buffering"] == "no"
    assert app.extensions["store"].changes.games() == []


def test_a_released_page_gets_the_card_event_that_it_waits_for(client, game_id):
    with client.get(f"/games/{game_id}/events?cards") as response:
        chunks = response.iter_encoded()
        assert next(chunks) == b'data: {"version": 0}\n\n'
        roll(client, game_id)
        assert next(chunks) == b'data: {"version": 1}\n\nevent: card\ndata: {}\n\n'


def test_a_quiet_stream_sends_heartbeats_and_old_news_is_no_event(
    app, client, game_id, monkeypatch
):
    monkeypatch.setattr(events, "HEARTBEAT_SECONDS", 0.01)
    roll(client, game_id)
    with client.get(f"/games/{game_id}/events") as response:
        chunks = response.iter_encoded()
        app.extensions["store"].changes.publish(Change(game_id, 0))
        assert [next(chunks), next(chunks)] == [b'data: {"version": 1}\n\n', b":\n\n"]
    assert app.extensions["store"].changes.games() == []


def test_the_watch_stream_never_reveals_the_games_id(app, client, game_id):
    response = client.get(f"/watch/{ids.watch(game_id)}/events")
    roll(client, game_id)
    devices.delete_game(app.extensions["yahtzee"].games, game_id, "phone")
    assert '{"version": 1}' in response.text
    assert game_id not in response.text + str(response.headers)


def test_neither_id_opens_the_others_stream(client, game_id):
    for path in (f"/watch/{game_id}/events", f"/games/{ids.watch(game_id)}/events"):
        response = client.get(path)
        assert (response.status_code, response.json["error"]["code"]) == (404, "unknown_game")


def test_more_streams_than_connections_hear_a_move_made_in_another_process(database):
    with Server(database) as writer, Server(database) as reader, ExitStack() as stack:
        game_id = remote.new_game(writer)
        streams = [stack.enter_context(remote.events(reader, game_id)) for _ in range(30)]
        assert [next(stream) for stream in streams] == [{"version": 0}] * 30
        for version, server in enumerate((writer, reader, writer), 1):
            assert remote.play(server, game_id, type="roll", player=0)[0] == 200
            assert [next(stream) for stream in streams] == [{"version": version}] * 30


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="counts open files in /proc")
def test_a_stream_whose_reader_hangs_up_is_closed_before_any_heartbeat(server):
    game_id = remote.new_game(server)

    def open_and_drop():
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
            connection.sendall(f"GET /games/{game_id}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            connection.shutdown(socket.SHUT_WR)
            with connection.makefile("rb") as answer:
                assert answer.read().endswith(b'{"version": 0}\n\n\r\n0\r\n\r\n')

    def open_files():
        return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))

    open_and_drop()
    before = open_files()
    for _ in range(100):
        open_and_drop()
    assert open_files() < before + 5  # the follower's own connection may have opened since
