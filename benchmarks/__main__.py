"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all of them."""

import importlib
import sys
import time

from benchmarks.support import report

NAMES = (
    "taps",
    "cards",
    "weight",
    "scorebook",
    "importing",
    "caches",
    "waits",
    "coach",
    "strength",
    "winning",
    "streams",
    "churn",
    "offline",
    "throw",
    "latency",
    "years_offline",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    module = importlib.import_module(f"benchmarks.{name}")
    print(f"\n{name}: {(module.__doc__ or '').splitlines()[0]}", flush=True)
    started = time.monotonic()
    module.run()
    report.note("took", f"{time.monotonic() - started:.0f} s")
sys.exit(bool(report.missed))
