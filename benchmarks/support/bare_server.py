"""The baseline for a crowd: Flask on gevent, a durable row for a move, and no card."""

import gzip
import sqlite3
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator

from flask import Flask, Response, jsonify
from gevent import socket
from gevent.pywsgi import WSGIServer
from gevent.queue import Queue

from yahtzee import ids
from yahtzee.server.serving import allow_many_connections


def create_app(path: str) -> Flask:
    app = Flask("bare")
    database = sqlite3.connect(path)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (game TEXT)"
    )
    versions, streams = Counter[str](), defaultdict[str, list[Queue]](list)

    @app.post("/api/games")
    def create() -> Response:
        return jsonify(url=f"/games/{ids.fresh()}")

    @app.post("/games/<game>/join")
    @app.get("/games/<game>")
    def show(game: str) -> bytes:
        return gzip.compress(b'data-version="%d"' % versions[game])

    @app.post("/games/<game>/score")
    def score(game: str) -> bytes:
        with database:
            database.execute("INSERT INTO moves VALUES (?)", [game])
        versions[game] += 1
        for stream in streams[game]:
            stream.put(versions[game])
        return b""

    @app.get("/games/<game>/events")
    def events(game: str) -> Iterator[bytes]:
        streams[game].append(stream := Queue())
        stream.put(versions[game])
        return (b'data: {"version": %d}\n\n' % version for version in stream)

    return app


if __name__ == "__main__":
    allow_many_connections()
    server = WSGIServer(("127.0.0.1", 0), create_app(sys.argv[1]), backlog=1024, log=None)
    server.start()
    server.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
