#!/bin/sh
# Make sure that the browser tests find a Chromium. Usage: ensure-browser.sh PYTHON_WITH_PLAYWRIGHT
set -u
python=$1

on_path() {
    for name in chromium chromium-browser google-chrome; do
        command -v "$name" >/dev/null && return
    done
    return 1
}

playwright_has_one() {
    "$python" - >/dev/null 2>&1 <<'PYTHON'
from playwright.sync_api import sync_playwright

with sync_playwright() as playwright:
    playwright.chromium.launch().close()
PYTHON
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

from_apt() {
    command -v apt-get >/dev/null && as_root true 2>/dev/null || return
    as_root apt-get update -qq
    # Ubuntu has only a stand-in for a snap under this name, with no version of its own.
    LC_ALL=C apt-cache policy chromium | grep -q 'Candidate: [0-9]' || return
    echo "Installing Chromium with apt-get."
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        chromium chromium-headless-shell
}

from_playwright() {
    "$python" -m playwright install chromium || return
    playwright_has_one && return
    as_root true 2>/dev/null && "$python" -m playwright install-deps chromium && playwright_has_one
}

if [ -n "${YAHTZEE_TEST_BROWSER:-}" ]; then
    command -v "$YAHTZEE_TEST_BROWSER" >/dev/null && exit
    echo "YAHTZEE_TEST_BROWSER is not a program: $YAHTZEE_TEST_BROWSER" >&2
    exit 1
fi
# CI's pair comes first: the headless shell takes a third less CPU.
{ on_path && command -v chromium-headless-shell >/dev/null; } ||
    from_apt || on_path || playwright_has_one || from_playwright || {
    echo "The browser tests need Chromium or Chrome, and neither could be installed." >&2
    echo "Install one, then put it on the PATH or give its path in YAHTZEE_TEST_BROWSER." >&2
    exit 1
}
