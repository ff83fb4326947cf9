"""Adding a game that was played on paper."""

from datetime import datetime, time
from itertools import zip_longest

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids, limits
from yahtzee.errors import Malformed, Refused, quote
from yahtzee.importers import cells
from yahtzee.importers.games import Result, build, check, in_zone
from yahtzee.importers.plan import Line, Where
from yahtzee.rules import DEFAULT, codes
from yahtzee.rules.model import Rules
from yahtzee.web import errors, forms
from yahtzee.web.context import device, games, history
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import imports as presenter
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("past_games", __name__, url_prefix="/history/add")

_FIRST_ROWS = 4


def _rules() -> Rules:
    return codes.decode(forms.text("rules")) if forms.text("rules") else DEFAULT


def _typed_rows() -> list[tuple[str, ...]]:
    typed = (request.form.getlist(field)[: limits.PLAYERS] for field in ("name", "total"))
    return list(zip_longest(*typed, fillvalue=""))


def _render_form(status: int = 200, more: int = 0, **values: object) -> Response:
    rows = (_typed_rows() or [("", "")] * _FIRST_ROWS) + [("", "")] * more
    is_whole = forms.text("step") == "boxes" or forms.text("boxes")
    return render_page(
        "imports/past_game.html",
        status,
        rows=rows[: limits.PLAYERS],
        rules=_rules(),
        cards=presenter.cards(),
        is_whole=is_whole and forms.text("step") != "totals",
        typed=request.form,
        token=forms.text("token") or ids.fresh(),
        today=ids.now(forms.zone())[:10],
        known_names=history().stats.names.values(),
        **values,
    )


@bp.get("")
@traits(shows_history=True)
def form() -> Response:
    return _render_form()


@bp.post("")
@traits(rate="new_games", changes_history=True)
def save() -> Response:
    rules = _rules()
    has_other_boxes = forms.text("boxes") not in ("", rules.id)
    if forms.text("step") or has_other_boxes:
        return _render_form(more=forms.text("step") == "more")
    now = datetime.now(forms.zone())
    try:
        result = _result(rules, now)
        remarks = [remark.message(gettext) for remark in check(result, now.date())]
    except Refused as error:
        return _render_form(errors.status_of(error), refusal=error.message(gettext))
    if remarks and forms.text("seen") != " ".join(remarks):
        return _render_form(remarks=remarks)
    # Sending the form twice stores one game, and Back with other numbers stores another.
    game_id = ids.derived("past", forms.text("token") or ids.fresh(), result)
    date = in_zone(datetime.combine(result.date or now, now.time()), forms.zone())
    with games().store.reading() as rows:
        is_stored = rows.game(game_id) is not None
    if not is_stored:
        games().save(build(result, game_id, date), device())
    return redirect(url_for("play.show", game_id=game_id), 303)


def _result(rules: Rules, now: datetime) -> Result:
    day = datetime.combine(forms.day("day") or now, time())
    lines = []
    for seat, (name, total) in enumerate(_typed_rows()):
        line = Line(name, _number(total, limits.TOTAL))
        for place in rules.places:
            typed = forms.text(f"{seat}.{place.column.id}.{place.box.id}")
            if (points := _number(typed, limits.POINTS)) is not None:
                line.boxes[place.box.id, place.column.id] = points
        if name.strip() or line.total is not None or line.boxes:
            lines.append(line)
    if not lines:
        raise Malformed("nobody_played")
    return Result(Where(), day, lines, rules, forms.text("note"))


def _number(typed: str, limit: int) -> int | None:
    number = cells.whole(typed.strip())
    if typed.strip() and (number is None or number > limit):
        raise Malformed("not_a_score", value=quote(typed))
    return number
