"""How a phone's scripts keep its copies and the server's games the same. Not a public API."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import islice

from flask import Blueprint, Response, g, jsonify, request

from yahtzee import limits, record, rules, strict_json
from yahtzee.game import replay
from yahtzee.game.players import Setup
from yahtzee.moves import Abandon, Move, SeatMove
from yahtzee.record import first_release
from yahtzee.store import copies, devices, entries, rematches
from yahtzee.store import profile as profiles
from yahtzee.store.backup import importing, reading
from yahtzee.store.games import DeviceGame
from yahtzee.store.merging.moves import Clash
from yahtzee.store.merging.receiving import receive
from yahtzee.store.profile import Profile
from yahtzee.store.protocol import Deleted
from yahtzee.web import forms
from yahtzee.web.bodies import body
from yahtzee.web.context import context, device, games, profile, save_profile
from yahtzee.web.traits import traits
from yahtzee.web.views.game import refusals

bp = Blueprint("sync", __name__, url_prefix="/sync")

PROTOCOL = "3"  # what today's scripts send as Yahtzee-Sync
GAMES_A_REQUEST = 50
PIECE_BYTES = 2 * limits.STORED_RECORD_BYTES


@bp.after_request
def never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


def add_sync_header(response: Response, stored: DeviceGame) -> None:
    """Name the game's last move, which is most often all that a phone's copy lacks."""
    if "Yahtzee-Copies" not in request.headers:
        return
    setup, moves = stored.game.setup, stored.game.moves
    changes_earlier_moves = setup.abandoned and not isinstance(moves[-1], Abandon)
    if not _reads_all_moves() and (changes_earlier_moves or not _first_release_knows(setup)):
        return
    last = {
        "id": stored.game.id,
        "version": len(moves),
        "previous": moves[-2].id if len(moves) > 1 else None,
        "move": _last_move(moves) if len(moves) else None,
        "listed": entries.is_listed(stored.entry),
        "seat": stored.own_seat,
    }
    response.headers["Yahtzee-Game"] = json.dumps(last)


def _first_release_knows(setup: Setup) -> bool:
    has_computer = any(player.computer for player in setup.players)
    return first_release.knows(rules.write(setup.rules), has_computer)


def _reads_all_moves() -> bool:
    return request.headers.get("Yahtzee-Sync") == PROTOCOL


def _last_move(moves: Sequence[Move]) -> record.Json:
    if _reads_all_moves():
        return record.write_move(moves[-1])
    return first_release.readable(map(record.write_move, moves))[-1]


@bp.put("/device")
@traits(rate="sync")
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
    return jsonify(profile=_profile_text(profiles.load(context().store, device())), games=heads)


@bp.put("/profile")
@traits(rate="sync")
def put_profile() -> Response:
    given = profiles.read(_json_body(), "profile")
    given = given.remembering_separated(profile().separated)
    save_profile(given)
    return jsonify(profile=_profile_text(profile()))


def _profile_text(chosen: Profile) -> str:
    """The first release's scripts name no protocol, and its engine refuses newer fields."""
    if request.headers.get("Yahtzee-Sync") != PROTOCOL:
        chosen = chosen.without_collections()
    if "Yahtzee-Sync" not in request.headers:
        chosen = replace(chosen, separated=(), speak=False, verdicts=False)
    return chosen.dumps()


def _json_body() -> object:
    return strict_json.parse(body(limits.STORED_RECORD_BYTES), limits.STORED_RECORD_BYTES)


@bp.get("/games")
def pull() -> Response:
    wanted = filter(record.GAME_ID.fullmatch, request.args.getlist("id")[:GAMES_A_REQUEST])
    return jsonify({game_id: _copy(game_id) for game_id in wanted})


@bp.put("/games")
@traits(rate="sync")
def push() -> Response:
    """Merge a phone's whole record. It knows its last `unsent` moves to be pending.

    If another game has the record's id, `moved` is the copy of this one under its new id.
    """
    incoming = record.read_with_ids(_json_body())
    seat = _seat_to_resume(incoming.id)
    try:
        game, clashes = receive(games(), incoming, device(), revive="new" in request.args)
    except Deleted as error:
        game, unsent = incoming, forms.whole(request.args.get("unsent", "0"), "unsent")
        pending = islice(replay.played_moves(game), max(len(game.moves) - unsent, 0), None)
        clashes = [Clash(played, None, error) for played in pending]
    else:
        if seat is not None:
            devices.resume_seat(games(), game.id, device(), seat)
        if "new" in request.args and not game.finished:
            rematches.announce_if_rematch(games(), game.id, device())
    return jsonify(
        copy=_copy(incoming.id),
        moved=_copy(game.id) if game.id != incoming.id else None,
        refused=[refusals.of_clash(clash, game.id) for clash in clashes if _is_human(clash)],
    )


def _seat_to_resume(game_id: str) -> int | None:
    """For a game that is new on this device's list, or back on it."""
    with context().store.reading() as rows:
        if entries.is_listed(rows.entry(device(), game_id)):
            return None
    if "seat" in request.args:
        return forms.whole(request.args["seat"], "seat")
    return devices.seat_before_deleting(context().store, game_id, device())


def _is_human(clash: Clash) -> bool:
    _, move, after = clash.played
    return not (isinstance(move, SeatMove) and after.setup.players[move.player].computer)


@bp.post("/backup")
@traits(rate="sync", part_of="imports", long_job=True)
def import_piece() -> Response:
    """Some games of a large file, as a backup of their own. With `check`, nothing is stored."""
    piece = reading.read(body(PIECE_BYTES), device())
    if "check" in request.args:
        return jsonify({})
    return jsonify(asdict(importing.restore(games(), piece, device())))


@bp.delete("/games/<game_id>")
@traits(rate="sync")
def delete(game_id: str) -> Response:
    devices.delete_game(games(), record.read_game_id(game_id, "id"), device())
    return jsonify(copy=_copy(game_id), refused=[])


def _copy(game_id: str) -> dict[str, object] | None:
    with context().store.reading() as rows:
        copy = copies.read(rows, game_id, device())
    if copy and not _reads_all_moves():
        copy = _for_first_release(copy)
    return copy._asdict() if copy else None


def _for_first_release(copy: copies.Copy) -> copies.Copy | None:
    """A phone fetches a copy again while it has none or no result, so an update brings it all."""
    if copy.start is None:
        return copy
    start, moves = json.loads(copy.start), [json.loads(text) for text in copy.moves]
    if not first_release.can_open(start):
        return None
    known_start, known = first_release.readable_start(start), first_release.readable(moves)
    result = None
    if copy.result and (known_start, known) == (start, moves):
        result = record.compact(first_release.readable_summary(json.loads(copy.result)))
    texts = [record.compact(move) for move in known]
    return copy._replace(start=record.compact(known_start), moves=texts, result=result)
