"""The data is the family's: export, import and deleting it all."""

from flask import Blueprint, Response, g, request, url_for
from werkzeug.exceptions import RequestEntityTooLarge

from yahtzee import ids, limits, strict_json
from yahtzee.errors import Malformed, Refused
from yahtzee.store import backup, devices
from yahtzee.web import failures, pages, spreadsheet
from yahtzee.web.context import context, device, games, shelf
from yahtzee.web.language import forget_language, gettext

bp = Blueprint("data", __name__, url_prefix="/data")

_FORM_OVERHEAD = 4096


def _show(status: int = 200, **values: object) -> Response:
    too_large = strict_json.too_large(limits.BACKUP_BYTES).sentence(gettext)
    return pages.page("data/page.html", status, limits=limits, too_large=too_large, **values)


@bp.get("")
def show() -> Response:
    return _show()


def _attachment(ending: str) -> dict[str, str]:
    name = f"yahtzee-{ids.now(None)[:10]}.{ending}"
    return {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}


@bp.get("/export.json")
def export() -> Response:
    lines = backup.export(context().store, device())
    return Response(lines, 200, _attachment("json"), "application/json")


@bp.get("/results.csv")
def results() -> Response:
    oldest_first = list(shelf().newest_first([]))[::-1]
    return Response(spreadsheet.results(oldest_first), 200, _attachment("csv"), "text/csv")


@bp.post("/import")
def import_() -> Response:
    try:
        checked = backup.read(_upload(), device())
    except Refused as error:
        return _show(failures.status_of(error), refusal=_where(error) + error.sentence(gettext))
    imported = backup.restore(context().store, games(), checked, device())
    forget_language()
    return _show(imported=imported)


def _upload() -> bytes:
    request.max_content_length = limits.BACKUP_BYTES + _FORM_OVERHEAD
    try:
        file = request.files.get("file")
    except RequestEntityTooLarge:
        raise strict_json.too_large(limits.BACKUP_BYTES) from None
    if file is None or not file.filename:
        raise Malformed("no_file")
    if file.filename.lower().endswith((".csv", ".xlsx", ".ods")):
        raise Malformed("is_a_spreadsheet")
    return file.stream.read()


def _where(error: Refused) -> str:
    game, move = ((None if at is None else at + 1) for at in (error.game, error.move))
    if game and move:
        return gettext("Game %(game)s, move %(move)s:", game=game, move=move) + " "
    if game:
        return gettext("Game %(game)s:", game=game) + " "
    return gettext("Move %(move)s:", move=move) + " " if move else ""


@bp.get("/delete")
def ask_to_delete() -> Response:
    return pages.sheet("data/delete.html", url_for("data.show"))


@bp.post("/delete")
def delete() -> Response:
    devices.wipe(context().store, games(), device())
    context().shelves.forget(device())
    g.device = ids.fresh()
    forget_language()
    response = _show(wiped=True)
    response.headers["Yahtzee-Wiped"] = "1"  # the phone's own copies go too
    return response
