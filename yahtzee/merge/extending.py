"""One pass over another copy of a game, which adds its moves to the base."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from yahtzee import ids, moves
from yahtzee.errors import Illegal, Refused
from yahtzee.game import Game, replay
from yahtzee.game.card import Card
from yahtzee.game.replay import BoxChange, PlayedMove
from yahtzee.merge.seats import match_seats
from yahtzee.moves import Adjust, CardMove, Clear, Correct, Erase, Move, Score, Total, Undo
from yahtzee.rules.model import Place


class Clash(NamedTuple):
    """A move that could not be added."""

    played: PlayedMove  # in the copy that it came with
    seat: int | None  # in the merged game
    reason: Refused


class Extension:
    """Replays the other copy, and does to the base what each new move did there."""

    def __init__(self, base: Game, other: Game) -> None:
        self.game, self.other = base, other
        self.seats = match_seats(base, other)
        self.clashes: dict[str | None, Clash] = {}
        # The undos that the base has made, each under the id that its stand-in would have.
        self.undos = {_stand_in_id(move) for move in replay.undone_moves(base)}
        # By seat, the rolls and announcement that will stand or fall with their turn's score.
        self.waiting: dict[int, list[PlayedMove]] = defaultdict(list)
        # The same by the id of a score that was left out, in case that score is undone.
        self.dropped: dict[str | None, list[PlayedMove]] = {}
        # The ids of moves that were left out because another phone had made the same one.
        self.twins: set[str | None] = set()
        # The entries of extra points that the base has changed without the other's knowing.
        self.amended = {
            move.amends
            for move in base.moves
            if isinstance(move, Adjust) and move.amends and not other.moves.has(move.id)
        }

    def run(self) -> tuple[Game, list[Clash]]:
        played_moves = list(replay.played_moves(self.other))
        is_stored = [self._is_stored(played) for played in played_moves]
        last_stored = {_subject(each): at for at, each in enumerate(played_moves) if is_stored[at]}
        for at, played in enumerate(played_moves):
            if is_stored[at]:
                continue
            if at < last_stored.get(_subject(played), -1):
                self._leave_out(played)  # as an earlier merge did, which stored later moves
            else:
                self._attempt(played)
        for seat, rolls in self.waiting.items():
            try:
                self._play_turn(seat, rolls)
            except Refused as reason:
                self.clashes[rolls[-1].move.id] = Clash(rolls[-1], seat, reason)
        return self.game, self._standing_clashes()

    def _is_stored(self, played: PlayedMove) -> bool:
        """An undo counts once, whether it is stored as itself or as a stand-in."""
        move = played.move
        as_stand_in = _stand_in_id(_undone_move(played)) if isinstance(move, Undo) else move.id
        is_undone = as_stand_in in self.undos or self.game.moves.has(as_stand_in)
        return is_undone or self.game.moves.has(move.id)

    def _leave_out(self, played: PlayedMove) -> None:
        if isinstance(move := played.move, Score) and move.player in self.seats:
            self.dropped[move.id] = self.waiting.pop(self.seats[move.player], [])
        elif isinstance(move, Undo) and move.player in self.seats:
            self._cancel(self.seats[move.player], _undone_move(played))

    def _attempt(self, played: PlayedMove) -> None:
        move = played.move
        try:
            if isinstance(move, moves.Join):
                self._join(move)
            elif isinstance(move, CardMove):
                self._card_move(played, move)
            elif not _is_done_already(self.game, move := self._reseated(move)):
                self.game = self.game.play(move)
        except Refused as reason:
            seat = self.seats.get(move.player) if isinstance(move, CardMove) else None
            self.clashes[move.id] = Clash(played, seat, reason)

    def _reseated(self, move: Move) -> Move:
        move = replace(move, by=None if move.by is None else self.seats.get(move.by))
        if isinstance(move, moves.SeatMove):
            if move.player not in self.seats:
                raise Illegal("held_back")
            return replace(move, player=self.seats[move.player])
        if isinstance(move, moves.Reorder):
            order = [self.seats[seat] for seat in move.order if seat in self.seats]
            others = [seat for seat in self.game.setup.full_order if seat not in order]
            return replace(move, order=(*order, *others))
        return move

    def _join(self, move: moves.Join) -> None:
        if move.player not in self.seats:
            seat, by = len(self.game.seats), None if move.by is None else self.seats.get(move.by)
            self.game = self.game.play(replace(move, player=seat, by=by))
            self.seats[move.player] = seat

    def _card_move(self, played: PlayedMove, move: CardMove) -> None:
        if move.player not in self.seats:
            raise Illegal("held_back")
        seat = self.seats[move.player]
        is_unchanged = self.game.seats[seat] == played.before.seats[move.player]
        is_computers = self.game.setup.players[seat].computer and not isinstance(move, Adjust)
        if is_computers and not is_unchanged:
            return  # it plays on from the base, and would otherwise get its turns twice
        is_playing = seat in self.game.setup.playing and not self.game.setup.abandoned
        if isinstance(move, Undo):
            self._undo(seat, played, move)
        elif isinstance(move, Adjust) and move.amends in self.amended:
            raise self._stale(seat)
        elif (is_unchanged and is_playing) or isinstance(move, Adjust):  # which depends on nothing
            self.game = self.game.play(self._reseated(move))
        elif isinstance(move, Total):
            self._close_card(seat, played, move)
        elif isinstance(move, Clear):
            self.waiting.pop(seat, None)
        elif isinstance(move, moves.Roll | moves.Announce):
            self.waiting[seat].append(played)
        else:
            self._leave_out(played)  # unless what follows succeeds
            self._change_box(seat, played, self._reseated(move))

    def _undo(self, seat: int, played: PlayedMove, undo: Undo) -> None:
        target, latest = _undone_move(played), self.game.seats[seat].undo_point
        if not self.game.moves.has(target.id):
            self._cancel(seat, target)
            if target.id not in self.twins:
                return
        instead: Move
        if latest and latest.move.id == target.id:
            self.game = self.game.play(self._reseated(undo))
            return
        # The base has a twin of that move, or later moves that must stay.
        if change := replay.box_change(played):
            instead = _correction(change)
        elif isinstance(target, Adjust):
            instead = replace(target, points=-target.points)
        elif isinstance(target, Total):
            raise self._stale(seat)
        else:
            return  # an announcement whose turn has gone on
        instead = self._reseated(
            replace(instead, id=_stand_in_id(target), time=undo.time, by=undo.by)
        )
        if change:
            self._change_box(seat, played, instead)
        else:
            self.game = self.game.play(instead)

    def _close_card(self, seat: int, played: PlayedMove, total: Total) -> None:
        ours, theirs = self.game.seats[seat].card, played.before.seats[total.player].card
        if ours.only_total == total.points:
            self.twins.add(total.id)
        elif (ours.only_total, ours.shown) == (theirs.only_total, theirs.shown):
            self.game = self.game.play(self._reseated(total))
        else:
            raise self._stale(seat)

    def _cancel(self, seat: int, target: Move) -> None:
        """A move that was left out and then undone needs no mention."""
        self.clashes.pop(target.id, None)
        waiting = self.dropped.pop(target.id, None) or self.waiting[seat]
        self.waiting[seat] = [played for played in waiting if played.move is not target]

    def _change_box(self, seat: int, played: PlayedMove, move: Move) -> None:
        change, ours = replay.box_change(played), self.game.seats[seat].card
        assert change
        place = change.place
        drops_joker = isinstance(move, Correct) and move.joker is False
        if _agrees(ours, change.after, place) and not (drops_joker and place.index in ours.jokers):
            self.twins.add(move.id)
        elif isinstance(move, Score):
            if ours[place] is not None:
                raise Illegal("box_filled", box=place.box.name)
            self._play_turn(seat, [*self.dropped[move.id], played], change)
        elif ours.shown[place.index] != change.before.shown[place.index]:
            raise self._stale(seat)
        else:
            self._play_all(seat, [move], change)

    def _play_turn(
        self, seat: int, turn: list[PlayedMove], change: BoxChange | None = None
    ) -> None:
        """Play a turn's moves if they start from the dice that lie here, or from no dice."""
        if not turn:
            return
        first, last = turn[0].move, turn[-1].move
        assert isinstance(first, CardMove)
        ours, theirs = self.game.seats[seat].turn, turn[0].before.seats[first.player].turn
        wanted = [self._reseated(played.move) for played in turn]
        if ours.dice and not theirs.dice and change:
            clear_id = ids.derived("clear", last.id)
            wanted.insert(0, Clear(seat, id=clear_id, time=last.time))
        elif (ours.dice, ours.rolls) != (theirs.dice, theirs.rolls):
            raise self._stale(seat)
        self._play_all(seat, wanted, change)

    def _play_all(self, seat: int, wanted: list[Move], change: BoxChange | None) -> None:
        """All or none. They are tried on the seat alone, since a game is slow to branch."""
        name, trial, tried = self.game.name_of_player(seat), self.game.seats[seat], []
        for move in wanted:
            assert isinstance(move, CardMove)
            tried.append(trial.trusting_rolls(move) if isinstance(move, Score) else move)
            trial = trial.play(tried[-1], 0, name)
        if change and trial.card[change.place] != change.after[change.place]:
            raise self._stale(seat)
        game = self.game
        for move in tried:
            game = game.play(move)
        self.game = game

    def _stale(self, seat: int) -> Illegal:
        return Illegal("stale", name=self.game.setup.name(seat))

    def _standing_clashes(self) -> list[Clash]:
        """The last clash over each box, unless the other copy's later moves have made it moot."""
        by_subject: dict[Hashable, list[Clash]] = defaultdict(list)
        for clash in self.clashes.values():
            by_subject[_subject(clash.played)].append(clash)
        return [clashes[-1] for clashes in by_subject.values() if not self._is_moot(clashes)]

    def _is_moot(self, clashes: list[Clash]) -> bool:
        change, seat = replay.box_change(clashes[0].played), clashes[0].seat
        if change is None or seat is None:
            return False
        ours, theirs = self.game.seats[seat].card, self.other.seats[change.seat].card
        is_withdrawn = change.before[change.place] is None and theirs[change.place] is None
        return is_withdrawn or _agrees(ours, theirs, change.place)


