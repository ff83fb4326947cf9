"""An immutable game. `play` gives the next one, or raises the reason why not."""

from collections.abc import Sequence
from dataclasses import dataclass

from yahtzee import dice, limits
from yahtzee import rules as rule_sets
from yahtzee.errors import Illegal, Malformed, Refused, TooLarge, quote
from yahtzee.game.card import Card
from yahtzee.game.evening import evening_id
from yahtzee.game.move_log import MoveLog
from yahtzee.game.players import Player, Setup
from yahtzee.game.seat import Seat, UndoPoint
from yahtzee.moves import (
    Abandon,
    Adjust,
    CardMove,
    Describe,
    Dress,
    Move,
    Plan,
    Remove,
    Resume,
    Roll,
    Score,
    Undo,
)
from yahtzee.rules.model import Rules


@dataclass(frozen=True, slots=True)
class Start:
    """What a game is before its first move."""

    setup: Setup
    id: str | None = None
    date: str | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    start: Start
    setup: Setup
    seats: tuple[Seat, ...]
    moves: MoveLog

    @classmethod
    def new(
        cls,
        rules: rule_sets.RulesLike,
        players: Sequence[str],
        *,
        first: int = 0,
        virtual_dice: bool | None = None,
    ) -> "Game":
        found = rule_sets.find(rules)
        virtual = found.words.virtual_dice if virtual_dice is None else virtual_dice
        return cls.begin(
            Start(Setup.new(found, [Player(name) for name in players], first, virtual))
        )

    @classmethod
    def begin(cls, start: Start) -> "Game":
        seat = Seat(Card.blank(start.setup.rules))
        return cls(start, start.setup, (seat,) * len(start.setup.players), MoveLog())

    def __repr__(self) -> str:
        return f"<Game {self.rules.id} {self.totals}>"

    def play(self, move: Move) -> "Game":
        try:
            setup, seats = self._after(move)
        except Refused as error:
            error.move = len(self.moves)
            raise
        return Game(self.start, setup, seats, self.moves.plus(move))

    def _after(self, move: Move) -> tuple[Setup, tuple[Seat, ...]]:
        setup, seats = self.setup, self.seats
        if len(self.moves) >= limits.MOVES:
            raise TooLarge("too_many_moves", limit=limits.MOVES)
        if self.moves.has(move.id):
            raise Malformed("repeated_move_id", id=quote(move.id))
        if move.by is not None:
            setup.name(move.by)
        if isinstance(move, CardMove):
            name = self.name_of_player(move.player)
            seat = seats[move.player].play(move, len(self.moves), name)
            return setup, (*seats[: move.player], seat, *seats[move.player + 1 :])
        if setup.abandoned and not isinstance(move, Resume | Plan | Describe | Dress):
            raise Illegal("abandoned")
        if isinstance(move, Abandon) and self.finished:
            raise Illegal("finished")
        setup = setup.play(move)
        if isinstance(move, Remove) and seats[move.player].card != Card.blank(self.rules):
            raise Illegal("has_written", name=self.setup.name(move.player))
        if len(setup.players) > len(seats):
            seats = (*seats, Seat(Card.blank(self.rules)))
        return setup, seats

    def is_changed_by(self, move: Move) -> bool:
        """False for one that only repeats what holds, such as correcting a 3 to 3."""
        if isinstance(move, Roll | Score | Undo | Adjust):
            return True
        setup, seats = self._after(move)
        if isinstance(move, CardMove):
            before, after = self.seats[move.player], seats[move.player]
            return (before.card, before.turn) != (after.card, after.turn)
        return setup != self.setup

    def name_of_player(self, seat: int) -> str:
        """The name of a seat whose card takes moves. For any other, it raises the reason."""
        if self.setup.abandoned:
            raise Illegal("abandoned")
        name = self.setup.name(seat)
        if seat in self.setup.left:
            raise Illegal("has_left", name=name)
        return name

    def check_previous(self, player: int, move_id: str | None) -> None:
        """Refuse a move that was made without knowing this seat's latest one."""
        name = self.setup.name(player)
        if self.seats[player].last != move_id:
            raise Illegal("stale", name=name)

    def roll(self, player: int, held: Sequence[int] = (), *, seed: str | None = None) -> Roll:
        """A fair roll for this player, to be given to `play`."""
        self.setup.name(player)
        lying = self.seats[player].turn.dice
        return Roll(player, dice.roll(self.rules.dice, lying, held, seed), tuple(held))

    @property
    def id(self) -> str:
        """The id of a stored game; empty for one that has none yet."""
        return self.start.id or ""

    @property
    def date(self) -> str | None:
        return self.setup.date or self.start.date

    @property
    def evening_id(self) -> str:
        return evening_id((*self.setup.evening.earlier, self.id)[0])

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def totals(self) -> list[int]:
        return [seat.card.total for seat in self.seats]

    @property
    def turn(self) -> int | None:
        """The first seat in the order of play among those with the fewest filled boxes."""
        if self.finished:
            return None
        filled = [self.seats[seat].card.filled for seat in self.setup.playing]
        return self.setup.playing[filled.index(min(filled))]

    @property
    def round(self) -> int:
        """The number of the turn being played, from 1."""
        fewest = min(self.seats[seat].card.filled for seat in self.setup.playing)
        return min(fewest + 1, len(self.rules.places))

    @property
    def finished(self) -> bool:
        if self.outright_winners:
            return True
        return all(self.seats[seat].card.full for seat in reversed(self.setup.playing))

    @property
    def outright_winners(self) -> list[int]:
        """Those who won with a first roll, whatever the totals."""
        if not self.rules.can_be_won_outright:
            return []
        return [seat for seat in sorted(self.setup.playing) if self.seats[seat].card.wins]

    @property
    def winners(self) -> list[int]:
        if not self.finished:
            return []
        totals = {seat: self.seats[seat].card.total for seat in sorted(self.setup.playing)}
        best = max(totals.values())
        return self.outright_winners or [seat for seat, total in totals.items() if total == best]

    def sat_out(self, seat: int) -> bool:
        """Whether this player left before writing anything, and so has no total and no place."""
        card = self.seats[seat].card
        return seat in self.setup.left and not card.filled and not card.total

    def _standing(self, seat: int) -> tuple[bool, bool, int]:
        """Lower is better."""
        card = self.seats[seat].card
        return seat in self.setup.left, not card.wins, 0 if card.wins else -card.total

    @property
    def ranking(self) -> list[int]:
        """The winners, then from the highest total down, and those who left last."""
        return sorted(self.setup.order, key=self._standing)

    @property
    def ranks(self) -> dict[int, int]:
        """Each seat's rank from 1, in the order of `ranking`. Equals share one."""
        first_with: dict[tuple[bool, bool, int], int] = {}
        return {
            seat: first_with.setdefault(self._standing(seat), rank)
            for rank, seat in enumerate(self.ranking, 1)
        }

    def latest_undo_point(self, *, computers: bool = False) -> UndoPoint | None:
        """The latest move that can be undone. Computers are skipped: they would repeat it."""
        players = self.setup.players
        seats = (seat for seat in self.setup.playing if computers or not players[seat].computer)
        points = [point for seat in seats if (point := self.seats[seat].undo_point)]
        return max(points, key=lambda point: point.number, default=None)

    def summary(self) -> dict[str, object]:
        turn = self.turn
        return {
            "totals": self.totals,
            "turn": turn,
            "finished": turn is None,
            "winners": self.winners,
        }
