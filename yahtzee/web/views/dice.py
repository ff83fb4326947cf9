"""Five dice for any game, with no card."""

from flask import Blueprint
from werkzeug import Response

from yahtzee import dice
from yahtzee.web import forms
from yahtzee.web.responses import render_page

bp = Blueprint("dice", __name__)


@bp.get("/dice")
def show() -> Response:
    return render_page("dice/page.html", dice=None, held=(), rolls=0)


@bp.post("/dice")
def roll() -> Response:
    lying = forms.hand()
    held = forms.held() if lying else ()
    rolls = forms.number("rolls") + 1
    return render_page(
        "dice/page.html", dice=dice.roll(lying, held, forms.move_id()), held=held, rolls=rolls
    )
