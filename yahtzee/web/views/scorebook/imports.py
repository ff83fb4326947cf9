"""Importing a spreadsheet or another app's export: a preview, storing, and taking it back.

Nothing is kept between the steps. The file travels in the page, so the server or the phone's
engine can answer any of them.
"""

import base64
import zlib
from datetime import datetime, time

from flask import Blueprint, request
from werkzeug import Response

from yahtzee import downloads, ids, importers, limits, paths
from yahtzee.errors import Malformed
from yahtzee.exchange import past_games
from yahtzee.importers import dates, files
from yahtzee.importers.games import build_all
from yahtzee.rules import codes
from yahtzee.web import forms, house_cards
from yahtzee.web.context import context, device, games
from yahtzee.web.presenters import imports as presenter
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("imports", __name__, url_prefix="/data/import")

_COLUMN = "column-"


@bp.before_request
def make_room_for_the_file() -> None:
    request.max_content_length = request.max_form_memory_size = 2 * limits.IMPORT_BYTES


def _carried_file() -> bytes:
    try:
        packed = base64.urlsafe_b64decode(forms.text("content"))
        return zlib.decompressobj().decompress(packed, limits.IMPORT_BYTES + 1)
    except (ValueError, zlib.error):
        raise Malformed("bad_request") from None


def _options() -> importers.Options:
    order, encoding = forms.text("dates"), forms.text("encoding")
    said = (each for each in request.form.items() if each[0].startswith(_COLUMN))
    return importers.Options(
        rules=codes.decode(forms.text("rules")) if forms.text("rules") else None,
        date_order=order if order in dates.ORDERS else "",
        columns={name.removeprefix(_COLUMN): role for name, role in said},
        encoding=encoding if encoding in files.ENCODINGS else "",
        house_cards=list(house_cards.saved().values()),
    )


def read(data: bytes) -> importers.Reading:
    try:
        return importers.read(data, _options())
    except files.NoWorkbookReader:
        downloads.report_missing(paths.WORKBOOK_READER.name)
        raise


def _fingerprint(reading: importers.Reading) -> str:
    """Changes with anything that would be stored."""
    return ids.derived(*(ids.derived(result) for result in reading.results))


def render_preview(data: bytes, reading: importers.Reading, changed: bool = False) -> Response:
    return render_page(
        "imports/preview.html",
        reading=reading,
        found=past_games.split_new_and_known(context().store, reading, device()),
        options=_options(),
        content=base64.urlsafe_b64encode(zlib.compress(data)).decode(),
        fingerprint=_fingerprint(reading),
        changed=changed,
        day=forms.day("day") or ids.now(forms.zone())[:10],
        reader=paths.WORKBOOK_READER.name if files.is_workbook(data) else None,
        roles=presenter.role_names(),
        cards=presenter.cards(),
        explain=presenter.explain,
    )


@bp.post("/confirm")
@traits(rate="imports", changes_history=True, long_job=True)
def confirm() -> Response:
    """Only what the page has shown is stored. If the answers change that, it is shown first."""
    data = _carried_file()
    reading = read(data)
    if forms.text("look") or reading.questions or not reading.results:
        return render_preview(data, reading)
    if forms.text("shown") != _fingerprint(reading):
        return render_preview(data, reading, changed=True)
    found = past_games.split_new_and_known(context().store, reading, device())
    day = forms.day("day") or datetime.now(forms.zone()).date()
    built = build_all(found.new, forms.zone(), undated=datetime.combine(day, time(12)))
    past_games.add(games(), built, device())
    added = [game_id for game_id, _ in found.new]
    return render_page("imports/done.html", added=added, known=found.known)


@bp.post("/undo")
@traits(rate="taps", changes_history=True, long_job=True)
def undo() -> Response:
    removed = past_games.remove(games(), forms.text("games").split(), device())
    return render_page("imports/undone.html", removed=removed)
