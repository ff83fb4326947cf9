"""Finding Chromium, in the order of scripts/ensure-browser.sh, and making a phone of it."""

import os
import shutil
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome")
SHELL = "chromium-headless-shell"  # the same engine for a third less CPU, but it installs no app
# It leads to this machine, but the browser does not take it for a secure origin.
HOME_NETWORK_HOST = "scorekeeper.test"
FONTS = Path(__file__).with_name("fonts.conf")
PATIENCE_MS = 15_000
ENGINE_PATIENCE_MS = 120_000  # where Python has to start in the browser

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
    "locale": "en-US",
    "reduced_motion": "reduce",
    "service_workers": "block",
}


def launch_options(installing=False):
    """Without a path, Playwright starts its own Chromium, or fails for the lack of one."""
    if chosen := os.environ.get("YAHTZEE_TEST_BROWSER"):
        path = shutil.which(chosen) or chosen
    else:
        names = NAMES if installing else (SHELL, *NAMES)
        path = next(filter(None, map(shutil.which, names)), None)
    return {
        "executable_path": path,
        "channel": None if path else "chromium",
        "env": {**os.environ, "FONTCONFIG_FILE": str(FONTS)},
        "args": [
            f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
            "--no-proxy-server",
            "--js-flags=--liftoff-only",  # no test's engine lives long enough to repay optimising
        ],
    }


def lasting_phone(playwright, profile, installing=False):
    """A browser of its own, which keeps its storage in this folder and runs the service worker."""
    options = {**launch_options(installing), **PHONE, "service_workers": "allow"}
    return playwright.chromium.launch_persistent_context(profile, **options)
