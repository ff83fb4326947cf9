"""The chances through a finished game, and the turns that swung them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from yahtzee.coach.review import Review, steps
from yahtzee.coach.winning.chances import among, chances
from yahtzee.coach.winning.contest import contest
from yahtzee.coach.winning.forecast import Runner
from yahtzee.game import Game, replay
from yahtzee.game.seat import Seat, Turn
from yahtzee.moves import Score
from yahtzee.rules.model import Place

LEAST_SWING, MOST_SWINGS = 0.1, 3


class Swing(NamedTuple):
    seat: int
    turn: int
    place: Place
    points: int
    before: float
    after: float
    cause: Literal["luck", "choice"] | None = None  # None where the record cannot tell


def can_be_told(game: Game) -> bool:
    """It takes rivals, and cards that were written box by box."""
    cards = [game.seats[seat].card for seat in game.setup.playing]
    return len(cards) > 1 and all(card.only_total is None for card in cards)


class Course:
    """In the order of play, with every box as it now stands. Leavers have no part in it."""

    def __init__(self, game: Game) -> None:
        self._game, self._seats = game, game.setup.playing
        self._runners = {seat: list(_runners(game, seat)) for seat in self._seats}
        self.turns = max(map(len, self._runners.values())) - 1

    def _table(self, turn: int, played: int) -> dict[int, Runner]:
        """When so many players have had this turn."""
        return {
            seat: own[min(turn - (at >= played), len(own) - 1)]
            for at, (seat, own) in enumerate(self._runners.items())
        }

    def _chance(self, seat: int, turn: int, played: int) -> float:
        table = self._table(turn, played)
        cards = [runner.card for runner in table.values()]
        if any(card.wins for card in cards) or all(card.full for card in cards):
            return chances(self._game)[seat]
        return among(tuple(table.values()))[self._seats.index(seat)]

    def of(self, seat: int) -> list[float]:
        """Before the first round and after each."""
        return [self._chance(seat, turn + 1, 0) for turn in range(self.turns + 1)]

    def swings(self, reviews: dict[int, Review]) -> list[Swing]:
        """The largest of these players' turns, in the order in which they were played."""
        found = [swing for seat in reviews for swing in self._turns(seat)]
        found.sort(key=lambda swing: -abs(swing.after - swing.before))
        large = [each for each in found if abs(each.after - each.before) >= LEAST_SWING]
        told = [self._with_cause(each, reviews[each.seat]) for each in large[:MOST_SWINGS]]
        return sorted(told, key=lambda swing: (swing.turn, self._seats.index(swing.seat)))

    def _turns(self, seat: int) -> Iterator[Swing]:
        at, card = self._seats.index(seat), self._game.seats[seat].card
        for turn, place in enumerate(replay.turn_places(self._game, seat), 1):
            before, after = (self._chance(seat, turn, played) for played in (at, at + 1))
            yield Swing(seat, turn, place, card.shown[place.index] or 0, before, after)

    def _with_cause(self, swing: Swing, review: Review) -> Swing:
        """The best choices only keep a chance, so a rise is luck whatever was rolled."""
        runner = self._runners[swing.seat][swing.turn - 1]
        if self._runners[swing.seat][swing.turn].card.adjustments:
            return swing
        if swing.after > swing.before:
            return swing._replace(cause="luck")
        table = self._table(swing.turn, self._seats.index(swing.seat))
        rivals = tuple(rival for seat, rival in table.items() if seat != swing.seat)
        coach = contest(Seat(runner.card, Turn(saved=runner.saved)), rivals)
        changes = [change for change in review.changes if change.turn == swing.turn]
        made = [change.decision[:2] for change in changes if change.decision]
        if coach is None or any(position.card != runner.card for position, _ in made):
            return swing  # it was played on a card that has been corrected since
        lost = sum(coach.options(at)[0].chance - coach.rated(at, own).chance for at, own in made)
        if lost > (swing.before - swing.after) / 2:
            return swing._replace(cause="choice")
        return swing._replace(cause="luck") if all(change.seen for change in changes) else swing


def _runners(game: Game, seat: int) -> Iterator[Runner]:
    scores = (step.after for step in steps(game, seat) if isinstance(step.move, Score))
    saved = {after.card.filled: after.turn.saved for after in scores}
    for card in replay.cards_by_turn(game, seat):
        yield Runner.of(game, seat)._replace(card=card, saved=saved.get(card.filled, 0))
