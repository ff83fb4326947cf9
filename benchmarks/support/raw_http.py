"""Just enough HTTP on raw sockets, so that making the load costs far less than serving it."""

import asyncio
import re
from collections.abc import Callable

_LENGTH = re.compile(rb"(?i)\r\ncontent-length: (\d+)")
_EVENT = re.compile(rb'data: \{"version": (\d+)\}')


class Overloaded(ConnectionError):
    """A 503 or a lost connection, after which a phone tries again."""


def request(path: str, headers: str = "", body: str | None = None) -> bytes:
    """`headers` are whole lines. With a body, it is a POST."""
    sent = (body or "").encode()
    length = "" if body is None else f"Content-Length: {len(sent)}\r\n"
    method = "GET" if body is None else "POST"
    return f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}{length}\r\n".encode() + sent


class Connection(asyncio.Protocol):
    transport: asyncio.Transport

    async def open(self, port: int) -> None:
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)


class Client(Connection):
    """A kept-alive connection with one request at a time."""

    def __init__(self) -> None:
        self._received = b""
        self._answer: asyncio.Future[bytes] | None = None

    def ask(self, sent: bytes) -> asyncio.Future[bytes]:
        """The answer's body. A status from 400 up is an error."""
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(sent)
        return self._answer

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        if not (ended and (length := _LENGTH.search(head)) and len(body) >= int(length[1])):
            return
        self._received = b""
        if self._answer and not self._answer.done():
            if head[9:10] in b"23":
                self._answer.set_result(body)
            else:
                kind = Overloaded if head[9:12] == b"503" else ConnectionError
                self._answer.set_exception(kind(head.splitlines()[0].decode()))

    def connection_lost(self, error: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(Overloaded("the server hung up"))


class Stream(Connection):
    def __init__(self, on_version: Callable[[int], None] = lambda _: None) -> None:
        self._on_version = on_version
        self._rest = b""
        self._begun = asyncio.Event()

    async def follow(self, port: int, sent: bytes) -> None:
        """Returns once the first event has come."""
        await self.open(port)
        self.transport.write(sent)
        await self._begun.wait()

    def data_received(self, data: bytes) -> None:
        events, _, self._rest = (self._rest + data).rpartition(b"\n\n")
        for version in _EVENT.findall(events):
            if self._begun.is_set():
                self._on_version(int(version))
            self._begun.set()