def _agrees(ours: Card, theirs: Card, place: Place) -> bool:
    """Whether our box holds all that theirs does, a joker's extra points and a win included."""
    lacking = (theirs.jokers - ours.jokers) | (theirs.wins - ours.wins)
    return ours.shown[place.index] == theirs.shown[place.index] and place.index not in lacking


def _stand_in_id(undone: Move) -> str:
    """For the move that does an undo's work where later moves must stay. Every phone knows it."""
    return ids.derived("undo", undone.id)


def _correction(change: BoxChange) -> Correct | Erase:
    place, card = change.place, change.after
    if (points := card[place]) is None:
        return Erase(change.seat, place.box.id, place.column.id)
    joker, adjust = place.index in card.jokers or None, card.adjustment(place) or None
    return Correct(change.seat, place.box.id, points, place.column.id, joker, adjust)


def _subject(played: PlayedMove) -> Hashable:
    """What a move changes. Of several moves with one subject, the last is the one that counts."""
    if change := replay.box_change(played):
        return change.seat, change.place
    match played.move:
        case moves.Leave(player=seat) | moves.Return(player=seat):
            return seat
        case moves.Abandon() | moves.Resume():
            return moves.Abandon
    return played.move.id


def _is_done_already(game: Game, move: Move) -> bool:
    match move:
        case moves.Leave() | moves.Return():
            return (move.player in game.setup.left) == isinstance(move, moves.Leave)
        case moves.Abandon() | moves.Resume():
            return game.setup.abandoned == isinstance(move, moves.Abandon)
    return False


def _undone_move(undo: PlayedMove) -> Move:
    """An undo needs no field to name its move: its own copy shows which one it took back."""
    assert isinstance(undo.move, Undo)
    point = undo.before.seats[undo.move.player].undo_point
    assert point
    return point.move
