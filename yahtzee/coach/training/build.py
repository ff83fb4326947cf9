"""`python -m yahtzee.coach.training.build` writes the coach's tables."""

import numpy as np

from yahtzee.coach.training import solver
from yahtzee.coach.values import exact, files
from yahtzee.coach.values.positions import layout
from yahtzee.rules import RULES
from yahtzee.rules.model import Rules


def build(rules: Rules) -> tuple[bytes, float]:
    """The table's file, and the expected score of a whole game."""
    values = solver.solve(layout(rules))
    fixed = np.rint(values[layout(rules).blocks] * exact.SCALE).astype(np.int64)
    steps = (np.diff(fixed, prepend=0) + exact.OFFSET).astype("<u4")
    opening = values[0, layout(rules).slot(0, 0)]
    return exact.encode(rules, [exact.encode_block(row.tobytes()) for row in steps]), float(opening)


def main() -> None:
    for rules in RULES.values():
        if rules.solved:
            data, opening = build(rules)
            files.path(rules).write_bytes(data)
            print(f"{rules.id}: {opening:.4f} points expected, {len(data) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
