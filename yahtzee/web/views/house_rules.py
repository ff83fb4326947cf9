"""Making, keeping and deleting house cards."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.record import GAME_ID
from yahtzee.rules import DEFAULT, RULES, codes, editing
from yahtzee.rules.model import Rules
from yahtzee.store.games import DeviceGame
from yahtzee.web import forms, house_cards
from yahtzee.web.editor import fields, patterns, steps
from yahtzee.web.editor.fields import Mistake
from yahtzee.web.editor.steps import Step
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game.game_screen import GameScreen
from yahtzee.web.responses import render_dialog, render_page
from yahtzee.web.traits import traits

bp = Blueprint("house_rules", __name__, url_prefix="/house-rules")

PAGES = ("main", "boxes", "add", "box", "joker", "turn", "preview")


@bp.get("")
def edit() -> Response:
    """The address holds the draft and the change, so a reload loses nothing."""
    rules = _draft()
    try:
        step = steps.take(rules, forms.text("on"), forms.text("do"))
    except Mistake as mistake:
        return _render(Step(rules, forms.text("on")), str(mistake))
    if forms.text("do") == "leave" and not _is_changed(step.rules):
        return redirect(url_for("new_game.choose"), 303)
    return _render(step)


@bp.post("")
@traits(rate="taps")
def save() -> Response:
    step = Step(_draft(), forms.text("on"))
    try:
        step = steps.take(step.rules, step.page, "")
        if steps.warning(step.rules) not in ("", forms.text("warned")):
            return _render(step)
        house_cards.save(_card_id(), step.rules)
    except Mistake as mistake:
        return _render(step, str(mistake))
    except Illegal as error:
        return _render(step, error.message(gettext))
    return redirect(url_for("new_game.home", choose=codes.encode(step.rules)), 303)


@bp.post("/keep")
@traits(rate="taps")
def keep() -> Response:
    rules = house_cards.keep(codes.decode(forms.text("card")), forms.text("in_place_of"))
    return redirect(url_for("rules.show", rules=codes.encode(rules), game=forms.game_id()), 303)


@bp.get("/delete")
def confirm_deleting() -> Response:
    rules = house_cards.saved().get(forms.text("card_id"))
    if rules is None:
        return redirect(url_for("new_game.choose"), 303)
    back = url_for("rules.show", rules=codes.encode(rules))
    return render_dialog(
        "house_rules/deleting.html", back, rules=rules, card_id=forms.text("card_id"), address=back
    )


@bp.post("/delete")
@traits(rate="taps")
def delete() -> Response:
    house_cards.delete(forms.text("card_id"))
    return redirect(url_for("new_game.choose"), 303)


def _card_id() -> str:
    given = forms.text("card_id")
    return given if GAME_ID.fullmatch(given) else ids.fresh()


def _draft() -> Rules:
    rules = codes.decode(forms.text("card") or DEFAULT.id)
    if forms.text("card_id") and not rules.is_preset:
        return rules
    # A new card starts with a name that none of the saved ones has.
    name = gettext(rules.name)
    name = gettext("Our %(rules)s", rules=name) if rules.is_preset else name
    return editing.finished({**editing.editable(rules), "name": house_cards.free_name(name)})


def _original() -> str:
    """The fingerprint of the card as the editor opened it."""
    return forms.text("from") or steps.fingerprint(_draft())


def _is_changed(rules: Rules) -> bool:
    saved = house_cards.saved().get(forms.text("card_id"))
    return steps.fingerprint(rules) != (steps.fingerprint(saved) if saved else _original())


def _render(step: Step, mistake: str = "") -> Response:
    rules, definition = step.rules, editing.editable(step.rules)
    kind, _, box_id = step.page.partition(":")
    part = editing.find(definition["boxes"], box_id)
    is_known = kind in PAGES and (kind != "box" or part)
    return render_page(
        f"house_rules/{kind if is_known else 'main'}.html",
        400 if mistake else 200,
        page=step.page if is_known else "main",
        rules=rules,
        card_id=_card_id(),
        base=RULES.get(rules.based_on),
        definition=definition,
        box=part and rules.box(box_id),
        part=part,
        notes=step.notes,
        mistake=mistake,
        warning=steps.warning(rules),
        original=_original(),
        is_changed=bool(mistake) or _is_changed(rules),
        is_leaving=forms.text("do") == "leave",
        typed=request.values if mistake else None,
        editing=editing,
        patterns=patterns,
        fields=fields,
        known_boxes=steps.known_boxes(rules) if kind == "add" else (),
        screen=GameScreen(DeviceGame(Game.new(rules, [""]), None)) if kind == "preview" else None,
    )
