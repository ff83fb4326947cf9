"""Writing a score after all, once it has been refused."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from yahtzee.dice import Hand
from yahtzee.errors import Refused
from yahtzee.game import Game, replay
from yahtzee.merge.extending import Clash
from yahtzee.moves import Adjust, Clear, Correct, Move, Resume, Return, Score, Undo
from yahtzee.rules.model import Place


class Wanted(NamedTuple):
    """What a refused move would have put in a box."""

    seat: int
    place: Place
    points: int  # with the box's adjustment
    joker: Hand | None = None
    rolls: int | None = None

    def is_written(self, game: Game) -> bool:
        card = game.seats[self.seat].card
        lacks_joker = self.joker is not None and self.place.index not in card.jokers
        wins = self.place.box.wins and self.rolls == 1 and self.points
        lacks_win = wins and self.place.index not in card.wins
        return card.shown[self.place.index] == self.points and not (lacks_joker or lacks_win)

    def move(self, game: Game) -> Score | Correct | None:
        """The move that writes it now, if one does."""
        box, column, seat = self.place.box.id, self.place.column.id, game.seats[self.seat]
        points, adjust = seat.card.nearest(self.place, self.points)
        move: Score | Correct
        if seat.card[self.place] is not None:
            is_joker = bool(self.joker) or self.place.index in seat.card.jokers
            move = Correct(self.seat, box, points, column, is_joker or None, adjust)
        elif seat.turn.rolls:
            return None  # a 0 would be legal, but would use up dice that belong to another turn
        else:
            typed = None if self.joker else points
            move = Score(self.seat, box, column, typed, self.joker, self.rolls, adjust)
            move = seat.trusting_rolls(move)
        try:
            return move if self.is_written(game.play(move)) else None
        except Refused:
            return None


def wanted_by(clash: Clash) -> Wanted | None:
    before, move, _ = clash.played
    change = replay.box_change(clash.played)
    points = change.after.shown[change.place.index] if change else None
    if change is None or clash.seat is None or points is None:
        return None
    joker, rolls = None, None
    if isinstance(move, Score):
        turn = before.seats[change.seat].turn
        joker = (move.dice or turn.dice) if change.place.index in change.after.jokers else None
        rolls = 1 if change.place.index in change.after.wins else move.rolls
    return Wanted(clash.seat, change.place, points, joker, rolls)


def reopening(game: Game, seat: int) -> list[Move]:
    """The moves after which a seat's card takes scores again. Extra points stay."""
    moves: list[Move] = [Resume()] if game.setup.abandoned else []
    if seat in game.setup.left:
        moves.append(Return(seat))
    card, point, extras = game.seats[seat].card, game.seats[seat].undo_point, list[Move]()
    while point and card.only_total is not None:
        moves.append(Undo(seat))
        if isinstance(point.move, Adjust):
            extras.insert(0, replace(point.move, id=None, time=None, by=None))
        card, point = point.card, point.earlier
    return moves + extras


def write_all(game: Game, wanted: Iterable[Wanted]) -> list[Move]:
    """Reopen the cards, and write each score that then finds its box empty."""
    first, waiting = len(game.moves), list(wanted)
    for seat in dict.fromkeys(each.seat for each in waiting):
        for move in reopening(game, seat):
            game = game.play(move)
        if game.seats[seat].turn.rolls:
            game = game.play(Clear(seat))
    count = -1
    while count < (count := len(game.moves)):  # one box may wait for another
        for each in waiting:
            if game.seats[each.seat].card[each.place] is None and (score := each.move(game)):
                game = game.play(score)
    return game.moves.since(first)
