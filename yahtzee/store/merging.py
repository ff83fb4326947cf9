"""Bringing a record from outside together with the stored game."""

from typing import NamedTuple

from yahtzee import ids, record
from yahtzee.errors import Illegal, Refused
from yahtzee.game import Game, Start
from yahtzee.moves import CardMove, Join, Move, SeatMove


class Clash(NamedTuple):
    move: Move
    reason: Refused


def admit(parsed: object, game_id: str | None = None) -> Game:
    """Replay a record, giving it the ids and times that it lacks.

    A move's id is derived from its place and content, so the same record may come again.
    """
    start, listed = record.read_parts(parsed)
    start = Start(start.table, start.id or game_id or ids.fresh(), start.date or ids.now(None))

    def stamped(number: int, move: object) -> object:
        if not isinstance(move, dict):
            return move
        if move.get("id") is None:
            move = {**move, "id": ids.derived(start.id, number, sorted(move.items()))}
        return move if move.get("time") is not None else {**move, "time": start.date}

    return record.replay(Game.begin(start), (stamped(*each) for each in enumerate(listed)))


def merge(stored: Game, incoming: Game) -> tuple[Game, list[Clash]]:
    """Add the moves that are not stored yet. A refused one holds back its seat's later ones."""
    ours, theirs = stored.start.table, incoming.start.table
    if ours.rules is not theirs.rules or len(ours.players) != len(theirs.players):
        raise Illegal("other_game")
    game, clashes = stored, []
    previous: dict[int, str | None] = {}
    held_back: set[int] = set()
    for number, move in enumerate(incoming.moves):
        if not game.moves.has(move.id):
            try:
                if isinstance(move, SeatMove) and move.player in held_back:
                    raise Illegal("held_back")
                game = _play_after(game, move, previous)
            except Refused as reason:
                reason.move = number
                clashes.append(Clash(move, reason))
                if isinstance(move, CardMove | Join):
                    held_back.add(move.player)
        if isinstance(move, CardMove):
            previous[move.player] = move.id
    return game, clashes


def _play_after(game: Game, move: Move, previous: dict[int, str | None]) -> Game:
    played = game.play(move)  # first, since the rules give the more telling reason
    if isinstance(move, CardMove) and game.seats[move.player].last != previous.get(move.player):
        raise Illegal("stale", name=game.table.name(move.player))
    return played
