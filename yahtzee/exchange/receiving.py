"""The one way in for a game from outside: which stored game it is, the merge, and storing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from yahtzee import ids
from yahtzee.game import Game
from yahtzee.merge import extend, identity, merge
from yahtzee.merge.extending import Clash
from yahtzee.merge.seats import match_seats
from yahtzee.record import summary
from yahtzee.store import entries
from yahtzee.store.games import Games, write_new_moves
from yahtzee.store.packing import Packed, pack, unpack
from yahtzee.store.protocol import Deleted, GameRow, Rows

RECENT_GAMES = 50  # among which to look for a game that its sender keeps under a later id


class Arrival(NamedTuple):
    """What receiving one game does."""

    id: str  # here, which differs from its own if another game has that
    result: str  # the summary of the game as it will be
    is_new: bool  # to this device's list
    new_moves: int = 0
    clashes: Sequence[Clash] = ()
    like: Game | None = None  # a stored game, if it is in doubt whether this is that one

    @property
    def summary(self) -> summary.GameSummary:
        return summary.loads(self.result)


class _Plan(NamedTuple):
    arrival: Arrival
    row: GameRow | None  # as it was read
    new: Packed | None = None  # a game that is not stored
    change: tuple[Game, Game] | None = None  # or a stored one, before and after


class Receiver:
    def __init__(
        self,
        games: Games,
        device: str,
        *,
        revives: bool = True,
        answers: Mapping[str, bool] | None = None,
    ) -> None:
        """`answers` says for some ids whether the incoming game is the stored one."""
        self._games, self._store, self._device = games, games.store, device
        self._revives, self._answers = revives, answers or {}
        with self._store.reading() as rows:
            recent = [summary.loads(text).id for text in rows.recent(device, RECENT_GAMES)]
        # By the id that another phone gives such a game if its own is taken there.
        self._earlier_ids = {ids.following(game_id): game_id for game_id in recent}

    def preview(self, incoming: Sequence[Packed]) -> Iterator[Arrival]:
        return (plan.arrival for _, plan in self._plans(incoming))

    def receive(self, incoming: Sequence[Packed]) -> Iterator[Arrival]:
        """Each game in a short transaction of its own, so a repeat completes a broken run."""
        for packed, plan in self._plans(incoming):
            if plan.change or plan.arrival.is_new:
                with self._store.writing() as rows:
                    is_current = rows.game(plan.arrival.id) == plan.row
                    plan = plan if is_current else self._plan(rows, packed)
                    self._write(rows, plan)
            yield plan.arrival

    def _plans(self, incoming: Sequence[Packed]) -> Iterator[tuple[Packed, _Plan]]:
        with self._store.reading() as rows:
            rows.will_read([packed.row.id for packed in incoming])
        for packed in incoming:
            with self._store.reading() as rows:
                plan = self._plan(rows, packed)
            yield packed, plan

    def _plan(self, rows: Rows, packed: Packed) -> _Plan:
        game_id = packed.row.id
        row = rows.game(game_id)
        if row and row.start is None and not self._revives:
            raise Deleted("deleted_game")
        if row == packed.row and rows.moves(game_id, 0, row.version) == packed.moves:
            return _Plan(Arrival(game_id, packed.result, self._is_new(rows, game_id)), row)
        if (row and row.start is None) or not (row or game_id in self._earlier_ids):
            return _Plan(Arrival(game_id, packed.result, True), row, packed)

        incoming = unpack(packed.row.start, packed.moves)
        game_id, like = self._find(rows, incoming)
        incoming = replace(incoming, start=replace(incoming.start, id=game_id))
        if (row := rows.game(game_id)) is None or row.start is None:
            packed = pack(incoming)
            return _Plan(Arrival(game_id, packed.result, True, like=like), row, packed)
        before = self._games.replays.game(rows, row)
        merged = (extend if self._store.only_appends else merge)(before, incoming)
        game, is_new = merged.game, self._is_new(rows, game_id)
        new_moves = sum(not before.moves.has(move.id) for move in game.moves)
        arrival = Arrival(game_id, summary.dumps(game), is_new, new_moves, merged.clashes, like)
        return _Plan(arrival, row, change=None if game == before else (before, game))

    def _is_new(self, rows: Rows, game_id: str) -> bool:
        return not entries.is_listed(rows.entry(self._device, game_id))

    def _find(self, rows: Rows, incoming: Game) -> tuple[str, Game | None]:
        """The id of the stored game that this is, or else the next free one. And any doubt."""
        rivals: list[Game] = []
        free_id = incoming.id
        while row := rows.game(free_id):
            rivals += [self._games.replays.game(rows, row)] if row.start else []
            free_id = ids.following(free_id)
        row = rows.game(self._earlier_ids.get(incoming.id, ""))
        earlier = [self._games.replays.game(rows, row)] if row and row.start else []
        if copy := next((one for one in rivals + earlier if identity.is_copy(one, incoming)), None):
            return copy.id, None
        like = None
        for stored in rivals:
            is_one_game, is_sure = identity.compare(stored, incoming)
            if not is_sure:
                like, is_one_game = stored, self._answers.get(incoming.id, is_one_game)
            if is_one_game:
                return stored.id, like
        return free_id, like

    def _write(self, rows: Rows, plan: _Plan) -> None:
        game_id, result = plan.arrival.id, plan.arrival.result
        if plan.new:
            rows.create(*plan.new)
        elif plan.row and plan.change:
            before, game = plan.change
            if game.start == before.start and game.moves[: len(before.moves)] == list(before.moves):
                write_new_moves(rows, plan.row, before, game)
            else:  # the other phone's list is the base, and a latecomer may sit elsewhere there
                entry = rows.entry(self._device, game_id)
                own = entry.seat if entry else None
                rows.create(*pack(game))
                self._games.replays.forget(game_id)
                seat = None if own is None else match_seats(game, before).get(own)
                entries.add(rows, result, self._device, seat)
        if self._is_new(rows, game_id):
            entries.add(rows, result, self._device)
