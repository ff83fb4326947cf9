"""Five dice for any game, with no card."""

from flask import Blueprint
from werkzeug import Response

from yahtzee import dice
from yahtzee.web import forms
from yahtzee.web.responses import render_page, with_dice
from yahtzee.web.traits import traits

bp = Blueprint("dice", __name__)

DICE = 5


@bp.get("/dice")
def show() -> Response:
    return render_page("dice/page.html", count=DICE, dice=None, held=(), rolls=0)


@bp.post("/dice")
@traits(rate="taps")
def roll() -> Response:
    lying = forms.hand(DICE)
    held = forms.held() if lying else ()
    rolls = forms.number("rolls") + 1
    rolled = dice.roll(DICE, lying, held, forms.move_id())
    shown = {"dice": rolled, "held": held, "rolls": rolls}
    return with_dice(render_page("dice/page.html", count=DICE, **shown), rolled)
