"""The server's settings, from environment variables."""

import ipaddress
import os

import platformdirs

from yahtzee.store.sql.database import Unusable

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


class BadSetting(Exception):
    """The message is one line, for whoever starts the server."""


def rate_limits_on() -> bool:
    setting = os.environ.get("YAHTZEE_RATE_LIMIT", "").strip().lower()
    if setting not in ("", "on", "true", "1", "off", "false", "0"):
        raise BadSetting(f"YAHTZEE_RATE_LIMIT is on or off, not {setting!r}.")
    return setting not in ("off", "false", "0")


def trusted_proxies() -> list[Network]:
    listed = os.environ.get("YAHTZEE_TRUSTED_PROXIES", "").replace(",", " ").split()
    try:
        return [ipaddress.ip_network(each) for each in listed]
    except ValueError as error:
        raise BadSetting(f"YAHTZEE_TRUSTED_PROXIES lists addresses or networks: {error}.") from None


def database_location() -> str:
    """`YAHTZEE_DATABASE`, or a file in the user's data folder.

    Only that folder is made on demand: elsewhere a missing one means a typo or an unmounted disk.
    """
    if location := os.environ.get("YAHTZEE_DATABASE"):
        return location
    folder = platformdirs.user_data_path("yahtzee", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Unusable(f"Cannot make the data folder {folder}: {error.strerror}.") from None
    return str(folder / "games.sqlite3")
