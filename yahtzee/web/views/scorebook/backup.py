"""A device's data: export, import, passing it to a new phone, and deleting it all."""

import io
from typing import IO

from flask import Blueprint, abort, g, jsonify, request, url_for
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from yahtzee import ids, limits, strict_json
from yahtzee.errors import Malformed, Refused
from yahtzee.exchange import archives, detection, importing, reading, writing
from yahtzee.record import summary
from yahtzee.store import codes, devices
from yahtzee.store.protocol import Unavailable
from yahtzee.web import errors, forms
from yahtzee.web.context import context, device, games, lacking
from yahtzee.web.i18n import forget_profile, gettext
from yahtzee.web.presenters import csv_export
from yahtzee.web.presenters.invitation import invitation
from yahtzee.web.responses import render_dialog, render_page
from yahtzee.web.traits import traits
from yahtzee.web.views.game import refusals
from yahtzee.web.views.scorebook import imports

bp = Blueprint("backup", __name__)

_FORM_OVERHEAD = 4096


def _show(status: int = 200, **values: object) -> Response:
    too_large = strict_json.too_large(limits.BACKUP_BYTES).message(gettext)
    values["parts"] = _part_links(writing.plan(context().store, device()))
    return render_page("backup/page.html", status, too_large=too_large, **values)


def _part_links(parts: list[writing.Part]) -> list[tuple[str, int]]:
    """Each part's address and its number of games.

    An address names where its part and the next one begin. So every game is in exactly one of
    them, whatever is played, added or deleted between two downloads.
    """
    bounds = [part.since and f"{part.since.date}_{part.since.game}" for part in parts] + [None]
    links = []
    for number, part in enumerate(parts, 1):
        since, before = bounds[number - 1], bounds[number]
        address = url_for("backup.export", part=number, of=len(parts), since=since, before=before)
        links.append((address, len(part.games)))
    return links


def _position(field: str) -> writing.Position | None:
    if not forms.text(field):
        return None
    date, _, game_id = forms.text(field).partition("_")
    try:
        return writing.Position(float(date), game_id)
    except ValueError:
        abort(400)


@bp.get("/data")
@traits(shows_history=True)
def show() -> Response:
    return _show()


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}


def _dated_name() -> str:
    return f"yahtzee-{ids.now(forms.zone())[:10]}{'' if lacking() == 0 else '-partial'}"


def _asked_parts() -> tuple[str, dict[str, writing.Part]]:
    """The export's name, and its files by theirs."""
    name = _dated_name()
    parts = writing.plan(context().store, device(), _position("since"), _position("before"))
    if forms.text("of"):
        name += f"-{forms.number('part')}-of-{forms.number('of')}"
    elif forms.text("part"):
        number = forms.number("part")
        if not 1 <= number <= len(parts):
            abort(404)
        name += f"-{number}-of-{len(parts)}"
        parts = [parts[number - 1]]
    if len(parts) == 1:
        return name, {f"{name}.json": parts[0]}
    return name, {f"{name}-{at}-of-{len(parts)}.json": part for at, part in enumerate(parts, 1)}


@bp.get("/data/export.json")
@traits(shows_history=True, long_job=True)
def export() -> Response:
    """One JSON file if all that is asked for fits one, and else a ZIP of several."""
    name, parts = _asked_parts()
    files = [(file, writing.write(context().store, part)) for file, part in parts.items()]
    if len(files) == 1:
        return Response(files[0][1], 200, _attachment(files[0][0]), "application/json")
    return Response(archives.write(files), 200, _attachment(f"{name}.zip"), "application/zip")


@bp.get("/data/export.plan")
@traits(long_job=True)
def export_plan() -> Response:
    """The export without its moves. Version 1.1 offered it; today's scripts do not ask."""
    framing = {"between": writing.BETWEEN_GAMES, "closing": f"\n{writing.CLOSING}\n"}
    return jsonify(
        [
            {"name": name, "opening": part.opening, **framing}
            | {"games": [(row.id, writing.start_text(row)) for row in part.games]}
            for name, part in _asked_parts()[1].items()
        ]
    )


