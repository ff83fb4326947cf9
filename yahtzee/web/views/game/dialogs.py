"""What opens over the card: pickers, questions, the menu and the overview."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from yahtzee.errors import Illegal
from yahtzee.game import replay
from yahtzee.rules.model import Place
from yahtzee.web import forms, phones
from yahtzee.web.context import device, games
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game import narration
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.responses import is_partial, render_dialog, render_fragment, render_page, targets
from yahtzee.web.traits import traits
from yahtzee.web.views.game import play

bp = Blueprint("dialogs", __name__, url_prefix="/games/<game_id>")


def render_over(screen: GameScreen, template: str, **values: object) -> Response:
    return render_dialog(template, screen.address, screen=screen, **values)


@bp.get("/box")
def box(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    if play.dice_are_outdated(screen.game):
        return play.drop_dice(screen.stored)
    place = forms.place(screen.rules)
    values = {
        "place": place,
        "name": narration.place_name(place),
        "cell": screen.cells[place.index],
    }
    return render_over(screen, "dialogs/box.html", reason=_why_not(screen, place), **values)


@bp.get("/number")
def other_number(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    values = {"place": forms.place(screen.rules), "rolls": forms.rolls()}
    return render_over(screen, "dialogs/other_number.html", **values)


@bp.get("/totals")
def totals(game_id: str) -> Response:
    return render_over(play.asked_screen(game_id), "dialogs/totals.html")


@bp.get("/extra")
def extra_points(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    entry, earlier = forms.extra(screen.game), replay.adjustments(screen.game)
    return render_over(screen, "dialogs/extra_points.html", entry=entry, earlier=earlier)


def _why_not(screen: GameScreen, place: Place) -> str:
    if screen.setup.abandoned:
        return Illegal("abandoned").message(gettext)
    if screen.is_computer:
        return gettext("The computer keeps its own card.")
    if not screen.can_play:
        return Illegal("has_left", name=screen.name).message(gettext)
    closed = screen.seat.why_closed(place, screen.dice)
    if screen.turn is None:
        closed = closed or Illegal("finished")
    return closed.message(gettext) if closed else gettext("Roll the dice first.")


@bp.route("/confirm", methods=["GET", "POST"])  # the first release's picker always posts
@traits(rate="taps")
def confirm(game_id: str) -> Response:
    """The question before a write on a visited card. Yes posts the same fields as a score."""
    screen = play.asked_screen(game_id)
    place, score = forms.place(screen.rules), forms.score(screen.game)
    points = screen.cells[place.index].points if score.points is None else score.points
    if score.dice:  # a joker from the picker, whose dice the card does not show
        points = screen.card.would_score(place, score.dice, score.rolls or 0)
    points += score.adjust or 0
    return render_over(
        screen, "dialogs/confirm.html", place=place, points=points, sent=request.values
    )


@bp.get("/dice")
def enter_dice(game_id: str) -> Response:
    stored = games().open(game_id, device())
    seat, tapped = forms.seat(stored.game), forms.faces(stored.game.rules.dice)
    if play.dice_are_outdated(stored.game):
        return play.drop_dice(stored)
    if len(tapped) < stored.game.rules.dice:
        values = {"tapped": tapped, "rolls": forms.rolls()}
        return render_over(GameScreen(stored, seat), "dialogs/enter_dice.html", **values)
    screen = GameScreen(stored, seat, tapped, forms.rolls())
    return play.render_game(screen) if is_partial() else redirect(screen.address, 303)


@bp.get(
    "/<any(menu, more, joker, announcing, scratching, out_of_turn, share, describing, ending, "
    "deleting):name>"
)
def plain(game_id: str, name: str) -> Response:
    return render_over(play.asked_screen(game_id), f"dialogs/{name}.html")


@bp.get("/overview")
def overview(game_id: str) -> Response:
    screen = play.asked_screen(game_id)
    if targets("side"):  # an open page of the first release, whose side table is gone
        return Response(status=204)
    if targets("cards"):
        response = render_fragment("overview/cards.html", screen=screen)
        phones.add_sync_header(response, screen.stored)
        return response
    return render_page("overview/page.html", screen=screen)
