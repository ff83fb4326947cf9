"""A device's settings, the main menu, and the plain dice."""

from dataclasses import replace

from flask import Blueprint, Response, url_for

from yahtzee import dice
from yahtzee.store.profile import SWITCHES, THEMES
from yahtzee.store.protocol import Deleted, Missing
from yahtzee.web import forms, responses
from yahtzee.web.context import games, profile, save_profile
from yahtzee.web.i18n import LANGUAGES
from yahtzee.web.views.rules import came_from

bp = Blueprint("settings", __name__)


@bp.get("/menu")
def menu() -> Response:
    return responses.sheet("settings/main_menu.html", url_for("new_game.home"))


@bp.get("/settings")
def show() -> Response:
    try:
        game = games().get(game_id) if (game_id := came_from()) else None
    except (Missing, Deleted):
        game = None
    return responses.page(
        "settings/page.html", languages=LANGUAGES, game=game, game_id=game and game.id
    )


@bp.post("/settings")
def save() -> Response:
    language, theme = forms.text("language"), forms.text("theme")
    chosen = replace(
        profile(),
        language=language if language in LANGUAGES else "",
        theme=theme if theme in THEMES else "",
        **{name: bool(forms.text(name)) for name in SWITCHES},  # type: ignore[arg-type]
    )
    save_profile(chosen)
    return responses.go_to(url_for("settings.show", game=came_from()))


@bp.get("/dice")
def plain_dice() -> Response:
    return responses.page("dice/page.html", dice=None, held=(), rolls=0)


@bp.post("/dice")
def roll() -> Response:
    lying = forms.hand()
    held = forms.held() if lying else ()
    rolls = forms.number("rolls") + 1
    return responses.page(
        "dice/page.html", dice=dice.roll(lying, held, forms.move_id()), held=held, rolls=rolls
    )
