"""Real servers and a real browser."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, sync_playwright


class Running(NamedTuple):
    url: str
    process: psutil.Process

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss) / 1e6

    @property
    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def running(*arguments: str) -> Iterator[Running]:
    """A Python program that prints its address once it is serving."""
    settings = {**os.environ, "YAHTZEE_RATE_LIMIT": "off"}
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in process.stdout or ())
            yield Running(next(filter(None, found))[0], psutil.Process(process.pid))
        finally:
            process.kill()


@contextmanager
def server(database: str | None = None) -> Iterator[Running]:
    with TemporaryDirectory() as folder:
        database = database or str(Path(folder, "games.sqlite3"))
        with running("-m", "yahtzee", "serve", "--port", "0", "--database", database) as started:
            yield started


def chromium_path() -> str | None:
    return os.environ.get("YAHTZEE_TEST_BROWSER") or shutil.which("chromium")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())
