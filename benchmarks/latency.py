"""Playing over a link with a second of latency, in Chromium."""

from statistics import median

from playwright.sync_api import Page

from benchmarks import offline
from benchmarks.support import processes, report

TURNS = 5
LATENCY_MS = 1000

# From picking a value until the frame that shows it in its box, in seconds.
PICK = """async () => {
  const idle = async () => {
    while (document.querySelector(".busy, .writing, .settling")) {
      await new Promise(go => setTimeout(go, 20));
    }
  };
  await idle();
  const box = document.querySelector(".pick");
  box.click();
  await idle();
  const value = document.querySelector("dialog [data-points]:last-child");
  const started = performance.now();
  value.click();
  await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
  const took = (performance.now() - started) / 1000;
  const answered = !document.querySelector(".writing");
  if (!answered && !box.textContent.includes(value.dataset.points)) throw new Error("not shown");
  await idle();
  return took;
}"""
ROUND_TRIP = """async () => {
  const started = performance.now();
  await fetch("/healthz");
  return performance.now() - started;
}"""


def slow_down(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", {**unlimited, "latency": LATENCY_MS})
    if page.evaluate(ROUND_TRIP) < LATENCY_MS:
        raise RuntimeError("the link did not slow down")


def turn(page: Page) -> float:
    """Each turn starts with nothing unsent, as at a table, where turns are seconds apart."""
    page.wait_for_selector("#unsent-mark", state="hidden")
    seconds = offline.tap(page, "[data-quick=full_house]")
    offline.tap(page, "#undo")
    return seconds


def picked_value(what: str, page: Page, times: int = 3) -> None:
    slowest = max(float(page.evaluate(PICK)) for _ in range(times))
    report.amount(f"a picked value shows, {what}", slowest * 1e3, 100, "ms")


def run() -> None:
    with processes.chromium() as browser, processes.server() as server:
        near, far = (offline.ready_phone(browser, server.url) for _ in range(2))
        slow_down(far)
        fars, nears = zip(*((turn(far), turn(near)) for _ in range(TURNS)), strict=True)
        beside = f"the median is {median(fars) * 1e3:.0f} ms against {median(nears) * 1e3:.0f} ms"
        later = (max(fars) - median(nears)) * 1e3
        report.amount("the slowest turn, later than on loopback by", later, 250, "ms", beside)

        picked_value("on loopback", near)
        picked_value("with the engine ready", far)
        far.reload()
        picked_value("while the engine starts", far, times=1)
        plain = browser.new_page(viewport=offline.PHONE, service_workers="block")
        plain.goto(server.url)
        offline.tap(plain, "[data-action=start]")
        slow_down(plain)
        picked_value("with no engine", plain)
