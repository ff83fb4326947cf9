"""Starting WebKit and Firefox, as scripts/ensure-other-browsers.sh installs them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

WINDOW = (500, 900)


def require(name, path):
    """Selenium is always given the paths, since it would else download what is missing."""
    if not path:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{name} is not installed")
    return str(path)


@contextmanager
def firefox(folder):
    beside_python = shutil.which("geckodriver", path=Path(sys.prefix, "geckodriver", "bin"))
    geckodriver = require("geckodriver", beside_python or shutil.which("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = require(
        "Firefox", shutil.which("firefox-esr") or shutil.which("firefox")
    )
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-US")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(geckodriver, env={**os.environ, "HOME": str(folder)})
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(*WINDOW)
        yield driver


@contextmanager
def virtual_screen():
    """Gives the value for DISPLAY."""
    command = [require("Xvfb", shutil.which("Xvfb")), "-displayfd", "1", "-nolisten", "tcp"]
    command += ["-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    webkit_driver = require("WebKitWebDriver", shutil.which("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = require(
        "MiniBrowser", next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    )
    options.add_argument("--automation")
    with virtual_screen() as display:
        env = {**os.environ, "HOME": str(folder), "DISPLAY": display, "LANGUAGE": "en_US"}
        service = webdriver.WebKitGTKService(webkit_driver, env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
