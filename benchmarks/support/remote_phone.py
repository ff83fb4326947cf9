"""A phone that reaches a real server over one connection."""

import http.client
import json
from urllib.parse import urlencode, urlsplit

from benchmarks.support.phone import TAP
from yahtzee import Game, Score, ids, record
from yahtzee.server.middleware import cookie


class RemotePhone:
    def __init__(self, url: str) -> None:
        self._connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=600)
        self._headers = {"Cookie": f"{cookie.NAME}={ids.fresh()}", "Accept-Encoding": "gzip"}

    def ask(
        self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
    ) -> bytes:
        method = "GET" if body is None else "POST"
        self._connection.request(method, path, body, {**self._headers, **(headers or {})})
        answer = self._connection.getresponse()
        if answer.status >= 400:
            raise RuntimeError(f"{path} answered {answer.status}")
        return answer.read()

    def store(self, text: str) -> Game:
        return record.read(json.loads(self.ask("/api/games", text.encode()))["record"])

    def upload(self, backup: bytes) -> None:
        head = b'--end\r\nContent-Disposition: form-data; name="file"; filename="a.json"\r\n\r\n'
        kind = {"Content-Type": "multipart/form-data; boundary=end"}
        self.ask("/data/import", b"".join((head, backup, b"\r\n--end--\r\n")), kind)

    def post(self, game: Game, score: Score) -> None:
        self.ask(f"/api/games/{game.id}/moves", json.dumps(record.write_move(score)).encode())

    def tap(self, game: Game, score: Score) -> None:
        form = {
            "seat": score.player,
            "after": game.seats[score.player].last or "",
            "place": f"{score.column}.{score.box}",
            "points": score.points,
            "move": score.id,
        }
        headers = {**TAP, "Content-Type": "application/x-www-form-urlencoded"}
        self.ask(f"/games/{game.id}/score", urlencode(form).encode(), headers)
