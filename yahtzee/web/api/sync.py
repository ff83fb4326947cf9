"""How a phone's scripts keep its copies and the server's games the same. Not a public API."""

from dataclasses import replace
from itertools import islice

from flask import Blueprint, Response, g, jsonify, request
from werkzeug import Response as Answer

from yahtzee import limits, record, strict_json
from yahtzee.exchange import importing, reading
from yahtzee.exchange.receiving import Receiver
from yahtzee.game import replay
from yahtzee.merge.extending import Clash
from yahtzee.record import protocols
from yahtzee.store import copies, devices, entries, rematches
from yahtzee.store import profile as profiles
from yahtzee.store.copies import Copy
from yahtzee.store.packing import pack
from yahtzee.store.protocol import Deleted
from yahtzee.web import forms, phones
from yahtzee.web.bodies import body
from yahtzee.web.context import change_profile, context, device, games, profile
from yahtzee.web.traits import traits
from yahtzee.web.views.game import refusals

bp = Blueprint("sync", __name__, url_prefix="/sync")

GAMES_A_REQUEST = 50
PIECE_BYTES = 2 * limits.STORED_RECORD_BYTES


@bp.after_request
def never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


def _copy(game_id: str, instead: Copy | None = None) -> dict[str, object] | None:
    """The stored game, unless this phone cannot read it.

    A phone asks again for a copy that it lacks or that has no result, so an update brings it all.
    """
    with context().store.reading() as rows:
        copy = copies.read(rows, game_id, device())
    if copy and not phones.can_read(copy):
        copy = instead and instead._replace(seat=copy.seat)
    if copy and phones.protocol() < protocols.SUMMARY:
        copy = copy._replace(result=None)
    return copy._asdict() if copy else None


@bp.put("/device")
@traits(rate="sync", long_job=True)
def identify() -> Response:
    """A phone whose cookie was cleared still knows who it was, and becomes that device again.

    Otherwise its games would stay on a list that nobody can delete.
    """
    former = body(limits.MOVE_BYTES).decode(errors="replace")
    with context().store.reading() as rows:
        restored = former != device() and rows.device(former).revision > 0
    if restored:
        devices.transfer(context().store, device(), former)
        devices.wipe(games(), device())
        g.device = former
    return jsonify(device=device(), restored=restored)


@bp.get("")
def index() -> Response:
    with context().store.reading() as rows:
        listed = rows.versions(device())
    heads = {
        row.id: [row.version, row.last, entry.seat, not entry.removed, entry.revision]
        for entry, row in listed
    }
    return jsonify(
        profile=profiles.load(context().store, device()).dumps(phones.protocol()), games=heads
    )


@bp.put("/profile")
@traits(rate="sync")
def put_profile() -> Response:
    given = profiles.read(_json_body(), "profile")
    change_profile(lambda stored: stored.replaced_by(given, phones.protocol()))
    return jsonify(profile=profile().dumps(phones.protocol()))


def _json_body() -> object:
    return strict_json.parse(body(limits.STORED_RECORD_BYTES), limits.STORED_RECORD_BYTES)


@bp.get("/games")
def pull() -> Response:
    wanted = filter(record.GAME_ID.fullmatch, request.args.getlist("id")[:GAMES_A_REQUEST])
    return jsonify({game_id: _copy(game_id) for game_id in wanted})


@bp.put("/games")
@traits(rate="sync", long_job=True)
def push() -> Response:
    """Merge a phone's whole record. It knows its last `unsent` moves to be pending.

    If another game has the record's id, `moved` is the copy of this one under its new id. A phone
    that cannot read the merged game gets its own record back.
    """
    game = record.read_with_ids(_json_body())
    sent_id, seat = game.id, _seat_to_resume(game.id)
    try:
        [arrival] = Receiver(games(), device(), revives="new" in request.args).receive([pack(game)])
    except Deleted as error:
        unsent = forms.whole(request.args.get("unsent", "0"), "unsent")
        pending = islice(replay.played_moves(game), max(len(game.moves) - unsent, 0), None)
        clashes = [Clash(played, None, error) for played in pending]
    else:
        game, clashes = replace(game, start=replace(game.start, id=arrival.id)), [*arrival.clashes]
        if seat is not None:
            devices.resume_seat(games(), game.id, device(), seat)
        if "new" in request.args and not game.finished:
            rematches.announce_if_rematch(games(), game.id, device())
    own, refused = _copy(game.id, phones.copy_of(game)), refusals.of_clashes(clashes, game.id)
    if game.id == sent_id:
        return jsonify(copy=own, moved=None, refused=refused)
    other = _copy(sent_id, Copy(sent_id, None, [], None, None))
    return jsonify(copy=other, moved=own, refused=refused)


def _seat_to_resume(game_id: str) -> int | None:
    """For a game that is new on this device's list, or back on it."""
    with context().store.reading() as rows:
        if entries.is_listed(rows.entry(device(), game_id)):
            return None
    if "seat" in request.args:
        return forms.whole(request.args["seat"], "seat")
    return devices.seat_before_deleting(context().store, game_id, device())


@bp.post("/backup")
@traits(rate="sync", part_of="imports", long_job=True)
def import_piece() -> Answer:
    """Some games of a large file, as a backup of their own.

    With `check`, nothing is stored, and its value is the number of games in the earlier pieces.
    """
    piece = reading.read(body(PIECE_BYTES), device())
    if "check" in request.args:
        reading.check_count(request.args.get("check", 0, type=int) + len(piece.games))
        return jsonify(games=len(piece.games))
    imported = importing.restore(games(), [piece], device())
    refused = refusals.of_arrivals(imported.clashing)
    counts = {"added": imported.added, "known": imported.known, "clashing": len(imported.clashing)}
    return refusals.announcing(jsonify(**counts, refused=refused), refused)


@bp.delete("/games/<game_id>")
@traits(rate="sync")
def delete(game_id: str) -> Response:
    devices.delete_game(games(), record.read_game_id(game_id, "id"), device())
    return jsonify(copy=_copy(game_id), refused=[])
