"""The game API."""

from dataclasses import replace

from flask import Blueprint, Response, current_app, url_for

from yahtzee import limits, record
from yahtzee.errors import Refused
from yahtzee.game import Game
from yahtzee.moves import Move, Roll
from yahtzee.record import strict_json
from yahtzee.store import merging
from yahtzee.store.cache import Cache
from yahtzee.web.bodies import body
from yahtzee.web.context import games, known_device

bp = Blueprint("api", __name__, url_prefix="/api/games")

CACHED_BYTES = 32 * 1024 * 1024
_ANY_DICE = [1, 1, 1, 1, 1]


@bp.post("")
def create() -> Response:
    game = merging.read_with_ids(strict_json.parse(body(limits.RECORD_BYTES), limits.RECORD_BYTES))
    response = answer(games().save(game, known_device()), 201)
    response.headers["Location"] = url_for("api.show", game_id=game.id)
    return response


@bp.get("/<game_id>")
def show(game_id: str) -> Response:
    return answer(games().get(game_id))


@bp.post("/<game_id>/moves")
def move(game_id: str) -> Response:
    given = strict_json.parse(body(limits.MOVE_BYTES), limits.MOVE_BYTES)
    fields = given if isinstance(given, dict) else {}
    move_id = fields.get("id")

    def make(game: Game) -> Move:
        try:
            is_roll = str(fields.get("type")).strip().lower() == "roll"
            if not is_roll or fields.get("dice") is not None:
                return record.read_move(given)
            asked = record.read_move({**fields, "dice": _ANY_DICE})
            assert isinstance(asked, Roll)
            return replace(asked, dice=game.roll(asked.player, asked.held).dice)
        except Refused as error:
            error.move = len(game.moves)
            raise

    known_id = move_id if isinstance(move_id, str) else None
    return answer(games().append(game_id, known_id, make, known_device()).game)


def answer(game: Game, status: int = 200) -> Response:
    url = url_for("play.show", game_id=game.id)
    head = record.compact(
        {**game.summary(), "id": game.id, "url": url, "record": record.write_start(game)}
    )
    parts = (head[:-2].encode(), b',"moves":[', _moves_json(game), b"]}}")
    return Response(b"".join(parts), status, mimetype="application/json")


def _moves_json(game: Game) -> bytes:
    """Every answer repeats the whole record, so only the moves since the last one are encoded."""
    cache: Cache[tuple[int, Move, bytes]] | None = current_app.extensions.get("encoded_moves")
    if cache is None:
        cache = current_app.extensions["encoded_moves"] = Cache(CACHED_BYTES)
    count, last, encoded = cache.get(game.id) or (0, None, b"")
    if count and (count > len(game.moves) or game.moves[count - 1] is not last):
        count, encoded = 0, b""
    if fresh := [record.write_move(move) for move in game.moves.since(count)]:
        encoded += (b"," if count else b"") + record.compact(fresh)[1:-1].encode()
        cache.put(game.id, (len(game.moves), game.moves[-1], encoded), len(encoded) + 500)
    return encoded
