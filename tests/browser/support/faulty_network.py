"""A proxy between the phones and a test's server, which fails as it is told to."""

import select
import socket
import threading
import time
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

LOST_REQUEST = "lost request"
LOST_ANSWER = "lost answer"
LATE = "late"  # the server gets the request only when the phone has given up on it
BAD_GATEWAY = "bad gateway"
CUT_SHORT = "cut short"

_BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n<h1>Bad gateway</h1>"


class _Relay(StreamRequestHandler):
    def handle(self):
        with suppress(OSError):  # as when the server is stopped: the phone sees the line drop
            if first := self.rfile.readline():
                self._relay(first)

    def _read(self, first):
        lines, length = [first], 0
        while line := self.rfile.readline().strip():
            name, _, value = line.lower().partition(b":")
            length = int(value) if name == b"content-length" else length
            if name != b"connection":
                lines.append(line + b"\r\n")
        return b"".join([*lines, b"Connection: close\r\n\r\n", self.rfile.read(length)])

    def _relay(self, first):
        network, request = self.server, self._read(first)
        asked = first.decode().rsplit(" ", 1)[0]
        network.asked.append(asked)
        rule, port = network.rule, network.upstream
        fault = rule(asked)
        if fault == BAD_GATEWAY:
            self.wfile.write(_BAD_GATEWAY)
        if fault in (BAD_GATEWAY, LOST_REQUEST) or port is None:
            return
        while fault == LATE and network.rule is rule:
            if select.select([self.connection], [], [], 0.1)[0]:
                break
        time.sleep(network.latency + len(request) / network.bytes_a_second)
        with socket.create_connection(("127.0.0.1", port)) as server:
            server.sendall(request)
            while select.select([server, self.connection], [], [])[0] == [server]:
                chunk = server.recv(1 << 14)
                time.sleep(len(chunk) / network.bytes_a_second)
                if not chunk or fault in (LOST_ANSWER, LATE):
                    return
                self.wfile.write(chunk[:1000] if fault == CUT_SHORT else chunk)
                if fault == CUT_SHORT:
                    return


class FaultyNetwork(ThreadingTCPServer):
    """`rule` is given a request, such as "GET /sync", and names its fault or None."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.upstream = None
        self.asked = []
        self.mend()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def fail(self, fault, containing=""):
        self.rule = lambda asked: fault if containing in asked else None

    def mend(self):
        self.fail(None)
        self.slow_down(0)

    def slow_down(self, latency, kilobits_a_second=float("inf")):
        self.latency, self.bytes_a_second = latency, kilobits_a_second * 125

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
