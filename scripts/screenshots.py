"""Takes the README's pictures from the running app: `python -m scripts.screenshots`."""

import base64
import random
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.support import processes, sample_games
from yahtzee import Game, Roll, record
from yahtzee.moves import Configure

TARGET = Path(__file__).parent.parent / "docs" / "screens.png"
FRAME = """
<style>
body {{ margin: 0; background: #d9d6cf }}
div {{ display: inline-flex; gap: 16px; padding: 16px }}
img {{ border-radius: 20px }}
</style>
<div>{}</div>
"""


def visit(page: Page, game: Game) -> None:
    page.goto(page.request.post("/api/games", data=record.write(game)).json()["url"])


def main() -> None:
    chance, pictures = random.Random(4), list[str]()
    classic = sample_games.played(sample_games.new("classic", 3), 16, chance)
    rolled = classic.play(Configure(True, True)).play(Roll(1, (3, 3, 6, 3, 5)))
    with processes.server() as server, processes.chromium() as browser:
        page = browser.new_page(base_url=server.url, viewport={"width": 360, "height": 640})

        def take() -> None:
            png = base64.b64encode(page.screenshot(animations="disabled")).decode()
            pictures.append(f'<img src="data:image/png;base64,{png}">')

        page.goto("/")
        visit(page, classic)
        take()
        page.locator(".pick").first.click()
        take()
        visit(page, sample_games.played(sample_games.new("advanced", 2), 51, chance))
        take()
        page.emulate_media(color_scheme="dark")
        visit(page, rolled)
        for die in (0, 1, 3):
            page.locator(f'[data-die="{die}"]').click()
        take()
        sheet = browser.new_page(viewport={"width": 1600, "height": 700})
        sheet.set_content(FRAME.format("".join(pictures)))
        sheet.locator("div").screenshot(path=TARGET)


if __name__ == "__main__":
    main()
