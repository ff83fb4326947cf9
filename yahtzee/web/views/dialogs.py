"""What opens over the card: pickers, questions, the menu and the overview."""

from flask import Blueprint, Response

from yahtzee import dice
from yahtzee.errors import Illegal
from yahtzee.rules.model import Place
from yahtzee.web import forms, responses
from yahtzee.web.api import sync
from yahtzee.web.context import device, games
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import narration
from yahtzee.web.presenters.game_screen import GameScreen
from yahtzee.web.views import play

bp = Blueprint("dialogs", __name__, url_prefix="/games/<game_id>")


def over(screen: GameScreen, template: str, **values: object) -> Response:
    return responses.sheet(f"dialogs/{template}.html", screen.address, screen=screen, **values)


@bp.get("/box")
def box(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    place = forms.place(screen.rules)
    values = {
        "place": place,
        "name": narration.place_name(place),
        "cell": screen.cells[place.index],
    }
    return over(screen, "box", reason=_why_not(screen, place), **values)


def _why_not(screen: GameScreen, place: Place) -> str:
    if screen.setup.abandoned:
        return Illegal("abandoned").message(gettext)
    if screen.is_computer:
        return gettext("The computer keeps its own card.")
    if not screen.can_play:
        return Illegal("has_left", name=screen.name).message(gettext)
    closed = screen.seat.why_closed(place, screen.dice)
    return closed.message(gettext) if closed else gettext("Roll the dice first.")


@bp.get("/dice")
def enter_dice(game_id: str) -> Response:
    opened = games().open(game_id, device())
    seat, tapped = forms.seat(opened.game), forms.faces()
    if len(tapped) < dice.DICE:
        return over(GameScreen(opened, seat), "enter_dice", tapped=tapped)
    screen = GameScreen(opened, seat, tapped)
    return play.render(screen) if responses.is_partial() else responses.go_to(screen.address)


@bp.get("/<any(menu, joker, announcing, scratching, out_of_turn, share, deleting):name>")
def plain(game_id: str, name: str) -> Response:
    screen = play.asked_screen(game_id)
    if name == "deleting":
        return responses.sheet("deleting/question.html", screen.address, screen=screen)
    return over(screen, name)


@bp.get("/overview")
def overview(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    if responses.targets("side"):
        return responses.fragment("overview/side.html", screen=screen)
    if responses.targets("cards"):
        response = responses.fragment("overview/cards.html", screen=screen)
        sync.mark(response, screen.opened)
        return response
    return responses.page("overview/page.html", screen=screen)
