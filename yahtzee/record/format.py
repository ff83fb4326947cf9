"""The game record: one JSON format for storage, backup, sync and the API."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace

from yahtzee import ids, limits, looks, moves, rules, strict_json
from yahtzee.errors import Malformed, Refused, TooLarge, quote
from yahtzee.game import Game, Start
from yahtzee.game.evening import Evening
from yahtzee.game.players import STRENGTHS, Player, Setup
from yahtzee.record.move_types import FIELDS, MOVE_TYPES, SHAPES, TYPE_NAMES, Json
from yahtzee.strict_json import Fields, flag, items, number, text, time, word

FORMAT = 1
GAME_ID = re.compile(r"[A-Za-z0-9_-]{22,64}")

compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def loads(data: bytes | str) -> Game:
    """Read a record's JSON text and replay it."""
    return read(strict_json.parse(data, limits.RECORD_BYTES))


def dumps(game: Game) -> str:
    """A game's record as JSON text."""
    return compact(write(game))


def read(record: object) -> Game:
    start, listed = read_parts(record)
    return replay(Game.begin(start), listed)


def read_with_ids(parsed: object, game_id: str | None = None) -> Game:
    """Replay a record, giving it the ids and times that it lacks.

    A move's id is derived from its place and content, so the same record may come again.
    """
    start, listed = read_parts(parsed)
    start = Start(start.setup, start.id or game_id or ids.fresh(), start.date or ids.now(None))

    def stamped(number: int, move: object) -> object:
        if not isinstance(move, dict):
            return move
        if move.get("id") is None:
            move = {**move, "id": ids.derived(start.id, number, sorted(move.items()))}
        return move if move.get("time") is not None else {**move, "time": start.date}

    return replay(Game.begin(start), (stamped(*each) for each in enumerate(listed)))


def replay(game: Game, listed: Iterable[object]) -> Game:
    for move in listed:
        try:
            game = game.play(read_move(move))
        except Refused as error:
            error.move = len(game.moves)
            raise
    return game


def read_format(given: Fields, newest: int) -> None:
    found = given.required("format", number)
    if found > newest:
        raise Malformed("newer_format", format=found)
    if found < 1:
        raise Malformed("not_a_record")


def read_parts(record: object) -> tuple[Start, list[object]]:
    """A record's start, and its moves still unread."""
    if not isinstance(record, dict) or not {"format", "rules", "players"} & record.keys():
        raise Malformed("not_a_record")
    if "games" in record and "rules" not in record:
        raise Malformed("is_a_backup")
    given = Fields(record, "record")
    read_format(given, FORMAT)
    found = given.required("rules", rules.read)
    # Reading one player past the limit is enough to refuse the record.
    players = [_read_player(one) for one in given.required("players", items)[: limits.PLAYERS + 1]]
    first = given.optional("first", number) or 0
    virtual = given.optional("virtual_dice", flag)
    virtual = found.words.virtual_dice if virtual is None else virtual
    setup = Setup.new(found, players, first, virtual, bool(given.optional("coach", flag)))
    if evening := given.optional("evening", _read_evening):
        setup = replace(setup, evening=evening)
    start = Start(setup, given.optional("id", read_game_id), given.optional("date", time))
    listed = given.optional("moves", items) or []
    given.done()
    if len(listed) > limits.MOVES:
        raise TooLarge("too_many_moves", limit=limits.MOVES)
    return start, listed


def read_game_id(value: object, field: str) -> str:
    if not GAME_ID.fullmatch(game_id := text(value, field)):
        raise Malformed("bad_game_id")
    return game_id


def _read_evening(value: object, field: str) -> Evening:
    given = Fields(value, field, nested=True)
    earlier = given.optional("earlier", strict_json.list_of(read_game_id, limits.EVENING_GAMES - 1))
    evening = Evening(earlier or ())
    games = given.optional("games", strict_json.within(evening.number, limits.EVENING_GAMES))
    counts = given.optional("counts", strict_json.one_of(moves.EVENING_COUNTS))
    given.done()
    return evening._replace(games=games or 0, counts=counts or evening.counts)


def _write_evening(evening: Evening) -> Json | None:
    written = {**evening._asdict(), "earlier": list(evening.earlier)}
    return {key: value for key, value in written.items() if value} if evening.is_shown else None


def _read_player(value: object) -> Player:
    given = Fields(value, "players[]")
    name = given.required("name", text)
    computer = given.optional("computer", strict_json.one_of(STRENGTHS))
    face = given.optional("face", strict_json.one_of(looks.FACES))
    colour = (given.required if face else given.optional)(
        "colour", strict_json.one_of(looks.COLOURS)
    )
    given.done()
    return Player(name, computer, looks.Look(colour, face) if colour else None)


def read_move(value: object) -> moves.Move:
    given = Fields(value, "move")
    name = given.required("type", word)
    if name not in MOVE_TYPES:
        raise Malformed("unknown_move", type=quote(name))
    kind = MOVE_TYPES[name]
    values = {}
    for field, required in SHAPES[kind].items():
        take = given.required if required else given.optional
        if (found := take(field, FIELDS[field].read)) is not None:
            values[field] = found
    given.done()
    return kind(**values)  # type: ignore[arg-type]  # each reader gives its field's type


def write(game: Game) -> Json:
    start = write_start(Game.begin(game.start))
    return {**start, "moves": [write_move(move) for move in game.moves]}


def write_start(game: Game) -> Json:
    """A record without its moves. The settings are this game's current ones."""
    start = game.start
    written = {
        "format": FORMAT,
        "id": start.id,
        "date": start.date,
        "rules": rules.write(game.rules),
        "players": [_write_player(player) for player in start.setup.players],
        "first": start.setup.order[0],
        "virtual_dice": game.setup.virtual_dice,
        "coach": game.setup.coach or None,
        "evening": _write_evening(start.setup.evening),
    }
    return {key: value for key, value in written.items() if value is not None}


def move_text(move: moves.Move) -> str:
    return compact(write_move(move))


def join_texts(start: str, move_texts: Iterable[str]) -> str:
    """A record's JSON from the pieces in which it is stored, without parsing them."""
    return f'{start[:-1]},"moves":[{",".join(move_texts)}]}}'


def _write_player(player: Player) -> Json:
    chosen = {"computer": player.computer, **(player.look._asdict() if player.look else {})}
    return {"name": player.name, **{field: value for field, value in chosen.items() if value}}


def write_move(move: moves.Move) -> Json:
    written: Json = {"type": TYPE_NAMES[type(move)]}
    for field in SHAPES[type(move)]:
        if (value := getattr(move, field)) is not None:
            written[field] = list(value) if isinstance(value, tuple) else value
    return written
