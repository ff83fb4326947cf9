"""The frames that a throw drops, with Chromium's processor slowed four times."""

from playwright.sync_api import Page

from benchmarks.offline import PHONE, tap, wait_until_ready
from benchmarks.support import processes, report

THROWS = 12
SLOWDOWN = 4
# The share of the frames of 0.8 s that were not drawn.
DROPPED = """async selector => {
  while (document.querySelector(".busy, .writing, .settling, .throwing")) {
    await new Promise(go => setTimeout(go, 20));
  }
  const frame = () => new Promise(requestAnimationFrame);
  const started = await frame();
  if (selector) document.querySelector(selector).click();
  let drawn = 0, now = started;
  for (; now - started < 800; now = await frame()) drawn++;
  return Math.max(1 - drawn / Math.round((now - started) * 0.06), 0);
}"""


def measure(page: Page, way: str) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    idle, thrown = 0.0, 0.0
    for number in range(THROWS):
        idle += page.evaluate(DROPPED, "") * 100 / THROWS
        thrown += page.evaluate(DROPPED, "#roll") * 100 / THROWS
        if number % 3 == 2:
            page.wait_for_selector("html:not(.throwing)", state="attached")
            tap(page, ".offer")
    beside = f"{thrown:.1f}% against {idle:.1f}%"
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
