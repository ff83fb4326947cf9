"""Bytes on the wire, and the idle server's memory."""

import random

from playwright.sync_api import Request

from benchmarks.support import processes, report, sample_games
from benchmarks.support.phone import Phone, fresh_app

BARE_SERVER = """
from flask import Flask
from gevent.pywsgi import WSGIServer
server = WSGIServer(("127.0.0.1", 0), Flask("bare"))
server.start()
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
"""


def first_page(url: str) -> None:
    with processes.chromium() as browser:
        context = browser.new_context(service_workers="block")
        page, loaded = context.new_page(), list[Request]()
        page.on("requestfinished", lambda request: loaded.append(request))
        page.goto(url, wait_until="networkidle")
        sizes = {request.url: request.sizes()["responseBodySize"] for request in loaded}
        # The browser asks for these by itself, so the page reports no request for them.
        icon = page.get_attribute("[rel=icon]", "href")
        for path in ("/manifest.json", "/service-worker.js", "/static/icons/icon-192.png", icon):
            answer = context.request.get(f"{url}{path}")
            sizes[answer.url] = int(answer.headers["content-length"])
    htmx = next(size for address, size in sizes.items() if address.endswith("htmx.js"))
    beside = f"{len(sizes)} files, of which htmx is {htmx / 1000:.1f} KB"
    report.amount(
        "the first page and all that it loads", sum(sizes.values()) / 1000, 80, "KB", beside
    )


def tap_answers() -> None:
    chance = random.Random(1)
    with fresh_app() as (app, _):
        phone = Phone(app)
        for rules, players in (("classic", 4), ("advanced", 4), ("advanced", 100)):
            game = phone.store(sample_games.new(rules, players))
            page, largest = len(phone.ask(f"/games/{game.id}").body), 0
            rounds = len(game.rules.places)
            # With 100 players, only the first, middle and last rounds are tapped.
            for skipped in [0] * rounds if players == 4 else (0, rounds // 2 - 1, rounds // 2 - 2):
                if skipped:
                    game = sample_games.played(game, skipped * players, chance)
                    game = phone.store(game)
                for _ in range(players):
                    game, cost = phone.tap(game, sample_games.next_score(game, chance))
                    largest = max(largest, len(cost.body))
            assert game.finished
            what = f"the largest tap's answer, {rules} with {players} players"
            report.amount(what, largest / 1000, 8, "KB", f"its whole page is {page / 1000:.1f} KB")


def run() -> None:
    with processes.server() as server, processes.running("-c", BARE_SERVER) as bare:
        first_page(server.url)
        beside = f"Flask on gevent with no view takes {bare.megabytes:.0f} MB"
        report.amount("the idle server", server.megabytes, 120, "MB", beside)
    tap_answers()
