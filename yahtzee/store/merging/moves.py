"""Adding the moves of a record from outside to the stored game."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from yahtzee import ids, moves
from yahtzee.errors import Illegal, Refused
from yahtzee.game import Game, names, replay
from yahtzee.game.card import Card
from yahtzee.game.replay import PlayedMove
from yahtzee.moves import (
    Adjust,
    Announce,
    CardMove,
    Correct,
    Erase,
    Join,
    Move,
    Roll,
    Score,
    Total,
    Undo,
)
from yahtzee.rules.model import Place


class Clash(NamedTuple):
    """A move that could not be added."""

    played: PlayedMove  # in the record that it came with
    seat: int | None  # in the stored game
    reason: Refused


class Merged(NamedTuple):
    game: Game
    clashes: list[Clash]


def merge_strictly(stored: Game, incoming: Game) -> Game:
    """Add all the moves that are not stored yet, or raise the reason why one cannot be."""
    ours, theirs = stored.start.setup, incoming.start.setup
    if ours.rules is not theirs.rules or len(ours.players) != len(theirs.players):
        raise Illegal("other_game")
    game = stored
    previous: dict[int, str | None] = {}
    for number, move in enumerate(incoming.moves):
        if not game.moves.has(move.id):
            try:
                longer = game.play(move)  # first, since the rules give the clearer reason
                if isinstance(move, CardMove):
                    game.check_previous(move.player, previous.get(move.player))
            except Refused as reason:
                reason.move = number
                raise
            game = longer
        if isinstance(move, CardMove):
            previous[move.player] = move.id
    return game


def merge(stored: Game, incoming: Game) -> Merged:
    """Add all that can be added. Merging the same record again changes nothing."""
    if all(stored.moves.has(move.id) for move in incoming.moves):
        return Merged(stored, [])
    return Merge(stored, incoming).run()


def _agrees(ours: Card, theirs: Card, place: Place) -> bool:
    """Whether our box holds all that theirs does, a joker's extra points and a win included."""
    lacking = (theirs.jokers - ours.jokers) | (theirs.wins - ours.wins)
    return ours.shown[place.index] == theirs.shown[place.index] and place.index not in lacking


