"""How long another table's tap waits during an import, an export or a wipe."""

import gc
import json
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import median

from benchmarks import scorebook
from benchmarks.support import report, sample_games
from benchmarks.support.processes import server
from benchmarks.support.remote_phone import RemotePhone
from yahtzee import ids, record

GAMES = 2000
LIMIT_IN_TAPS = 60
BETWEEN_TAPS_SECONDS = 0.005


def advanced(count: int, players: int) -> bytes:
    """A backup of whole games with three rolls a turn."""
    game = sample_games.played(
        sample_games.new("advanced", players), 60 * players, random.Random(1), rolls=3
    )
    games = [{**record.write(game), "id": ids.fresh()} for _ in range(count)]
    return json.dumps({"format": 1, "games": games}).encode()


def taps_during(job: Callable[[], object], table: RemotePhone) -> list[float]:
    """The seconds that each tap took."""
    chance, seconds = random.Random(1), []
    new = record.dumps(sample_games.new("classic", 4))
    game = table.store(new)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(job)
        while not running.done():
            if game.round == len(game.rules.places):  # the end of a game is more work than a tap
                game = table.store(new)
            score = replace(sample_games.next_score(game, chance), id=ids.fresh())
            started = time.perf_counter()
            table.tap(game, score)
            seconds.append(time.perf_counter() - started)
            game = game.play(score)
            time.sleep(BETWEEN_TAPS_SECONDS)
        running.result()
    return sorted(seconds)


def run() -> None:
    ordinary = scorebook.backup(GAMES)
    long, longest = advanced(25, 4), advanced(1, 100)
    gc.collect()
    gc.freeze()  # a collection in this process would be counted as a wait
    with server() as started:
        owner, table = RemotePhone(started.url), RemotePhone(started.url)
        owner.upload(scorebook.backup(1))
        taps_during(lambda: time.sleep(1), table)
        idle = taps_during(lambda: time.sleep(2), table)
        usual = median(idle)
        report.note("a tap alone", f"{usual * 1e3:.2f} ms, and at most {idle[-1] * 1e3:.2f} ms")
        jobs: dict[str, Callable[[], object]] = {
            f"importing {GAMES:,} ordinary games": lambda: owner.upload(ordinary),
            "importing 25 Advanced games": lambda: owner.upload(long),
            "importing a game of 24,000 moves": lambda: owner.upload(longest),
            "importing that game again": lambda: owner.upload(longest),
            "the JSON export": lambda: owner.ask("/data/export.json"),
            "the CSV": lambda: [owner.ask("/data/results.csv") for _ in range(5)],
            "deleting it all": lambda: owner.ask("/data/delete", b""),
        }
        for what, job in jobs.items():
            taps = taps_during(job, table)
            report.ratio(f"the longest tap, {what}", taps[-1], usual, LIMIT_IN_TAPS)
            report.note(f"the median of {len(taps)}", f"{median(taps) * 1e3:.2f} ms")
    gc.unfreeze()
