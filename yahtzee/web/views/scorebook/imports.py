"""Importing a spreadsheet or another app's export: a preview, storing, and removing.

Nothing is kept between the steps. The file travels in the page, so the server or the phone's
engine can answer any of them.
"""

from dataclasses import replace
from datetime import datetime, time
from hashlib import sha256

from flask import Blueprint, request
from werkzeug import Response

from yahtzee import downloads, ids, importers, limits, packed_text, paths
from yahtzee.exchange import importing, past_games
from yahtzee.exchange import reading as backups
from yahtzee.importers import files
from yahtzee.importers.games import build_all
from yahtzee.store import devices, past_imports
from yahtzee.web import forms, import_form
from yahtzee.web.context import change_profile, context, device, games, profile
from yahtzee.web.presenters import import_sheets
from yahtzee.web.presenters import imports as presenter
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("imports", __name__, url_prefix="/data/import")

FORM_BYTES = 2 * limits.IMPORT_BYTES
_NAME_LENGTH = 80


def _short(name: str) -> str:
    return "".join(filter(str.isprintable, name))[:_NAME_LENGTH].strip()


def _file_key(data: bytes) -> str:
    return ids.derived(sha256(data).hexdigest())


def _removable() -> dict[str, tuple[past_imports.PastImport, list[str]]]:
    """By key, each import and those of its games that are still here."""
    here = devices.listed_ids(context().store, device()) if profile().imports.contents else []
    by_mark = {past_imports.mark(game_id): game_id for game_id in here}
    return {
        key: (past, game_ids)
        for key, past in past_imports.listed(profile().imports)
        if (game_ids := [by_mark[mark] for mark in past.marks if mark in by_mark])
    }


def _read(data: bytes) -> importers.Reading:
    try:
        return importers.read(data, import_form.options())
    except files.NoWorkbookReader:
        downloads.report_missing(paths.WORKBOOK_READER.name)
        raise


def preview(data: bytes) -> Response:
    """The first look at an uploaded file."""
    return _render_preview(data, _read(data), _short(request.files["file"].filename or ""))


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
        content=forms.text("content") or packed_text.pack(data),
        earlier=_file_key(data) if _file_key(data) in _removable() else None,
        name=name,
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
@traits(rate="imports", changes_history=True, long_job=True, form_bytes=FORM_BYTES)
def confirm() -> Response:
    """Only what the page has shown is stored. If the answers change that, it is shown first."""
    data = packed_text.unpack(forms.text("content"), limits.IMPORT_BYTES)
    reading, name = _read(data), _short(forms.text("name"))
    if forms.text("look") and not forms.text("store"):
        return _render_preview(data, reading, name)
    if reading.questions or not reading.results or forms.text("shown") != _fingerprint(reading):
        return _render_preview(data, reading, name, changed=True)
    found = past_games.split_new_and_known(context().store, reading, device())
    day = forms.day("day") or datetime.now(forms.zone()).date()
    built = build_all(found.new, forms.zone(), undated=datetime.combine(day, time(12)))
    key, added = _file_key(data), [game_id for game_id, _ in found.new]
    if added:  # first, so that an import that breaks off can be removed too
        about = (key, name, ids.now(forms.zone()), added)
        change_profile(lambda old: replace(old, imports=past_imports.adding(old.imports, *about)))
    past_games.add(games(), built, device())
    return render_page("imports/done.html", added=len(added), known=found.known, key=key)


@bp.get("/earlier")
@traits(shows_history=True)
def earlier() -> Response:
    """The imports that can be removed, or the question about one of them."""
    found = _removable()
    if chosen := found.get(forms.text("key")):
        return render_page("imports/remove.html", past=chosen[0], game_ids=chosen[1])
    return render_page("imports/earlier.html", imports=found)


@bp.post("/undo")
@traits(rate="taps", changes_history=True, long_job=True, form_bytes=FORM_BYTES)
def undo() -> Response:
    """The store keeps nothing of a deleted game, so the way back travels in the page."""
    removed, backup = past_games.remove(games(), forms.text("games").split(), device())
    way_back = packed_text.pack(backup.encode())
    return render_page("imports/undone.html", removed=removed, way_back=way_back)


@bp.post("/restore")
@traits(rate="imports", changes_history=True, long_job=True, form_bytes=FORM_BYTES)
def restore() -> Response:
    backup = backups.read(packed_text.unpack(forms.text("games"), limits.BACKUP_BYTES), device())
    imported = importing.restore(games(), [backup], device())
    return render_page("imports/done.html", added=imported.added, known=imported.known)
