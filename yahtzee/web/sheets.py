"""What opens over the card: pickers, questions, the menu and the overview."""

from flask import Blueprint, Response

from yahtzee import dice
from yahtzee.errors import Illegal
from yahtzee.rules.values import Place
from yahtzee.web import card, forms, pages, sync, telling
from yahtzee.web.context import device, games
from yahtzee.web.language import gettext
from yahtzee.web.screen import Screen

bp = Blueprint("sheets", __name__, url_prefix="/games/<game_id>")


def over(screen: Screen, template: str, **values: object) -> Response:
    return pages.sheet(f"sheets/{template}.html", screen.address, screen=screen, **values)


@bp.get("/box")
def box(game_id: str) -> Response:
    screen = card.asked_screen(game_id)
    place = forms.place(screen.rules)
    values = {"place": place, "name": telling.place_name(place), "cell": screen.cells[place.index]}
    return over(screen, "box", reason=_why_not(screen, place), **values)


def _why_not(screen: Screen, place: Place) -> str:
    if screen.table.abandoned:
        return Illegal("abandoned").sentence(gettext)
    if screen.is_computer:
        return gettext("The computer keeps its own card.")
    if not screen.can_play:
        return Illegal("has_left", name=screen.name).sentence(gettext)
    closed = screen.seat.why_closed(place, screen.dice)
    return closed.sentence(gettext) if closed else gettext("Roll the dice first.")


@bp.get("/dice")
def enter_dice(game_id: str) -> Response:
    opened = games().open(game_id, device())
    seat, tapped = forms.seat(opened.game), forms.faces()
    if len(tapped) < dice.DICE:
        return over(Screen(opened, seat), "enter_dice", tapped=tapped)
    screen = Screen(opened, seat, tapped)
    return card.render(screen) if pages.is_partial() else pages.go_to(screen.address)


@bp.get("/<any(menu, joker, announcing, scratching, out_of_turn, share, deleting):name>")
def plain(game_id: str, name: str) -> Response:
    return over(card.asked_screen(game_id), name)


@bp.get("/overview")
def overview(game_id: str) -> Response:
    screen = card.asked_screen(game_id)
    if pages.aims_at("side"):
        return pages.fragment("game/side.html", screen=screen)
    if pages.aims_at("cards"):
        response = pages.fragment("game/cards.html", screen=screen)
        sync.mark(response, screen.opened)
        return response
    return pages.page("game/overview.html", screen=screen)
