"""The store, the settings and the current device, for the views."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from flask import current_app, g, request

from yahtzee import paths
from yahtzee.record import summary
from yahtzee.record.summary import GameSummary
from yahtzee.store import profile as profiles
from yahtzee.store import watching
from yahtzee.store.games import DeviceGame, Games
from yahtzee.store.history import Histories, History
from yahtzee.store.profile import Profile
from yahtzee.store.protocol import Store, Unavailable


@dataclass(frozen=True)
class Settings:
    version: str = field(default_factory=paths.version)  # part of every static address
    runtime_version: str = field(default_factory=paths.runtime_version)
    # "engine" is the app on a phone, standing in for its server; "site" has no server behind it.
    role: Literal["server", "engine", "site"] = "server"


@dataclass(frozen=True)
class Context:
    store: Store
    settings: Settings
    identify: Callable[[], str | None]
    games: Games
    histories: Histories


def context() -> Context:
    found: Context = current_app.extensions["yahtzee"]
    return found


def games() -> Games:
    return context().games


def known_device() -> str | None:
    """The device that sent this request. A program using the API has none."""
    if "device" not in g:
        g.device = context().identify()
    found: str | None = g.device
    return found


def device() -> str:
    """The device behind a page, which always has one."""
    return known_device() or ""


def profile() -> Profile:
    found: Profile | None = g.get("profile")
    if found is None:
        try:
            found = profiles.load(context().store, device()) if device() else Profile()
        except Unavailable:  # the page that says so needs a profile too
            found = Profile()
        g.profile = found
    return found


def open_game(game_id: str) -> DeviceGame:
    """A game as this device sees it. The same query brings the profile."""
    stored = games().open(game_id, device())
    g.setdefault("profile", profiles.loads(stored.profile))
    return stored


def change_profile(change: Callable[[Profile], Profile]) -> None:
    hid_totals = profile().hide_totals
    g.profile = profiles.update(context().store, device(), change)
    if profile().hide_totals != hid_totals:
        watching.announce_hiding(context().store, device())


def history() -> History:
    return context().histories.of(device(), profile().aliases)


def playing() -> list[GameSummary]:
    """The device's games in play, the newest first."""
    with context().store.reading() as rows:
        return [summary.loads(text) for text in rows.playing(device())]


def lacking() -> int | None:
    """How many of the device's games this copy of the app lacks. None if the phone cannot tell."""
    if context().settings.role != "engine":
        return 0
    count = request.headers.get("Yahtzee-Lacking", "0")
    return int(count) if count.isdecimal() else None


def has_server() -> bool:
    """Whether other phones' scores come by themselves. The engine also answers for a slow one."""
    return context().settings.role != "site" and "Yahtzee-Offline" not in request.headers
