"""Takes the pictures of the README and the guide from the running app: `make pictures`."""

import base64
import random
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.support import processes, sample_games
from yahtzee import Game, Roll, ids, record
from yahtzee.game.evening import Evening
from yahtzee.moves import Configure, Dress

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
FRAME = """
<style>
body {{ margin: 0; background: #d9d6cf }}
div {{ display: inline-flex; gap: 16px; padding: 16px }}
img {{ border-radius: 20px }}
</style>
<div>{}</div>
"""
PAST_THE_TAP_GUARD_MS = 500


class Phone:
    """A new device, whose screens are laid side by side."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.page: Page = browser.new_page(
            base_url=url, viewport={"width": 360, "height": 640}, service_workers="block"
        )
        self.chance = random.Random(4)
        self.screens: list[str] = []
        self.page.goto("/")

    def visit(self, game: Game) -> str:
        address: str = self.page.request.post("/api/games", data=record.write(game)).json()["url"]
        self.page.goto(address)
        return address

    def played(self, rules: str, players: int, turns: int, rolls: int = 0) -> Game:
        return sample_games.played(sample_games.new(rules, players), turns, self.chance, rolls)

    def tap(self, selector: str) -> None:
        self.page.locator(selector).first.click()
        self.page.locator("html:not(.busy)").wait_for(state="attached")
        self.page.wait_for_timeout(PAST_THE_TAP_GUARD_MS)

    def take(self, address: str = "") -> None:
        if address:
            self.page.goto(address, wait_until="load")
            self.page.wait_for_timeout(PAST_THE_TAP_GUARD_MS)
        png = base64.b64encode(self.page.screenshot(animations="disabled")).decode()
        self.screens.append(f'<img src="data:image/png;base64,{png}">')


def overview(phone: Phone) -> None:
    classic = phone.played("classic", 3, 16)
    phone.visit(classic)
    phone.take()
    phone.tap(".pick")
    phone.take()
    phone.visit(phone.played("advanced", 2, 51))
    phone.take()
    phone.page.emulate_media(color_scheme="dark")
    phone.visit(classic.play(Configure(True, True)).play(Roll(1, (3, 3, 6, 3, 5))))
    for die in (0, 1, 3):
        phone.tap(f'[data-die="{die}"]')
    phone.take()


def first_game(phone: Phone) -> None:
    for seat, name in enumerate(sample_games.NAMES[:2]):
        phone.page.fill(f"#name-{seat}", name)
    phone.take()
    phone.tap("[data-action=start]")
    phone.tap("[data-box=fours]")
    phone.take()
    phone.tap('[data-points="12"]')
    phone.take()


def ending(phone: Phone) -> None:
    for _ in range(9):
        game = sample_games.played(sample_games.new("official", 2), 26, phone.chance, 2)
        address = phone.visit(game.play(Dress(0, "gold", "🦊")).play(Dress(1, "blue", "🐙")))
    phone.take(address)
    phone.tap(".rivalry")
    phone.take()
    phone.take("/records")


def cards(phone: Phone) -> None:
    phone.take("/cards")
    phone.take("/house-rules")
    phone.visit(phone.played("yamb", 2, 40))
    phone.take()


def evenings(phone: Phone) -> None:
    earlier: tuple[str, ...] = ()
    for _ in range(3):
        start = sample_games.new("classic", 3).start
        setup = replace(start.setup, evening=Evening(earlier, 4))
        game = Game.begin(replace(start, id=ids.fresh(), setup=setup))
        address = phone.visit(sample_games.played(game, 42, phone.chance))
        earlier += (game.id,)
    phone.take(address)
    phone.page.goto("/seasons/new")
    phone.tap("[form=season]")
    phone.take()
    phone.take(f"{address}/send")


def coach(phone: Phone) -> None:
    game = phone.played("official", 2, 6).play(Configure(True, True))
    phone.visit(game.play(Roll(0, (3, 3, 6, 3, 5))))
    phone.tap("#hint")
    phone.take()
    address = phone.visit(phone.played("official", 2, 26, rolls=2))
    phone.take(f"{address}/review")
    phone.take("/data")


SCENES: tuple[Callable[[Phone], None], ...] = (overview, first_game, ending, cards, evenings, coach)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with processes.server() as server, processes.chromium() as browser:
        for scene in SCENES:
            scene(phone := Phone(browser, server.url))
            sheet = browser.new_page(viewport={"width": 1600, "height": 700})
            sheet.set_content(FRAME.format("".join(phone.screens)))
            sheet.locator("div").screenshot(path=FOLDER / f"{scene.__name__}.png")


if __name__ == "__main__":
    main()
