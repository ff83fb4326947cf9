"""The game API."""

from dataclasses import replace

from flask import Blueprint, Response, url_for

from yahtzee import limits, record, strict_json
from yahtzee.errors import Refused
from yahtzee.game import Game
from yahtzee.moves import Move, Roll
from yahtzee.web.bodies import body
from yahtzee.web.context import games, known_device
from yahtzee.web.traits import traits

bp = Blueprint("api", __name__, url_prefix="/api/games")


@bp.post("")
@traits(rate="new_games")
def create() -> Response:
    game = record.read_with_ids(strict_json.parse(body(limits.RECORD_BYTES), limits.RECORD_BYTES))
    response = answer(games().save(game, known_device()), 201)
    response.headers["Location"] = url_for("api.show", game_id=game.id)
    return response


@bp.get("/<game_id>")
def show(game_id: str) -> Response:
    return answer(games().get(game_id))


@bp.post("/<game_id>/moves")
@traits(rate="taps")
def move(game_id: str) -> Response:
    given = strict_json.parse(body(limits.MOVE_BYTES), limits.MOVE_BYTES)
    fields = given if isinstance(given, dict) else {}
    move_id = fields.get("id")

    def make(game: Game) -> Move:
        try:
            is_roll = str(fields.get("type")).strip().lower() == "roll"
            if not is_roll or fields.get("dice") is not None:
                return record.read_move(given)
            # Any dice will do, to have the other fields read like those of any roll.
            asked = record.read_move({**fields, "dice": [1] * game.rules.dice})
            assert isinstance(asked, Roll)
            return replace(asked, dice=game.roll(asked.player, asked.held).dice)
        except Refused as error:
            error.move = len(game.moves)
            raise

    known_id = move_id if isinstance(move_id, str) else None
    return answer(games().append(game_id, known_id, make, known_device()).game)


def answer(game: Game, status: int = 200) -> Response:
    moves = [record.write_move(move) for move in game.moves]
    about = {**game.summary(), "id": game.id, "url": url_for("play.show", game_id=game.id)}
    text = record.compact({**about, "record": {**record.write_start(game), "moves": moves}})
    return Response(text, status, mimetype="application/json")
