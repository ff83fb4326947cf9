"""`python -m yahtzee.coach.training.build [RULES...]` writes the coach's tables and networks.

Run it as `make tables` does, with one thread for NumPy's matrices: more would change the sums.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from yahtzee.coach.training import solver
from yahtzee.coach.training.trainer import Recipe, train
from yahtzee.coach.values import exact, files
from yahtzee.coach.values.positions import layout
from yahtzee.rules import RULES
from yahtzee.rules.model import Rules

RECIPES = {
    "advanced": Recipe(rounds=700, noise=12),
    "yamb_six": Recipe(rounds=600, noise=7),
    "yamb": Recipe(rounds=400, noise=7),
    "triple": Recipe(rounds=300, noise=8),
    "maxi_yatzy": Recipe(rounds=300, noise=5, passes=16),
}
TWO_ROLLS = Recipe(rounds=60, noise=5, passes=16)


def table(rules: Rules) -> bytes:
    values = solver.solve(layout(rules))
    fixed = np.rint(values[layout(rules).blocks] * exact.SCALE).astype(np.int64)
    steps = (np.diff(fixed, prepend=0) + exact.OFFSET).astype("<u4")
    return exact.encode([exact.encode_block(row.tobytes()) for row in steps])


def build(preset: str) -> None:
    rules, started = RULES[preset], time.process_time()
    body = table(rules) if preset in files.EXACT else train(rules, RECIPES[preset])
    files.write(rules, body)
    if preset in files.WITH_TWO_ROLLS:
        files.write(files.with_two_rolls(preset), train(files.with_two_rolls(preset), TWO_ROLLS))
    seconds = time.process_time() - started
    print(f"{preset}: {len(body) / 1e3:.0f} KB, in {seconds:.0f} s of processor time", flush=True)


def main(presets: list[str]) -> None:
    known = (*files.NETWORKS, *files.EXACT)
    if unknown := set(presets) - set(known):
        sys.exit(f"There is no file for {', '.join(unknown)}. Choose from: {', '.join(known)}.")
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(build, presets or known))


if __name__ == "__main__":
    main(sys.argv[1:])
