"""A phone that calls the app directly, so that only the server's own work is timed."""

import json
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from flask import Flask
from werkzeug.test import EnvironBuilder, run_wsgi_app

from yahtzee import Game, Score, ids, record
from yahtzee.server.factory import create_server_app
from yahtzee.server.middleware import cookie

TAP = {"HX-Request": "true", "HX-Request-Type": "partial", "HX-Target": "div#game"}


class Cost(NamedTuple):
    wall: float
    cpu: float
    body: bytes


def wall(costs: list[Cost]) -> float:
    return median(cost.wall for cost in costs)


def cpu(costs: list[Cost]) -> float:
    return median(cost.cpu for cost in costs)


@contextmanager
def fresh_app() -> Iterator[tuple[Flask, Path]]:
    with TemporaryDirectory() as folder:
        app = create_server_app(Path(folder, "games.sqlite3"))
        with closing(app.extensions["store"]):
            yield app, Path(folder)


class Phone:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.device = ids.fresh()

    def ask(self, path: str, headers: dict[str, str] | None = None, **options: Any) -> Cost:
        sent = {
            "Cookie": f"{cookie.NAME}={self.device}",
            "Accept-Encoding": "gzip",
            **(headers or {}),
        }
        method = "POST" if options else "GET"
        environ = EnvironBuilder(
            path, method=method, headers=list(sent.items()), **options
        ).get_environ()
        started = time.perf_counter(), time.process_time()
        chunks, status, _ = run_wsgi_app(self.app, environ, buffered=True)
        spent = time.perf_counter() - started[0], time.process_time() - started[1]
        if status[0] not in "23":
            raise RuntimeError(f"{path} answered {status}")
        return Cost(*spent, b"".join(chunks))

    def store(self, game: Game) -> Game:
        """Store a game and show it once. Returns it with the ids that the server gave."""
        stored = json.loads(self.ask("/api/games", json=record.write(game)).body)
        self.ask(stored["url"], TAP)
        self.ask(f"/api/games/{stored['id']}")
        return record.read(stored["record"])

    def tap(self, game: Game, score: Score) -> tuple[Game, Cost]:
        move_id = ids.fresh()
        form = {
            "seat": score.player,
            "after": game.seats[score.player].last or "",
            "place": f"{score.column}.{score.box}",
            "points": score.points,
            "move": move_id,
        }
        cost = self.ask(f"/games/{game.id}/score", TAP, data=form)
        return game.play(
            Score(score.player, score.box, score.column, score.points, id=move_id)
        ), cost

    def post(self, game: Game, score: Score) -> tuple[Game, Cost]:
        cost = self.ask(f"/api/games/{game.id}/moves", json=record.write_move(score))
        return game.play(score), cost
