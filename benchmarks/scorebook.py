"""A device with 5,000 finished games, against one with 50."""

import io
import json
import random
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from benchmarks.support import report, sample_games
from benchmarks.support.phone import Cost, Phone, fresh_app, wall
from yahtzee import ids, record

FEW, MANY = 50, 5000
PAGES = (
    ("the opening page", "/", 1.5),
    ("history", "/history", 5),
    ("history, page 200", "/history?page=200", 5),
    ("history, filtered with no match", "/history?player=ada&rules=yatzy", 5),
    ("records", "/records", 5),
    ("a player's statistics", "/records/player?name=ada", 5),
    ("the records of a period", "/records?first=2020-01-02", 5),
)


def backup(count: int) -> bytes:
    chance, start = random.Random(count), datetime(2020, 1, 1, tzinfo=UTC)
    played = [
        record.write(sample_games.played(sample_games.new("classic", 3), 42, chance))
        for _ in range(FEW)
    ]
    games = [
        {**played[at % FEW], "id": ids.fresh(), "date": (start + timedelta(hours=at)).isoformat()}
        for at in range(count)
    ]
    return json.dumps({"format": 1, "games": games}).encode()


def load(phone: Phone, count: int) -> float:
    """The seconds that importing takes for each game."""
    return (
        phone.ask("/data/import", data={"file": (io.BytesIO(backup(count)), "a.json")}).wall / count
    )


def tapper(phone: Phone) -> Callable[[], Cost]:
    game, chance = phone.store(sample_games.new("advanced", 4)), random.Random(1)

    def tap() -> Cost:
        nonlocal game
        game, cost = phone.tap(game, sample_games.next_score(game, chance))
        return cost

    return tap


def seasons(many: Phone, few: Phone) -> None:
    address = f"/seasons/{ids.fresh()}"
    for phone in (many, few):
        phone.ask(address, data={"name": "Ours", "counts": "places", "points": "3 2 1"})
    first = [phone.ask(address).wall * 1e3 for phone in (many, few)]
    report.note("a season's first page", f"{first[0]:.0f} ms against {first[1]:.0f} ms")
    for what, path, limit in (("a season", address, 5), ("the opening page with it", "/", 1.5)):
        pairs = [(many.ask(path), few.ask(path)) for _ in range(50)]
        report.ratio(
            what, wall([pair[0] for pair in pairs]), wall([pair[1] for pair in pairs]), limit
        )


def run() -> None:
    with fresh_app() as (small, _), fresh_app() as (large, _), fresh_app() as (medium, _):
        few, many = Phone(small), Phone(large)
        load(few, FEW)
        report.ratio(
            "import, a game of 5,000 against one of 500",
            load(many, MANY),
            load(Phone(medium), 500),
            1.5,
        )
        first = [phone.ask("/records").wall * 1e3 for phone in (few, many)]
        report.note(
            "the first records page after a start", f"{first[1]:.0f} ms against {first[0]:.0f} ms"
        )
        for what, path, limit in PAGES:
            pairs = [(many.ask(path), few.ask(path)) for _ in range(50)]
            report.ratio(
                what, wall([pair[0] for pair in pairs]), wall([pair[1] for pair in pairs]), limit
            )
        seasons(many, few)
        taps = tapper(many), tapper(few)
        pairs = [(taps[0](), taps[1]()) for _ in range(100)]
        report.ratio(
            "a tap", wall([pair[0] for pair in pairs]), wall([pair[1] for pair in pairs]), 1.5
        )
