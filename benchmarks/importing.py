"""A spreadsheet of 10,000 rows against one of 1,000, on the server and on the phone."""

import gzip
import io
import random
import re
import time
import tracemalloc
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks import offline, years_offline
from benchmarks.support import processes, report
from benchmarks.support.phone import Phone, fresh_app

FEW, MANY = 1000, 10_000
NAMES = ("Ada", "Ben", "Cy", "Dritë")
LIMIT = 1.5


def sheet(rows: int) -> bytes:
    """A row for each player and game."""
    chance, lines = random.Random(rows), ["Date;Player;Score"]
    for row in range(rows):
        day = date(1990, 1, 1) + timedelta(row // 12)
        lines.append(f"{day:%d.%m.%Y};{NAMES[row % 4]};{chance.randrange(120, 400)}")
    return "\n".join(lines).encode()


def import_on_server(rows: int) -> float:
    """The seconds that a row takes, for the preview and the storing together."""
    with fresh_app() as (app, _):
        phone = Phone(app)
        phone.ask("/data")
        preview = phone.ask("/data/import", data={"file": (io.BytesIO(sheet(rows)), "a.csv")})
        page = gzip.decompress(preview.body).decode()
        fields = dict(re.findall(r'name="(content|shown)" value="([^"]*)"', page))
        done = phone.ask("/data/import/confirm", data=fields)
        if f"{rows // 4} games were imported" not in gzip.decompress(done.body).decode():
            raise RuntimeError("the import lacks games")
        return (preview.wall + done.wall) / rows


def peak_on_server(rows: int) -> float:
    """In megabytes."""
    tracemalloc.start()
    import_on_server(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def import_on_phone(phone: years_offline.Phone, file: Path, rows: int) -> tuple[float, float]:
    """The seconds that a row takes with the server stopped, and the megabytes afterwards."""
    file.write_bytes(sheet(rows))
    with phone.switched_on() as page:
        page.goto(f"{phone.url}/data")
        offline.wait_until_ready(page)
        page.set_input_files("[type=file]", file)
        started = time.perf_counter()
        page.get_by_role("button", name="Import", exact=True).click()
        page.get_by_text("Nothing is stored yet.").wait_for()
        page.locator("#store").press("Enter")
        page.get_by_text(f"{rows // 4} games were imported").wait_for()
        return (time.perf_counter() - started) / rows, phone.megabytes()


def run() -> None:
    report.ratio("a row on the server", import_on_server(MANY), import_on_server(FEW), LIMIT)
    growth = MANY / FEW
    years_offline.compare_memory("its memory", peak_on_server(MANY), peak_on_server(FEW), growth)
    with sync_playwright() as playwright, TemporaryDirectory() as name:
        folder = Path(name)
        with processes.server() as server:
            phones = {
                rows: years_offline.Phone(playwright, folder / str(rows), server.url)
                for rows in (MANY, FEW)
            }
            for phone in phones.values():
                with phone.switched_on() as page:
                    page.goto(server.url)
                    offline.wait_until_ready(page)
        many, few = (import_on_phone(each, folder / "a.csv", rows) for rows, each in phones.items())
        report.ratio("a row on the phone", many[0], few[0], LIMIT)
        years_offline.compare_memory("its memory", many[1], few[1], 2)
