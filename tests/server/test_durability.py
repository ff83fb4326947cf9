"""Kills, rival writers, a database restart and a full disk, against real processes."""

import http.client
import itertools
import json
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil
import pytest

from tests.support import remote
from tests.support.processes import PATIENCE_SECONDS, Server
from yahtzee import record

pytestmark = pytest.mark.slow

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def test_no_acknowledged_move_is_lost_when_the_server_is_killed(server):
    games = {remote.new_game(server): [] for _ in range(4)}
    progress = threading.Semaphore(0)

    def write(game_id):
        """Like a real client, this first retries the move whose answer never came."""
        acknowledged = games[game_id]
        for number in itertools.count(len(acknowledged)):
            move = {"type": "score", "box": "chance", "points": 20}
            move = {"type": "undo"} if number % 2 else move
            try:
                status, _ = remote.play(server, game_id, **move, player=0, id=f"m{number}")
            except (OSError, http.client.HTTPException):
                return
            assert status == 200
            acknowledged.append(f"m{number}")
            progress.release()

    for moves_before_the_kill in (5, 40, 90, 300):
        with ThreadPoolExecutor(len(games)) as threads:
            writers = threads.map(write, games)
            going = all(progress.acquire(timeout=60) for _ in range(moves_before_the_kill))
            server.kill()
            list(writers)
        assert going
        server.start()
        for game_id, acknowledged in games.items():
            stored = [move["id"] for move in remote.stored_moves(server, game_id)]
            assert stored in (acknowledged, [*acknowledged, f"m{len(acknowledged)}"])
    with closing(sqlite3.connect(server.database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize("processes", [1, 2])
def test_of_rival_writers_exactly_one_fills_each_box(database, processes):
    servers = [Server(database) for _ in range(processes)]
    with ExitStack() as stack, ThreadPoolExecutor(4) as threads:
        for server in servers:
            stack.push(server)
        list(threads.map(Server.start, servers))  # together, on an empty database
        game_id = remote.new_game(servers[0], players=8)
        places = list(itertools.product(range(8), UPPER))
        together = threading.Barrier(4, timeout=PATIENCE_SECONDS)

        def write(writer):
            answers = {}
            for player, box in places:
                move = {"player": player, "box": box, "points": writer * (UPPER.index(box) + 1)}
                together.wait()
                server, move_id = servers[writer % processes], f"{writer}-{player}-{box}"
                answers[move_id] = remote.play(server, game_id, type="score", id=move_id, **move)[0]
            return answers

        answers = dict(pair for each in threads.map(write, range(4)) for pair in each.items())
        seen = [remote.call(server, f"/api/games/{game_id}")[1] for server in servers]
    accepted = {move_id for move_id, status in answers.items() if status == 200}
    assert sorted(answers.values()) == [200] * 48 + [422] * 144
    assert seen[0] == seen[-1]
    assert {move["id"] for move in seen[0]["record"]["moves"]} == accepted
    assert record.read(seen[0]["record"]).totals == seen[0]["totals"]


def test_a_database_restart_gives_503_and_loses_nothing(postgres):
    with Server(postgres.new_database()) as server:
        game_id = remote.new_game(server)
        remote.play(server, game_id, type="roll", player=0, id="before")
        with remote.events(server, game_id) as stream:
            assert next(stream) == {"version": 1}
            postgres.stop()
            try:
                status, answer = remote.play(server, game_id, type="roll", player=0, id="during")
                assert (status, answer["error"]["code"]) == (503, "unavailable")
                assert remote.call(server, "/healthz")[0] == 503
            finally:
                postgres.start()
            remote.play(server, game_id, type="roll", player=0, id="after")
            assert next(stream) == {"version": 2}
        assert [move["id"] for move in remote.stored_moves(server, game_id)] == ["before", "after"]
        assert remote.call(server, "/healthz")[0] == 200
    assert game_id not in server.output


def test_a_deleted_database_gives_503(server):
    game_id = remote.new_game(server)
    server.database.unlink()
    assert remote.play(server, game_id, type="roll", player=0)[0] == 503
    assert remote.call(server, "/healthz")[0] == 503


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_disk_that_takes_no_more_gives_503_and_loses_nothing(server):
    game_id = remote.new_game(server)
    process = psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)

    def roll(move_id):
        return remote.play(server, game_id, type="roll", player=0, id=move_id)

    assert roll("before")[0] == 200
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, roomy[1]))
    for _ in range(3):
        status, answer = roll("during")
        assert (status, answer["error"]["code"]) == (503, "unavailable")
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    assert roll("after")[0] == 200

    server.kill()
    server.start()
    assert [move["id"] for move in remote.stored_moves(server, game_id)] == ["before", "after"]
    assert "The database failed" in server.output
    assert game_id not in server.output


def test_two_processes_keep_every_merge_of_names(database):
    servers, cookie = [Server(database), Server(database)], CookieJar()
    phone = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookie))

    def merge(number):
        form = urlencode({"name": f"name {number}", "into": "Ada"}).encode()
        phone.open(f"{servers[number % 2].url}/records/merge", form).close()

    with ExitStack() as stack, ThreadPoolExecutor(8) as threads:
        for server in servers:
            stack.enter_context(server)
        merge(0)  # which gives the phone its cookie
        list(threads.map(merge, range(1, 40)))
        with phone.open(f"{servers[0].url}/sync") as answer:
            profile = json.loads(json.load(answer)["profile"])
    assert profile["aliases"] == {f"name {number}": "Ada" for number in range(40)}
