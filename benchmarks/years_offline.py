"""A phone with 3,000 games against one with 100, with the server stopped."""

import json
import random
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks import offline
from benchmarks.support import processes, report, sample_games
from yahtzee import ids, record
from yahtzee.record import read_with_ids

MANY, FEW = 3000, 100
STARTS = 3
PATIENCE_MS = 900_000
IS_COMPLETE = """async () => {
  const opening = indexedDB.open("yahtzee /");
  await new Promise(resolve => (opening.onsuccess = resolve));
  const asked = opening.result.transaction("counters").objectStore("counters").get("lacking");
  await new Promise(resolve => (asked.onsuccess = resolve));
  opening.result.close();
  return asked.result === 0;
}"""


def write_backup(file: Path, count: int) -> Path:
    """Finished Classic games for four, with real dice."""
    chance = random.Random(count)
    played = [sample_games.played(sample_games.new("classic", 4), 56, chance) for _ in range(20)]
    stored = [record.write(read_with_ids(record.write(game))) for game in played]
    games = [{**stored[number % len(stored)], "id": ids.fresh()} for number in range(count)]
    file.write_text(json.dumps({"format": 1, "games": games}))
    return file


class Phone:
    """A browser of its own, with its storage on disk."""

    def __init__(self, playwright: Playwright, profile: Path, url: str) -> None:
        self.playwright, self.profile, self.url = playwright, profile, url

    @contextmanager
    def switched_on(self) -> Iterator[Page]:
        browser = self.playwright.chromium.launch_persistent_context(
            self.profile, executable_path=processes.chromium_path(), reduced_motion="reduce"
        )
        browser.set_default_timeout(PATIENCE_MS)
        with browser:
            yield browser.pages[0]

    def megabytes(self) -> float:
        """Of the process that runs the page and its engine, which is the one that a phone ends."""
        sizes = [0]
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "--type=renderer" in " ".join(process.cmdline()):
                    sizes.append(process.memory_info().rss)
        return max(sizes) / 1e6

    @contextmanager
    def peak_memory(self, what: str, baseline: float) -> Iterator[None]:
        samples, done = [self.megabytes()], threading.Event()

        def sample() -> None:
            while not done.wait(0.1):
                samples.append(self.megabytes())

        sampler = threading.Thread(target=sample, daemon=True)
        sampler.start()
        yield
        done.set()
        sampler.join()
        compare_memory(what, max(samples), baseline, 2)

    def fill(self, backup: Path) -> None:
        with self.switched_on() as page:
            import_backup(page, f"{self.url}/data", backup)
            while not page.evaluate(IS_COMPLETE):
                page.wait_for_timeout(500)

    def cold_start(self) -> tuple[float, float]:
        """The seconds until a first game has started, and the memory then."""
        with self.switched_on() as page:
            page.goto(self.url)
            page.wait_for_selector("[data-action=start]")
            seconds = offline.tap(page, "[data-action=start]", "since_start")
            offline.wait_until_ready(page)
            return seconds, self.megabytes()


def compare_memory(what: str, megabytes: float, baseline: float, limit: float) -> None:
    beside = f"{megabytes:.0f} MB against {baseline:.0f} MB"
    report.amount(what, megabytes / baseline, limit, "times", beside)


def import_backup(page: Page, address: str, backup: Path) -> None:
    page.goto(address)
    offline.wait_until_ready(page)
    page.set_input_files("[type=file]", backup)
    page.get_by_role("button", name="Import", exact=True).click()
    page.wait_for_selector(".outcome")


def run() -> None:
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        with processes.server() as server:
            many, few = (Phone(playwright, folder / name, server.url) for name in ("many", "few"))
            many.fill(write_backup(folder / "many.json", MANY))
            few.fill(write_backup(folder / "few.json", FEW))

        starts = [(*many.cold_start(), *few.cold_start()) for _ in range(STARTS)]
        seconds, megabytes, few_seconds, baseline = map(median, zip(*starts, strict=True))
        report.ratio("a cold start", seconds, few_seconds, 1.3)
        compare_memory("its memory", megabytes, baseline, 1.3)

        with many.switched_on() as page:
            page.goto(f"{many.url}/data")
            offline.wait_until_ready(page)
            with many.peak_memory("the most during an export", baseline):
                with page.expect_download() as download:
                    page.click("a[href$='.json']")
                exported = download.value.path().read_bytes()
            if len(json.loads(exported)["games"]) != MANY + STARTS:
                raise RuntimeError("the export lacks games")
        (folder / "exported.json").write_bytes(exported)
        with few.switched_on() as page, few.peak_memory("the most during an import", baseline):
            import_backup(page, f"{few.url}/data", folder / "exported.json")
