#!/bin/sh
# Install WebKit and Firefox for tests/other_browsers, where Debian's packages and micromamba allow.
# Those tests are skipped without their browser, and in CI they fail.
# Usage: ensure-other-browsers.sh VIRTUAL_ENVIRONMENT
set -u
geckodriver_home=$1/geckodriver

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

missing=
has WebKitWebDriver || missing="$missing webkit2gtk-driver"
has Xvfb || missing="$missing xvfb"
has firefox-esr || has firefox || missing="$missing firefox-esr"

if [ -n "$missing" ] && has apt-get && as_root true 2>/dev/null; then
    echo "Installing with apt-get:$missing"
    as_root apt-get update -qq
    # One by one, since not every distribution has them all.
    for package in $missing; do
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$package"
    done
fi

if ! has geckodriver && ! has "$geckodriver_home/bin/geckodriver"; then
    if has micromamba; then
        micromamba create --quiet --yes --prefix "$geckodriver_home" --channel conda-forge geckodriver
    else
        echo "The Firefox tests need geckodriver on the PATH, or micromamba to install it." >&2
    fi
fi
exit 0
