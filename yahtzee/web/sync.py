"""How a phone's scripts keep its copies and the server's games the same. Not a public API."""

import json

from flask import Blueprint, Response, jsonify, request, url_for

from yahtzee import limits, record, story, strict_json
from yahtzee.errors import Refused
from yahtzee.game import Game
from yahtzee.moves import Correct, Erase, Score, SeatMove
from yahtzee.store import copies, merging
from yahtzee.store import profile as profiles
from yahtzee.store.games import Opened
from yahtzee.store.protocol import Deleted
from yahtzee.web import forms, telling
from yahtzee.web.bodies import body
from yahtzee.web.context import context, device, games
from yahtzee.web.language import gettext

bp = Blueprint("sync", __name__, url_prefix="/sync")

GAMES_A_REQUEST = 50
PROFILE_BYTES = 1024 * 1024


@bp.after_request
def never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


def last_move(opened: Opened) -> dict[str, object]:
    """For a phone that keeps copies, this is most often all that it lacks."""
    moves, entry = opened.game.moves, opened.entry
    return {
        "id": opened.game.id,
        "version": len(moves),
        "previous": moves[-2].id if len(moves) > 1 else None,
        "move": record.write_move(moves[-1]) if len(moves) else None,
        "listed": entry is not None and not entry.removed,
        "seat": opened.own_seat,
    }


def mark(response: Response, opened: Opened) -> None:
    if "HTTP_YAHTZEE_COPIES" in request.environ:
        response.headers.add("Yahtzee-Game", json.dumps(last_move(opened)))


@bp.get("")
def index() -> Response:
    with context().store.reading() as rows:
        profile, listed = rows.device(device()).profile, rows.versions(device())
    heads = {
        row.id: [row.version, row.last, entry.seat, not entry.removed, entry.revision]
        for entry, row in listed
    }
    return jsonify(profile=profile, games=heads)


@bp.put("/profile")
def put_profile() -> Response:
    given = profiles.read(strict_json.parse(body(PROFILE_BYTES), PROFILE_BYTES), "profile")
    return jsonify(profile=profiles.save(context().store, device(), given).dumps())


@bp.get("/games")
def pull() -> Response:
    wanted = filter(record.GAME_ID.fullmatch, request.args.getlist("id")[:GAMES_A_REQUEST])
    return jsonify({game_id: _copy(game_id) for game_id in wanted})


@bp.put("/games")
def push() -> Response:
    """Merge a phone's whole record. It knows its last `unsent` moves to be pending."""
    incoming = merging.admit(strict_json.parse(body(limits.RECORD_BYTES), limits.RECORD_BYTES))
    with context().store.reading() as rows:
        forgot_seat = "seat" in request.args and rows.entry(device(), incoming.id) is None
    try:
        _, clashes = games().merge(incoming, device(), partly=True, revive="new" in request.args)
        if forgot_seat:
            games().take_seat(incoming.id, device(), forms.whole(request.args["seat"], "seat"))
        reasons = {clash.move.id: clash.reason for clash in clashes}
    except Deleted as error:
        first = max(len(incoming.moves) - forms.whole(request.args.get("unsent", "0"), "unsent"), 0)
        reasons = {move.id: error for move in incoming.moves.since(first)}
    return jsonify(copy=_copy(incoming.id), refused=_refusals(incoming, reasons))


@bp.delete("/games/<game_id>")
def delete(game_id: str) -> Response:
    games().delete(record.read_game_id(game_id, "id"), device())
    return jsonify(copy=_copy(game_id), refused=[])


def _copy(game_id: str) -> dict[str, object] | None:
    with context().store.reading() as rows:
        copy = copies.read(rows, game_id, device())
    return copy._asdict() if copy else None


def _refusals(game: Game, reasons: dict[str | None, Refused]) -> list[dict[str, object]]:
    """Each refused move in words, with its reason and the address for entering it again."""
    refusals: list[dict[str, object]] = []
    for moment in story.moments(game) if reasons else ():
        move = moment.move
        if reason := reasons.get(move.id):
            seat = move.player if isinstance(move, SeatMove) else None
            if seat is not None and moment.after.table.players[seat].computer:
                continue  # nobody wrote it, and the computer plays on from the server's game
            again = url_for("card.show", game_id=game.id)
            if isinstance(move, Score | Correct | Erase) and move.player < len(
                game.start.table.players
            ):
                place = f"{game.rules.place(move.box, move.column).column.id}.{move.box}"
                again = url_for("sheets.box", game_id=game.id, seat=seat, place=place)
            told = {"text": telling.moment(moment), "reason": reason.sentence(gettext)}
            refusals.append(
                {"id": move.id, "again": not isinstance(reason, Deleted) and again, **told}
            )
    return refusals
