"""A device's settings, and the main menu."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee.store.profile import SWITCHES, THEMES
from yahtzee.store.protocol import Deleted, Missing
from yahtzee.web import forms, languages
from yahtzee.web.context import change_profile, games
from yahtzee.web.i18n import language, wanted_language
from yahtzee.web.responses import render_dialog, render_page
from yahtzee.web.traits import traits

bp = Blueprint("settings", __name__)


@bp.get("/menu")
def menu() -> Response:
    return render_dialog("settings/main_menu.html", url_for("new_game.home"))


@bp.get("/settings")
def show() -> Response:
    try:
        game = games().get(game_id) if (game_id := forms.game_id()) else None
    except (Missing, Deleted):
        game = None
    return render_page(
        "settings/page.html",
        languages={code: languages.name(code) for code in languages.codes()},
        lacks_language=language() != wanted_language(),
        game=game,
        game_id=game and game.id,
    )


@bp.post("/settings")
@traits(rate="taps")
def save() -> Response:
    code, theme = forms.text("language"), forms.text("theme")
    chosen: dict[str, Any] = {name: bool(forms.text(name)) for name in SWITCHES}
    chosen["language"] = code if code in languages.codes() else ""
    chosen["theme"] = theme if theme in THEMES else ""
    change_profile(lambda old: replace(old, **chosen))
    return redirect(url_for("settings.show", game=forms.game_id()), 303)
