"""The real server, as a process that tests start, stop and kill."""

import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path

from yahtzee.store.sql.store import open_store

SERVE = (sys.executable, "-c", "from yahtzee.cli import main; main()", "serve")
PATIENCE_SECONDS = 60
# Compiling the templates for each new app would take longer than most tests do.
COMPILED_TEMPLATES = tempfile.TemporaryDirectory()
RARE_COLLECTIONS = 100_000  # allocations between two; the usual 700 is a tenth of the tests' time


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        open_store(file := Path(folder, "empty.sqlite3")).close()
        return file.read_bytes()


def empty_database(file):
    """For a test that is not about the migrations, which are slower than most tests."""
    file.write_bytes(_migrated())
    return file


def serve_after(statement="pass"):
    """The command for a server in which this statement has changed something."""
    script = (
        f"import gc; gc.set_threshold({RARE_COLLECTIONS}); from yahtzee.cli import main; "
        "from gevent import monkey; monkey.patch_all(); monkey.patch_all = lambda: None; "
        "import flask, jinja2; flask.Flask.jinja_options = "
        f"dict(bytecode_cache=jinja2.FileSystemBytecodeCache({COMPILED_TEMPLATES.name!r})); "
        "from yahtzee.server import network, serving, timed_body; "
        f"from yahtzee.server.middleware import rates; {statement}; main()"
    )
    return [sys.executable, "-c", script, "serve"]


def environment(**settings):
    """This process's environment without the developer's own YAHTZEE_* settings."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("YAHTZEE_")}
    return {**kept, **settings}


class Server:
    """`yahtzee serve` on a free port, which it keeps when started again."""

    def __init__(self, database, env=None, options=(), command=None):
        self.database = database
        self.env = dict(env or {})
        self.port = 0
        self.url = None
        self.process = None
        self._command = [*(command or serve_after()), *options]
        self._printed = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def output(self):
        """All that it has printed, on either stream. Complete once it has stopped."""
        return "".join(self._printed)

    def start(self):
        """Returns once the server takes requests."""
        assert not self.running
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port), "--database", str(self.database)],
            env=environment(PYTHONUTF8="1", **self.env),
            cwd=Path(tempfile.gettempdir()),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        addresses = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, args=[addresses], daemon=True)
        self._reader.start()
        try:
            address = addresses.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            address = None
        if address is None:
            self.kill()
            raise RuntimeError(f"the server did not start:\n{self.output}")
        self.url, self.port = address[0], int(address[1])
        return self

    def stop(self):
        """SIGTERM. Returns the exit status."""
        if self.running:
            self.process.terminate()
        return self.wait()

    def kill(self):
        """SIGKILL."""
        if self.running:
            self.process.kill()
        self.wait()

    def wait(self):
        if self.process is None:
            return None
        try:
            status = self.process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            raise
        self._reader.join()
        return status

    def _read(self, addresses):
        with self.process.stdout as lines:
            for line in lines:
                self._printed.append(line)
                if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                    addresses.put(found)
        addresses.put(None)
