"""Starting, using and stopping `yahtzee serve`."""

import select
import signal
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import remote
from tests.support.processes import PATIENCE_SECONDS, SERVE, Server, environment, serve_after
from yahtzee import limits
from yahtzee.server.settings import database_location

pytestmark = pytest.mark.slow  # nearly every test starts a process

APP = Path(__file__).parents[2] / "app.py"


def run(*command, **settings):
    return subprocess.run(
        command,
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


def refusal(*options, **settings):
    """The one line with which the server declines to start."""
    done = run(*SERVE, *options, **settings)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def exchange(server, sent):
    """All that the server says before it closes the connection."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(sent)
        with connection.makefile("rb") as answer:
            return answer.read()


def test_an_address_can_hold_a_long_house_card(server):
    sent = f"GET /healthz?card={'x' * 40_000} HTTP/1.0\r\nHost: localhost\r\n\r\n"
    assert exchange(server, sent.encode()).startswith(b"HTTP/1.1 200")


def test_a_busy_port_gives_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = refusal(YAHTZEE_PORT=port, YAHTZEE_DATABASE=str(tmp_path / "games.db"))
    assert f"Port {port} is already in use" in line


@pytest.mark.parametrize(
    ("name", "reason"),
    [("notes.txt", "not a database"), ("absent/games.db", "unable to open"), (".", "unable to")],
)
def test_an_unusable_database_gives_one_line(tmp_path, name, reason):
    (tmp_path / "notes.txt").write_text("Buy more dice. " * 100)
    line = refusal("--port", "0", "--database", str(tmp_path / name))
    assert f"Cannot use the database {tmp_path / name}" in line
    assert reason in line


def test_a_postgresql_database_that_does_not_exist_gives_one_line(postgres):
    assert "does not exist" in refusal("--port", "0", "--database", postgres.url("absent"))


def test_the_default_database_is_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("YAHTZEE_DATABASE", raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    assert Path(database_location()) == tmp_path / "data/yahtzee/games.sqlite3"
    assert (tmp_path / "data/yahtzee").is_dir()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_open_streams_and_stops_the_server_quietly(server, number):
    game_id = remote.new_game(server)
    with remote.events(server, game_id) as stream, closing(remote.connect(server)) as idle:
        idle.connect()
        assert next(stream) == {"version": 0}
        server.process.send_signal(number)
        assert list(stream) == []
        assert server.wait() == 0
    assert server.output.endswith("Press Ctrl-C to stop.\n")
    assert not Path(f"{server.database}-wal").exists()


def test_python_app_py_is_the_same_server(tmp_path):
    with Server(tmp_path / "games.db", command=[sys.executable, APP]) as server:
        assert remote.call(server, "/healthz") == (200, {"status": "ok"})


def test_flask_finds_the_app(tmp_path):
    database = tmp_path / "games.db"
    done = run(
        sys.executable, "-m", "flask", "--app", APP, "routes", YAHTZEE_DATABASE=str(database)
    )
    assert "/healthz" in done.stdout
    assert database.exists()


def test_lan_prints_the_address_a_qr_code_and_the_limit_of_plain_http(tmp_path):
    urls = ["http://192.168.1.9:8000", "http://192.168.56.1:8000"]
    command = serve_after(f"network.lan_urls = lambda *_: {urls}")
    options = ["--lan", "--host", "127.0.0.1"]
    with Server(tmp_path / "games.db", options=options, command=command) as server:
        remote.call(server, "/healthz")
    assert all(part in server.output for part in (f"open {urls[0]}", "█", "needs HTTPS"))
    assert f"try {urls[1]}" in server.output


@pytest.mark.parametrize("chunked", [False, True])
def test_too_large_a_body_is_413(server, chunked):
    game_id = remote.new_game(server)
    move = b'{"type": "roll", "player": 0}'
    pieces = [move, *[b" " * 1024] * (limits.RECORD_BYTES // 1024)]
    for path in ("/api/games", f"/api/games/{game_id}/moves"):
        status, answer = remote.call(server, path, iter(pieces) if chunked else b"".join(pieces))
        assert (status, answer["error"]["code"]) == (413, "too_large")
    assert remote.stored_moves(server, game_id) == []
    assert remote.call(server, path, iter([move[:9], move[9:]]))[0] == 200


def test_broken_requests_get_400_and_are_not_logged(server):
    game_id = remote.new_game(server)
    start = f"POST /api/games/{game_id}/moves HTTP/1.1\r\nHost: x\r\n"
    for request in (
        f"GET /games/{game_id} NONSENSE\r\n\r\n",
        f"{start}Content-Length: many\r\n\r\n",
        f"{start}Transfer-Encoding: chunked\r\nConnection: close\r\n\r\nzz\r\n",
    ):
        assert exchange(server, request.encode()).startswith(b"HTTP/1.1 400")
    server.stop()
    assert server.output.endswith("Press Ctrl-C to stop.\n")


def test_a_client_that_falls_silent_is_let_go(tmp_path):
    command = serve_after("serving.IDLE_SECONDS = serving.HEADER_SECONDS = 0.5")
    with Server(tmp_path / "games.db", command=command) as server:
        assert exchange(server, b"GET /hea") == b""
        assert exchange(server, b"GET /healthz HTTP/1.1\r\nHost:").startswith(b"HTTP/1.1 400")
        half_a_body = b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"
        assert exchange(server, half_a_body).startswith(b"HTTP/1.1 400")
    assert server.output.endswith("Press Ctrl-C to stop.\n")


@pytest.mark.parametrize(
    "framing",
    [
        b"Content-Length: 9999\r\n\r\n",
        b"Content-Length: 9999\r\nConnection: upgrade\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nffff\r\n",
    ],
)
def test_a_body_that_trickles_in_is_given_up_on(tmp_path, framing):
    with (
        Server(
            tmp_path / "games.db", command=serve_after("timed_body.FIRST_SECONDS = 0.3")
        ) as server,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection,
    ):
        connection.sendall(b"POST /api/games HTTP/1.1\r\nHost: x\r\n" + framing)
        for _ in range(600):
            if select.select([connection], [], [], 0.1)[0]:
                break
            connection.sendall(b" ")
        assert connection.recv(12, socket.MSG_DONTWAIT) == b"HTTP/1.1 400"
        assert remote.call(server, "/healthz")[0] == 200


@pytest.mark.parametrize("name", ["YAHTZEE_RATE_LIMIT", "YAHTZEE_TRUSTED_PROXIES"])
def test_a_mistyped_setting_gives_one_line(tmp_path, name):
    assert name in refusal("--port", "0", "--database", tmp_path / "games.db", **{name: "nginx"})
