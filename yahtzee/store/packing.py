"""A game as the texts in which it is stored, which take far less room than a replayed game."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from yahtzee import record
from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.store.protocol import GameRow


class Packed(NamedTuple):
    row: GameRow
    moves: list[str]
    result: str


def pack(game: Game) -> Packed:
    start = record.compact(record.write_start(Game.begin(game.start)))
    row = GameRow(game.id, start, len(game.moves), game.moves.last_id)
    return Packed(row, list(map(record.move_text, game.moves)), summary.dumps(game))


def unpack(start: str | None, moves: Sequence[str]) -> Game:
    return record.replay(record.read(json.loads(start or "")), map(json.loads, moves))
