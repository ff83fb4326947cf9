"""The cache of replayed games."""

import json

from yahtzee import record
from yahtzee.game import Game
from yahtzee.store.cache import Cache
from yahtzee.store.packing import unpack
from yahtzee.store.protocol import GameRow, Rows

# Enough for 250 long games in play. A move takes 0.4 KB, or up to 1.1 KB while it can be undone.
CACHED_MOVES = 200_000
# A box keeps what every hand scores in it. A preset's boxes are there anyway.
MOVES_A_HOUSE_BOX = 50


def _weight(cached: tuple[str, Game]) -> int:
    game = cached[1]
    boxes = 0 if game.rules.is_preset else len(game.rules.boxes)
    return 5 + len(game.seats) + len(game.moves) + boxes * MOVES_A_HOUSE_BOX


class ReplayCache:
    def __init__(self) -> None:
        self._games: Cache[tuple[str, Game]] = Cache(CACHED_MOVES, _weight)

    def game(self, rows: Rows, row: GameRow) -> Game:
        """The game of this row, from the cache as far as that agrees with what is stored."""
        start, game = self._games.get(row.id) or (None, None)
        if game and start == row.start and len(game.moves) <= row.version:
            known = len(game.moves)
            if known == row.version and game.moves.last_id == row.last:
                return game
            texts = rows.moves(row.id, max(known - 1, 0), row.version)
            if not known or (texts and json.loads(texts.pop(0))["id"] == game.moves.last_id):
                return self.remember(row, record.replay(game, map(json.loads, texts)))
        return self.remember(row, unpack(row.start, rows.moves(row.id, 0, row.version)))

    def remember(self, row: GameRow, game: Game) -> Game:
        self._games.put(row.id, (row.start or "", game))
        return game

    def forget(self, game_id: str) -> None:
        self._games.drop(game_id)
