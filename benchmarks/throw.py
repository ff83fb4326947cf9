"""The frames that a throw drops, with Chromium's processor slowed four times."""

from statistics import fmean, median

from playwright.sync_api import Page

from benchmarks.offline import PHONE, tap, wait_until_ready
from benchmarks.support import processes, report

THROWS = 12
SLOWDOWN = 4
# The milliseconds until the dice are in the air, and the share of their next 41 frames not drawn.
DROPPED = """async isThrow => {
  while (document.querySelector(".busy, .writing, .settling, .throwing")) {
    await new Promise(go => setTimeout(go, 20));
  }
  const frame = () => new Promise(requestAnimationFrame);
  const tapped = performance.now();
  if (isThrow) document.querySelector("#roll").click();
  await frame();
  const started = await frame();
  let drawn = 0;
  while ((await frame()) - started < 690) drawn++;
  return [started - tapped, Math.max(1 - drawn / 41, 0)];
}"""


def measure(page: Page, way: str) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    runs: dict[bool, list[list[float]]] = {False: [], True: []}
    for number in range(THROWS):
        for is_throw, found in runs.items():
            found.append(page.evaluate(DROPPED, is_throw))
        if number % 3 == 2:
            page.wait_for_selector("html:not(.throwing)", state="attached")
            tap(page, ".offer")
    idle, thrown = (100 * fmean(share for _, share in found) for found in runs.values())
    start = median(wait for wait, _ in runs[True])
    beside = f"{thrown:.1f}% against {idle:.1f}%; the dice fly {start:.0f} ms after the tap"
    report.amount(f"frames dropped beyond an idle page's, {way}", thrown - idle, 5, "%", beside)


def run() -> None:
    with processes.chromium() as browser:
        with processes.server() as server:
            page = browser.new_page(viewport=PHONE)
            record = {"format": 1, "rules": "basic", "players": [{"name": "Ada"}] * 4}
            game = page.request.post(f"{server.url}/api/games", data=record).json()
            page.goto(f"{server.url}/games/{game['id']}")
            wait_until_ready(page)
            measure(page, "online")
        measure(page, "offline")
