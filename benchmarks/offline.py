"""Playing with the server stopped, in Chromium. Medians, measured in turn with the baseline."""

import gzip
from statistics import median

from playwright.sync_api import Browser, Page, ViewportSize

from benchmarks.support import processes, report
from yahtzee import paths
from yahtzee.web.assets import release

TAPS = 20
STARTS = 9
REST_MS = 1500
HINTS = 12
PATIENCE_MS = 180_000
PHONE = ViewportSize(width=360, height=640)

# From the click until the frame that shows its answer is painted, in seconds.
TAP = """async selector => {
  while (document.querySelector(".busy, .writing, .settling")) {
    await new Promise(go => setTimeout(go, 20));
  }
  const started = performance.now();
  await new Promise(answered => {
    document.addEventListener("htmx:after:swap", ({detail}) => detail.ctx.quiet || answered());
    document.querySelector(selector).click();
  });
  await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
  return {took: (performance.now() - started) / 1000, since_start: performance.now() / 1000};
}"""
FIRST_PAINT = """() => new Promise(resolve => new PerformanceObserver(list => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) resolve(paint.startTime / 1000);
}).observe({type: "paint", buffered: true}))"""
BARE_APP = """
from flask import Flask, render_template_string
app = Flask("bare")
app.get("/")(lambda: render_template_string("<p>{{ 1 + 1 }}</p>"))
environ = {"REQUEST_METHOD": "GET", "SERVER_NAME": "bare", "SERVER_PORT": "443"}
b"".join(app(environ | {"wsgi.url_scheme": "https"}, lambda *_: None)).decode()
"""
BARE_WORKER = """self.onmessage = async ({data: {runtime, app}}) => {
  const kept = url => caches.match(url.replace(/wasm$/, "wasm.gz"), {ignoreVary: true});
  self.fetch = request => kept(request.url ?? String(request));
  const {loadPyodide} = await import(`${runtime}pyodide.mjs`);
  postMessage((await loadPyodide({indexURL: runtime})).runPython(app));
};"""
# The service worker serves the bare worker's script from a cache, as it does the engine's.
BARE_START = """async ({source, ...given}) => {
  const headers = {"Content-Type": "text/javascript"};
  await (await caches.open("bare")).put("/assets/bare.js", new Response(source, {headers}));
  const started = performance.now();
  const worker = new Worker("/assets/bare.js", {type: "module"});
  worker.postMessage(given);
  const {data} = await new Promise(answered => (worker.onmessage = answered));
  if (data !== "<p>2</p>") throw new Error(data);
  return (performance.now() - started) / 1000;
}"""


def tap(page: Page, selector: str, figure: str = "took") -> float:
    return float(page.evaluate(TAP, selector)[figure])


def score_and_undo(page: Page, figure: str = "took") -> float:
    seconds = tap(page, "[data-quick=full_house]", figure)
    tap(page, "#undo")
    return seconds


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=PATIENCE_MS)


def ready_phone(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport=PHONE, reduced_motion="reduce")
    page.goto(url)
    wait_until_ready(page)
    tap(page, "[data-action=start]")
    return page


def coached_games(page: Page, url: str, rules: str, seats: list[int]) -> list[str]:
    """One with each number of seats, once the phone has the games and the coach's table."""
    record = {"format": 1, "rules": rules, "coach": True, "virtual_dice": True}
    records = (record | {"players": [{"name": "Ada"}, {"name": "Bledar"}][:n]} for n in seats)
    created = (page.request.post(f"{url}/api/games", data=each) for each in records)
    addresses = [f"{url}/games/{each.json()['id']}" for each in created]
    with page.expect_request_finished(lambda request: request.url.endswith(".bin")):
        for address in addresses:
            page.goto(address)
            wait_until_ready(page)
    return addresses


def taps(online: Page, away: Page) -> float:
    pairs = [(score_and_undo(away), score_and_undo(online)) for _ in range(TAPS)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    report.ratio("a tap's paint offline, against online", ours, theirs, 2)
    return float(ours)


def rest(page: Page, idle: str) -> None:
    """The browser goes on optimising the last start's Python, which would slow the next start."""
    page.goto(idle)
    page.wait_for_timeout(REST_MS)


def cold_starts(online: Page, away: Page) -> None:
    loads, cards, moves, bares = (list[float]() for _ in range(4))
    address, idle = away.url, away.evaluate("document.querySelector('[rel=icon]').href")
    runtime = away.evaluate("new URL(document.body.dataset.runtime, location.href).href")
    for _ in range(STARTS):
        online.reload()
        loads.append(online.evaluate(FIRST_PAINT))
        wait_until_ready(online)
        rest(away, idle)
        given = {"source": BARE_WORKER, "runtime": runtime, "app": BARE_APP}
        bares.append(away.evaluate(BARE_START, given))
        rest(away, idle)
        away.goto(address)
        cards.append(away.evaluate(FIRST_PAINT))
        moves.append(score_and_undo(away, "since_start"))
        wait_until_ready(away)
    report.ratio("a cold start's card, against an online load", median(cards), median(loads), 2)
    what = "its first answered move, against starting a one-route Flask app in Pyodide"
    report.ratio(what, median(moves), median(bares), 1.5)


def hints(page: Page, address: str) -> list[float]:
    page.goto(address)
    wait_until_ready(page)
    page.wait_for_selector("#roll")
    seconds = []
    for _ in range(HINTS):
        tap(page, "#roll")
        seconds.append(tap(page, "#hint"))
        page.keyboard.press("Escape")
        if page.locator(".offer").count():
            tap(page, ".offer")
        else:
            page.locator(".zero").first.click()
            tap(page, "dialog [data-points='0']")
    return seconds


def first_hints(page: Page, addresses: list[str], scoring_tap: float) -> None:
    asked = []
    for address in addresses:
        page.goto(address)  # a new engine, which has searched nothing yet
        wait_until_ready(page)
        page.wait_for_selector("#roll")
        tap(page, "#roll")
        asked.append(tap(page, "#hint"))
    what = "Advanced's first hint offline, against a scoring tap offline"
    report.ratio(what, median(asked), scoring_tap, 10)


def size() -> None:
    """As the server sends it: scripts are compressed on the way, and the rest come packed."""
    files = {name: (paths.RUNTIME / name).read_bytes() for name in release.RUNTIME_FILES}
    sent = [gzip.compress(body) if name.endswith(".mjs") else body for name, body in files.items()]
    app = len(release.bundle())
    beside = f"the app is {app / 1e6:.2f} MB of it"
    report.amount("the engine, compressed", (sum(map(len, sent)) + app) / 1e6, 9, "MB", beside)


def run() -> None:
    size()
    with processes.chromium() as browser, processes.server() as server:
        online = ready_phone(browser, server.url)
        with processes.server() as stopped:
            away = ready_phone(browser, stopped.url)
            plain = away.url
            coached, contested = coached_games(away, stopped.url, "classic", [1, 2])
            advanced = coached_games(away, stopped.url, "advanced", [1] * STARTS)
            away.goto(plain)
            wait_until_ready(away)
        scoring_tap = taps(online, away)
        cold_starts(online, away)
        for_points, to_win = (median(hints(away, address)) for address in (coached, contested))
        report.ratio("a hint offline, against a scoring tap offline", for_points, scoring_tap, 10)
        report.ratio("a hint to win offline, against one for points", to_win, for_points, 3)
        first_hints(away, advanced, scoring_tap)
