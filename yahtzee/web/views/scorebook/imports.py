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
from yahtzee.errors import Malformed, quote
from yahtzee.exchange import past_games
from yahtzee.importers import files
from yahtzee.importers.games import build_all
from yahtzee.web import forms, import_form
from yahtzee.web.context import context, device, games
from yahtzee.web.presenters import import_sheets
from yahtzee.web.presenters import imports as presenter
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("imports", __name__, url_prefix="/data/import")


@bp.before_request
def make_room_for_the_file() -> None:
    request.max_content_length = request.max_form_memory_size = 2 * limits.IMPORT_BYTES


def _carried_file() -> bytes:
    try:
        packed = base64.urlsafe_b64decode(forms.text("content"))
        return zlib.decompressobj().decompress(packed, limits.IMPORT_BYTES + 1)
    except (ValueError, zlib.error):
        raise Malformed("bad_request") from None


def _read(data: bytes) -> importers.Reading:
    try:
        return importers.read(data, import_form.options())
    except files.NoWorkbookReader:
        downloads.report_missing(paths.WORKBOOK_READER.name)
        raise


def preview(data: bytes) -> Response:
    """The first look at an uploaded file."""
    return _render_preview(data, _read(data), request.files["file"].filename or "")


def _fingerprint(reading: importers.Reading) -> str:
    """Changes with anything that would be stored."""
    return ids.derived(*(ids.derived(result) for result in reading.results))


def _render_preview(
    data: bytes, reading: importers.Reading, name: str, changed: bool = False
) -> Response:
    options, opened = import_form.options(), dict.fromkeys(request.form.getlist("open"))
    asked_page = forms.number("turn") if forms.text("turn") else forms.page()
    blocks, page, pages = import_sheets.blocks(reading.plan, opened, max(asked_page, 1))
    # What was said earlier holds also while its control is folded away or on another page.
    kept = [
        ("page", str(page)),
        *(("open", key) for key in opened),
        *((f"tick-{key}", str(int(is_on))) for key, is_on in options.ticks.items()),
        *((f"column-{key}", role) for key, role in options.columns.items()),
    ]
    return render_page(
        "imports/preview.html",
        reading=reading,
        found=past_games.split_new_and_known(context().store, reading, device()),
        options=options,
        content=base64.urlsafe_b64encode(zlib.compress(data)).decode(),
        name=quote(name),
        fingerprint=_fingerprint(reading),
        changed=changed,
        is_update=forms.text("look") and not (changed or forms.text("turn")),
        kept=kept,
        blocks=blocks,
        page=page,
        pages=pages,
        day=forms.day("day") or ids.now(forms.zone())[:10],
        reader=paths.WORKBOOK_READER.name if files.is_workbook(data) else None,
        roles=presenter.role_names(),
        cards=presenter.cards(),
        alphabets=presenter.alphabets(),
        offered=presenter.offered(reading.plan),
        span=import_sheets.span,
        say=presenter.say,
        explain=presenter.explain,
        about_row=presenter.about_row,
        language_name=presenter.language_name,
    )


@bp.post("/confirm")
@traits(rate="imports", changes_history=True, long_job=True)
def confirm() -> Response:
    """Only what the page has shown is stored. If the answers change that, it is shown first."""
    data = _carried_file()
    reading, name = _read(data), forms.text("name")
    if forms.text("look") and not forms.text("store"):
        return _render_preview(data, reading, name)
    if reading.questions or not reading.results or forms.text("shown") != _fingerprint(reading):
        return _render_preview(data, reading, name, changed=True)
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
