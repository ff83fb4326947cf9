"""A program that uses the game API of a real server."""

import http.client
import json
from contextlib import closing, contextmanager

from tests.support.processes import PATIENCE_SECONDS


def connect(server):
    return http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)


def call(server, path, body=None):
    """The status and JSON of a GET, or of a POST if there is a body."""
    with closing(connect(server)) as connection:
        sent = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, sent)
        response = connection.getresponse()
        return response.status, json.load(response)


def new_game(server, players=2):
    record = {"format": 1, "rules": "classic", "players": [{"name": ""}] * players}
    status, game = call(server, "/api/games", record)
    assert status == 201
    return game["id"]


def play(server, game_id, **move):
    return call(server, f"/api/games/{game_id}/moves", move)


def stored_moves(server, game_id):
    return call(server, f"/api/games/{game_id}")[1]["record"]["moves"]


@contextmanager
def events(server, game_id):
    """The data of each event of a game, until the stream ends."""
    with closing(connect(server)) as connection:
        connection.request("GET", f"/games/{game_id}/events")
        with connection.getresponse() as response:
            assert response.status == 200
            yield (json.loads(line[5:]) for line in response if line.startswith(b"data:"))
