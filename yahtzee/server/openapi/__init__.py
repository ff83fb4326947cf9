"""The API's OpenAPI description. The presets and the moves' fields come from the library."""

from importlib import metadata

from flask import Blueprint, Response, jsonify, request

from yahtzee import limits, record
from yahtzee.game.players import STRENGTHS
from yahtzee.moves import EVENING_COUNTS, Move, Roll
from yahtzee.record.move_types import FIELDS, SHAPES, TYPE_NAMES, Json
from yahtzee.rules import RULES
from yahtzee.server.openapi import definitions
from yahtzee.server.openapi.parts import FLAG, list_of, number, object_of, one_of, ref

bp = Blueprint("openapi", __name__)

_FAULTS = {
    400: "Malformed input",
    403: "Another site's Origin",
    404: "No such game or preset",
    410: "The game was deleted",
    413: "Over a limit of size",
    422: "An illegal move, or a record that clashes with the stored game",
    429: "Over a rate limit",
    503: "The database is down or full. The request may have been committed.",
}
_SEAT, _NAME, _TIME = (FIELDS[field].schema for field in ("player", "name", "time"))
_GAME_ID: Json = {"type": "string", "pattern": f"^{record.GAME_ID.pattern}$"}


@bp.get("/api/openapi.json")
def show() -> Response:
    return jsonify(
        openapi="3.1.0",
        info={
            "title": "Yahtzee scorekeeper",
            "version": metadata.version("yahtzee-scorekeeper"),
            "description": "There are no accounts: whoever has a game's id can keep its score.",
        },
        servers=[{"url": request.script_root or "/"}],
        paths=_paths(),
        components={"schemas": _schemas()},
    )


def _move(kind: type[Move], without: str = "") -> Json:
    shape = {field: needed for field, needed in SHAPES[kind].items() if field != without}
    schemas: Json = {field: FIELDS[field].schema for field in shape}
    required = {field: schemas[field] for field in shape if shape[field]}
    return object_of({"type": {"const": TYPE_NAMES[kind]}, **required}, schemas, closed=True)


def _schemas() -> Json:
    moves = {kind.__name__: _move(kind) for kind in SHAPES}
    look = {name: FIELDS[name].schema for name in ("colour", "face")}
    player = object_of({"name": _NAME}, {"computer": one_of([*STRENGTHS]), **look}, closed=True)
    players = list_of(player, minItems=1, maxItems=limits.PLAYERS)
    evening: Json = {
        "earlier": list_of(_GAME_ID, minItems=1, maxItems=limits.EVENING_GAMES - 1),
        "games": number(1, limits.EVENING_GAMES),
        "counts": one_of(EVENING_COUNTS),
    }
    fault = {
        "code": {"type": "string", "description": "Stable"},
        "message": {"type": "string", "description": "For people"},
        "move": {"type": ["integer", "null"], "description": "The index of the move at fault"},
    }
    return {
        **moves,
        **definitions.schemas(),
        "RollForMe": _move(Roll, without="dice"),
        "Move": {"oneOf": [ref(name) for name in moves]},
        "Record": object_of(
            {"format": {"const": record.FORMAT}, "rules": ref("Rules"), "players": players},
            {
                "id": _GAME_ID,
                "date": _TIME,
                "first": _SEAT,
                "virtual_dice": FLAG,
                "coach": FLAG,
                "evening": object_of({}, evening, closed=True),
                "moves": list_of(ref("Move"), maxItems=limits.MOVES),
            },
            closed=True,
        ),
        "Game": object_of(
            {
                "totals": list_of({"type": "integer"}),
                "turn": {**_SEAT, "type": ["integer", "null"]},
                "finished": FLAG,
                "winners": list_of(_SEAT),
                "id": _GAME_ID,
                "url": {"type": "string", "description": "The path of the game's page"},
                "record": ref("Record"),
            }
        ),
        "Error": object_of({"error": object_of(dict(fault))}),
    }


def _json(schema: Json, **more: object) -> Json:
    return {"content": {"application/json": {"schema": schema, **more}}}


def _faults(*statuses: int) -> Json:
    wait = {"headers": {"Retry-After": {"required": True, "schema": {"type": "integer"}}}}
    return {
        str(status): {
            "description": _FAULTS[status],
            **_json(ref("Error")),
            **(wait if status in (429, 503) else {}),
        }
        for status in statuses
    }


def _about(name: str, **operations: Json) -> Json:
    parameter = {"name": name, "in": "path", "required": True, "schema": _GAME_ID}
    return {"parameters": [parameter], **operations}


def _stream(operation: str) -> Json:
    events = {
        "description": 'Each data line is {"version": <number of moves>} or {"deleted": true}',
        "content": {"text/event-stream": {"schema": {"type": "string"}}},
    }
    return {
        "operationId": operation,
        "summary": "An event on connecting, and one after each change",
        "responses": {"200": events, **_faults(404, 410, 429, 503)},
    }


def _paths() -> Json:
    game = {"description": "The game as it now stands", **_json(ref("Game"))}
    created = {
        **game,
        "headers": {"Location": {"required": True, "schema": {"type": "string"}}},
        "links": {
            operation: {"operationId": operation, "parameters": {"id": "$response.body#/id"}}
            for operation in ("getGame", "playMove")
        },
    }
    new = {"format": 1, "rules": "classic", "players": [{"name": "Ada"}, {"name": "Dritë"}]}
    score = {"type": "score", "player": 0, "box": "chance", "points": 23}
    create: Json = {
        "operationId": "createGame",
        "summary": "Store a record, or merge it into the stored game of its id",
        "requestBody": {"required": True, **_json(ref("Record"), example=new)},
        "responses": {"201": created, **_faults(400, 403, 410, 413, 422, 429, 503)},
    }
    get: Json = {
        "operationId": "getGame",
        "summary": "Read a game",
        "responses": {"200": game, **_faults(404, 410, 503)},
    }
    move: Json = {"oneOf": [ref("Move"), ref("RollForMe")]}
    play: Json = {
        "operationId": "playMove",
        "summary": "Play a move. One whose id is stored already changes nothing.",
        "requestBody": {"required": True, **_json(move, example=score)},
        "responses": {"200": game, **_faults(*_FAULTS)},
    }
    healthy = {"description": "It does", **_json(object_of({"status": {"const": "ok"}}))}
    health = {
        "operationId": "checkHealth",
        "summary": "Whether the database answers",
        "responses": {"200": healthy, **_faults(503)},
    }
    by_id: Json = {"type": "object", "additionalProperties": ref("Definition")}
    presets = {
        "operationId": "listPresets",
        "summary": "Every preset's definition, by its id",
        "responses": {"200": {"description": "The presets", **_json(by_id)}},
    }
    definition = {"description": "Its definition", **_json(ref("Definition"))}
    preset = {
        "operationId": "getPreset",
        "summary": "Read a preset",
        "parameters": [{"name": "id", "in": "path", "required": True, "schema": one_of(RULES)}],
        "responses": {"200": definition, **_faults(404)},
    }
    return {
        "/api/rules": {"get": presets},
        "/api/rules/{id}": {"get": preset},
        "/api/games": {"post": create},
        "/api/games/{id}": _about("id", get=get),
        "/api/games/{id}/moves": _about("id", post=play),
        "/games/{id}/events": _about("id", get=_stream("followGame")),
        "/watch/{watch_id}/events": _about("watch_id", get=_stream("watchGame")),
        "/healthz": {"get": health},
    }