class Merge:
    """Replays the incoming record, and does to the stored game what each new move did there."""

    def __init__(self, stored: Game, incoming: Game) -> None:
        self.game, self.incoming = stored, incoming
        self.clashes: list[Clash] = []
        self.undone = undone_ids(stored)
        # From a seat in the record to its seat here. They differ only for latecomers.
        self.seats = {seat: seat for seat in range(len(stored.start.setup.players))}
        # By seat, the rolls and announcement that will stand or fall with their turn's score.
        self.waiting: dict[int, list[PlayedMove]] = defaultdict(list)
        # The same by the id of a score that was left out, in case that score is undone.
        self.dropped: dict[str | None, list[PlayedMove]] = {}
        # The ids of moves that were left out because another phone had made the same one.
        self.twins: set[str | None] = set()

    def run(self) -> Merged:
        played_moves = list(replay.played_moves(self.incoming))
        last_stored = {
            _subject(played): number
            for number, played in enumerate(played_moves)
            if self.game.moves.has(played.move.id)
        }
        for number, played in enumerate(played_moves):
            if self.game.moves.has(played.move.id):
                self.note_seat(played.move)
            elif number < last_stored.get(_subject(played), -1):
                self._leave_out(played)  # as an earlier merge did, which stored later moves
            else:
                self.attempt(played)
        return self.finish()

    def finish(self) -> Merged:
        for seat, rolls in self.waiting.items():
            if rolls:
                self._finish_open_turn(seat, rolls)
        return Merged(self.game, self._standing_clashes())

    def note_seat(self, move: Move) -> None:
        if isinstance(move, Join):
            stored = next(each for each in self.game.moves if each.id == move.id)
            self.seats[move.player] = stored.player if isinstance(stored, Join) else move.player

    def _leave_out(self, played: PlayedMove) -> None:
        if isinstance(move := played.move, Score) and move.player in self.seats:
            self.dropped[move.id] = self.waiting.pop(self.seats[move.player], [])
        elif isinstance(move, Undo) and move.player in self.seats:
            self._cancel(self.seats[move.player], _undone_move(played))

    def attempt(self, played: PlayedMove) -> None:
        move = played.move
        try:
            if isinstance(move, Join):
                self._join(move)
            elif isinstance(move, CardMove):
                self._card_move(played, move)
            elif not _is_done_already(self.game, move := self._reseated(move)):
                self.game = self.game.play(move)
        except Refused as reason:
            seat = self.seats.get(move.player) if isinstance(move, CardMove) else None
            self.clashes.append(Clash(played, seat, reason))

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

    def _join(self, move: Join) -> None:
        """The same name from two phones is one latecomer, and another name gets its own seat."""
        for seat, player in enumerate(self.game.setup.players):
            is_same = names.name_key(player.name) == names.name_key(move.name)
            if is_same and seat not in self.seats.values():
                self.seats[move.player] = seat
                return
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
            return  # it plays on from the stored game, and would otherwise get its turns twice
        is_playing = seat in self.game.setup.playing and not self.game.setup.abandoned
        if isinstance(move, Undo):
            self._undo(seat, played, move)
        elif (is_unchanged and is_playing) or isinstance(move, Adjust):  # which depends on nothing
            self.game = self.game.play(self._reseated(move))
        elif isinstance(move, Total):
            self._close_card(seat, played, move)
        elif isinstance(move, Roll | Announce):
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
        if target.id in self.undone:
            return
        self.undone.add(target.id)
        if latest and latest.move.id == target.id:
            self.game = self.game.play(self._reseated(undo))
        elif isinstance(target, Adjust):  # later moves must stay
            opposite = Adjust(undo.player, -target.points, target.note)
            self.game = self.game.play(self._reseated(_in_place_of(undo, opposite)))
        elif (change := replay.box_change(played)) is not None:
            # The stored card has a twin of that move, or later moves that must stay.
            box, column = change.place.box.id, change.place.column.id
            points = change.after[change.place]
            joker = change.place.index in change.after.jokers or None
            adjust = change.after.adjustment(change.place) or None
            instead = (
                Erase(undo.player, box, column)
                if points is None
                else Correct(undo.player, box, points, column, joker, adjust)
            )
            self._change_box(seat, played, self._reseated(_in_place_of(undo, instead)))

    def _close_card(self, seat: int, played: PlayedMove, total: Total) -> None:
        ours = self.game.seats[seat].card.only_total
        if ours == total.points:
            self.twins.add(total.id)
        elif ours == played.before.seats[total.player].card.only_total:
            self.game = self.game.play(self._reseated(total))
        else:
            raise self._stale(seat)

    def _cancel(self, seat: int, target: Move) -> None:
        """A move that was left out and then undone needs no mention."""
        self.clashes = [clash for clash in self.clashes if clash.played.move is not target]
        waiting = self.dropped.pop(target.id, None) or self.waiting[seat]
        self.waiting[seat] = [played for played in waiting if played.move is not target]

    def _change_box(self, seat: int, played: PlayedMove, move: Move) -> None:
        change, ours = replay.box_change(played), self.game.seats[seat].card
        assert change
        place = change.place
        drops_joker = isinstance(move, Correct) and move.joker is False
        if _agrees(ours, change.after, place) and not (drops_joker and place.index in ours.jokers):
            self.twins.add(move.id)
            return
        if isinstance(move, Score):
            if ours[place] is not None:
                raise Illegal("box_filled", box=place.box.name)
            game = self._played_turn(seat, [*self.dropped[move.id], played])
        else:
            if ours[place] != change.before[place]:
                raise self._stale(seat)
            game = self.game.play(move)
        if game.seats[seat].card[place] != change.after[place]:
            raise self._stale(seat)
        self.game = game

    def _played_turn(self, seat: int, turn: list[PlayedMove]) -> Game:
        """The game with these moves, if they start from the dice that lie here."""
        first = turn[0].move
        assert isinstance(first, CardMove)
        ours, theirs = self.game.seats[seat].turn, turn[0].before.seats[first.player].turn
        game = self.game
        if ours.dice and not theirs.dice and isinstance(turn[-1].move, Score):
            game = _without_dice(game, seat, turn[-1].move)
        elif (ours.dice, ours.rolls) != (theirs.dice, theirs.rolls):
            raise self._stale(seat)
        for played in turn:
            move = self._reseated(played.move)
            game = game.play(game.seats[seat].trusting_rolls(move) if type(move) is Score else move)
        return game

    def _finish_open_turn(self, seat: int, rolls: list[PlayedMove]) -> None:
        try:
            self.game = self._played_turn(seat, rolls)
        except Refused as reason:
            self.clashes.append(Clash(rolls[-1], seat, reason))

    def _stale(self, seat: int) -> Illegal:
        return Illegal("stale", name=self.game.setup.name(seat))

    def _standing_clashes(self) -> list[Clash]:
        """The last clash over each box, unless the record's later moves have made it moot."""
        by_subject: dict[Hashable, list[Clash]] = defaultdict(list)
        for clash in self.clashes:
            by_subject[_subject(clash.played)].append(clash)
        return [clashes[-1] for clashes in by_subject.values() if not self._is_moot(clashes)]

    def _is_moot(self, clashes: list[Clash]) -> bool:
        change, seat = replay.box_change(clashes[0].played), clashes[0].seat
        if change is None or seat is None:
            return False
        ours, theirs = self.game.seats[seat].card, self.incoming.seats[change.seat].card
        is_withdrawn = change.before[change.place] is None and theirs[change.place] is None
        return is_withdrawn or _agrees(ours, theirs, change.place)


def _in_place_of(undo: Undo, move: Move) -> Move:
    return replace(move, id=undo.id, time=undo.time, by=undo.by)


def _without_dice(game: Game, seat: int, cause: Move) -> Game:
    """Clear a roll that nobody scored, which would hold back every score for its seat.

    No move takes a roll back, so this scratches a box with it and erases the scratch.
    """
    place = game.seats[seat].open()[0]
    box, column = place.box.id, place.column.id
    for move in (Score(seat, box, column, 0), Erase(seat, box, column)):
        game = game.play(replace(move, id=ids.derived(cause.id, len(game.moves)), time=cause.time))
    return game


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
    """An undo needs no field to name its move: its own record shows which one it took back."""
    assert isinstance(undo.move, Undo)
    point = undo.before.seats[undo.move.player].undo_point
    assert point
    return point.move


def undone_ids(game: Game) -> set[str | None]:
    undoable: dict[int, list[str | None]] = defaultdict(list)
    undone = set()
    for move in game.moves:
        if isinstance(move, Undo):
            undone.add(undoable[move.player].pop())
        elif isinstance(move, CardMove):
            undoable[move.player].append(move.id)
    return undone
