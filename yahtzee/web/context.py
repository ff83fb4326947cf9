"""What the app was handed, within reach of every view."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import current_app, g

from yahtzee.store.games import Games
from yahtzee.store.protocol import Store


@dataclass(frozen=True)
class Settings:
    version: str  # of the code and the static files; part of every static address


@dataclass(frozen=True)
class Context:
    store: Store
    settings: Settings
    identify: Callable[[], str | None]
    games: Games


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