@bp.get("/data/results.csv")
@traits(shows_history=True, long_job=True)
def results() -> Response:
    with context().store.reading() as rows:
        entries = rows.entries(device())
    oldest_first = sorted(
        (entry.date, entry.game, text) for entry, text in entries if text and not entry.removed
    )
    sheet = csv_export.results(summary.loads(text) for _, _, text in oldest_first)
    return Response(sheet, 200, _attachment(f"{_dated_name()}.csv"), "text/csv")


@bp.post("/data/import")
@traits(rate="imports", changes_history=True, long_job=True)
def import_() -> Response:
    try:
        file = _upload()
        if other := _other_format(file):
            return other
        is_zip = archives.is_zip(file)
        backups = archives.read(file, device()) if is_zip else [reading.read(file.read(), device())]
        imported = importing.restore(games(), backups, device())
    except Unavailable:
        raise  # some games may be stored, so the page must not say that nothing was changed
    except Refused as error:
        return _show(errors.status_of(error), refusal=_where(error) + error.message(gettext))
    forget_profile()
    counts = {"added": imported.added, "known": imported.known, "clashing": len(imported.clashing)}
    # A page sends a large file's games in pieces, and then the rest of it with their counts.
    counts = {
        name: own + forms.whole(forms.text(name) or "0", name) for name, own in counts.items()
    }
    refused = refusals.of_arrivals(imported.clashing)
    return refusals.announcing(_show(imported=counts, refused=refused), refused)


def _other_format(file: IO[bytes]) -> Response | None:
    """The preview of a file that is neither a backup nor a record."""
    if detection.is_ours(file):
        return None
    return imports.preview(file.read(limits.IMPORT_BYTES + 1))


def _upload() -> IO[bytes]:
    request.max_content_length = limits.BACKUP_BYTES + _FORM_OVERHEAD
    try:
        file = request.files.get("file")
    except RequestEntityTooLarge:
        raise strict_json.too_large(limits.BACKUP_BYTES) from None
    except OSError:  # Werkzeug keeps a large upload in a temporary file
        raise Unavailable("disk_full") from None
    if file is None or not file.filename:
        raise Malformed("no_file")
    if file.stream.seek(0, io.SEEK_END) > limits.BACKUP_BYTES:
        raise strict_json.too_large(limits.BACKUP_BYTES)
    file.stream.seek(0)
    return file.stream


def _where(error: Refused) -> str:
    file = f"{error.file}: " if error.file else ""
    game, move = ((None if at is None else at + 1) for at in (error.game, error.move))
    if game and move:
        return file + gettext("Game %(game)s, move %(move)s:", game=game, move=move) + " "
    if game:
        return file + gettext("Game %(game)s:", game=game) + " "
    return file + (gettext("Move %(move)s:", move=move) + " " if move else "")


@bp.post("/move")
@traits(rate="codes", needs_server=True)
def offer_transfer() -> Response:
    code = codes.issue(context().store, codes.DEVICE, device())
    values = invitation(code, url_for("join.enter_code", code=code.code))
    return render_dialog("join/transfer.html", url_for("backup.show"), **values)


@bp.get("/data/delete")
@traits(shows_history=True)
def ask_to_delete() -> Response:
    return render_dialog("backup/delete_all.html", url_for("backup.show"))


@bp.post("/data/delete")
@traits(rate="taps", changes_history=True, long_job=True)
def delete() -> Response:
    if lacking() != 0:
        raise Unavailable("needs_server")  # the games that this phone lacks would stay there
    devices.wipe(games(), device())
    context().histories.forget(device())
    g.device = ids.fresh()
    forget_profile()
    response = _show(wiped=True)
    response.headers["Yahtzee-Wiped"] = "1"  # the phone's own copies go too
    return response
