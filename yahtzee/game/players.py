"""Who plays, in what order, and what the screens show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from yahtzee import moves
from yahtzee.errors import Illegal, Malformed
from yahtzee.game import names
from yahtzee.game.evening import Evening
from yahtzee.looks import Look
from yahtzee.rules.model import Rules

STRENGTHS = ("easy", "good", "perfect")


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: str | None = None  # the strength of a computer player
    look: Look | None = None

    def seated(self, seat: int) -> "Player":
        return replace(self, name=names.clean(self.name, f"Player {seat + 1}"))


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    players: tuple[Player, ...]  # by seat
    full_order: tuple[int, ...]  # every seat, in the order of play
    virtual_dice: bool
    coach: bool = False
    left: frozenset[int] = frozenset()
    abandoned: bool = False
    removed: frozenset[int] = frozenset()  # those of `left` who are shown nowhere
    evening: Evening = field(default_factory=Evening)
    date: str | None = None  # in place of the date on which it was started
    note: str = ""
    names: tuple[str, ...] = field(init=False)  # by seat, with twins told apart
    order: tuple[int, ...] = field(init=False)  # `full_order` without the removed seats
    playing: tuple[int, ...] = field(init=False)  # `order` without those who left

    def __post_init__(self) -> None:
        # Removed seats come last, so that nobody is "Ada 2" beside a hidden Ada.
        seats = sorted(range(len(self.players)), key=self.removed.__contains__)
        labels = names.distinct_labels(self.players[seat].name for seat in seats)
        by_seat = sorted(zip(seats, labels, strict=True))
        order = tuple(seat for seat in self.full_order if seat not in self.removed)
        object.__setattr__(self, "names", tuple(label for _, label in by_seat))
        object.__setattr__(self, "order", order)
        object.__setattr__(self, "playing", tuple(s for s in self.order if s not in self.left))

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: Sequence[Player],
        first: int,
        virtual_dice: bool,
        coach: bool = False,
    ) -> "Setup":
        if not 1 <= len(players) <= rules.words.max_players:
            raise Malformed("player_count", rules=rules.name, limit=rules.words.max_players)
        if not 0 <= first < len(players):
            raise Malformed("unknown_seat", seat=first)
        if not rules.has_coach and any(player.computer for player in players):
            raise Malformed("no_computer", rules=rules.name)
        seated = tuple(player.seated(seat) for seat, player in enumerate(players))
        return cls(rules, seated, (*range(first, len(seated)), *range(first)), virtual_dice, coach)

    def name(self, seat: int) -> str:
        if not 0 <= seat < len(self.players):
            raise Illegal("unknown_seat", seat=seat)
        return self.names[seat]

    def play(self, move: moves.Move) -> "Setup":
        match move:
            case moves.Join():
                return self._joined(move)
            case moves.Rename(player=seat):
                self.name(seat)
                return self._with(seat, replace(self.players[seat], name=move.name).seated(seat))
            case moves.Dress(player=seat):
                self.name(seat)
                look = Look(move.colour, move.face)
                return self._with(seat, replace(self.players[seat], look=look))
            case moves.Leave(player=seat):
                return self._without(seat, hidden=isinstance(move, moves.Remove))
            case moves.Return(player=seat):
                if seat not in self.left:
                    raise Illegal("has_not_left", name=self.name(seat))
                return replace(self, left=self.left - {seat}, removed=self.removed - {seat})
            case moves.Reorder():
                if sorted(move.order) != sorted(self.full_order):
                    raise Illegal("bad_order")
                return replace(self, full_order=tuple(move.order))
            case moves.Configure():
                return self._configured(move)
            case moves.Plan():
                return replace(self, evening=self.evening.planned(move))
            case moves.Describe():
                note = self.note if move.note is None else move.note
                return replace(self, date=move.date or self.date, note=note)
            case moves.Abandon():
                return replace(self, abandoned=True)
            case moves.Resume():
                if not self.abandoned:
                    raise Illegal("not_abandoned")
                return replace(self, abandoned=False)
        raise TypeError(f"not a move: {move!r}")

    def _with(self, seat: int, player: Player) -> "Setup":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def _joined(self, move: moves.Join) -> "Setup":
        seat = len(self.players)
        if seat == self.rules.words.max_players:
            raise Illegal("player_count", rules=self.rules.name, limit=seat)
        if move.player != seat:
            raise Illegal("seat_taken", seat=seat)
        players = (*self.players, Player(move.name).seated(seat))
        return replace(self, players=players, full_order=(*self.full_order, seat))

    def _without(self, seat: int, hidden: bool) -> "Setup":
        name = self.name(seat)
        if seat in self.left:
            raise Illegal("has_left", name=name)
        if len(self.playing) == 1:
            raise Illegal("last_player")
        removed = self.removed | {seat} if hidden else self.removed
        return replace(self, left=self.left | {seat}, removed=removed)

    def _configured(self, move: moves.Configure) -> "Setup":
        virtual = self.virtual_dice if move.virtual_dice is None else move.virtual_dice
        return replace(
            self, virtual_dice=virtual, coach=self.coach if move.coach is None else move.coach
        )
