"""Storing all that can be kept of a game from a phone or a backup."""

from dataclasses import replace

from yahtzee import ids
from yahtzee.game import Game
from yahtzee.store import entries
from yahtzee.store.games import Games, write_new_moves
from yahtzee.store.merging import identity
from yahtzee.store.merging.moves import Merged, merge
from yahtzee.store.packing import pack
from yahtzee.store.protocol import Deleted, GameRow, Rows


def receive(games: Games, incoming: Game, device: str, *, revive: bool = False) -> Merged:
    """The game gets a new id if another one has its own. `revive` brings a deleted game back."""
    with games.store.writing() as rows:
        row = rows.game(incoming.id)
        if row and row.start is None and not revive:
            raise Deleted("deleted_game")
        return receive_in(rows, games, incoming, device)[0]


def receive_in(rows: Rows, games: Games, incoming: Game, device: str) -> tuple[Merged, bool]:
    """Also tells whether the device's list has gained anything."""
    row = row_for(rows, games, incoming)
    if row.start is None:
        game = replace(incoming, start=replace(incoming.start, id=row.id))
        merged, has_grown = Merged(game, []), True
        rows.create(*pack(game))
    else:
        before = games.replays.game(rows, row)
        merged = merge(before, incoming)
        has_grown = len(merged.game.moves) > len(before.moves)
        write_new_moves(rows, row, before, merged.game)
    return merged, entries.add_if_missing(rows, merged.game, device) or has_grown


def row_for(rows: Rows, games: Games, incoming: Game) -> GameRow:
    """The stored game that this is, or else an empty row with the next id that is free."""
    row = rows.game(game_id := incoming.id)
    if row and row.start is None:
        return row
    likely = None
    while row:
        if row.start:
            stored = games.replays.game(rows, row)
            if identity.is_copy(stored, incoming):
                return row
            if likely is None and identity.were_played_together(stored, incoming):
                likely = row
        row = rows.game(game_id := ids.following(game_id))
    return likely or GameRow(game_id, None, 0, None)
