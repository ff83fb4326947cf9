"""Who plays, in what order, and what the screens show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from yahtzee import moves
from yahtzee.errors import Illegal, Malformed
from yahtzee.game import names
from yahtzee.i18n import Translatable
from yahtzee.rules.model import Rules

STRENGTHS = ("easy", "good", "perfect")


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: str | None = None  # the strength of a computer player

    def seated(self, seat: int) -> "Player":
        return replace(self, name=names.clean(self.name, f"Player {seat + 1}"))


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    players: tuple[Player, ...]  # by seat
    order: tuple[int, ...]  # the seats in the order of play
    virtual_dice: bool
    coach: bool = False
    left: frozenset[int] = frozenset()
    abandoned: bool = False
    names: tuple[str, ...] = field(init=False)  # by seat, with twins told apart
    playing: tuple[int, ...] = field(init=False)  # `order` without those who left

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", names.distinct_labels(p.name for p in self.players))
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
        if not 1 <= len(players) <= rules.max_players:
            raise Malformed("player_count", rules=Translatable(rules.name), limit=rules.max_players)
        if not 0 <= first < len(players):
            raise Malformed("unknown_seat", seat=first)
        if not rules.solved and any(player.computer for player in players):
            raise Malformed("no_computer", rules=Translatable(rules.name))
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
                renamed = replace(self.players[seat], name=move.name).seated(seat)
                return replace(
                    self, players=(*self.players[:seat], renamed, *self.players[seat + 1 :])
                )
            case moves.Leave(player=seat):
                name = self.name(seat)
                if seat in self.left:
                    raise Illegal("has_left", name=name)
                if len(self.playing) == 1:
                    raise Illegal("last_player")
                return replace(self, left=self.left | {seat})
            case moves.Return(player=seat):
                if seat not in self.left:
                    raise Illegal("has_not_left", name=self.name(seat))
                return replace(self, left=self.left - {seat})
            case moves.Reorder():
                if sorted(move.order) != sorted(self.order):
                    raise Illegal("bad_order")
                return replace(self, order=tuple(move.order))
            case moves.Configure():
                return self._configured(move)
            case moves.Abandon():
                return replace(self, abandoned=True)
            case moves.Resume():
                if not self.abandoned:
                    raise Illegal("not_abandoned")
                return replace(self, abandoned=False)
        raise TypeError(f"not a move: {move!r}")

    def _joined(self, move: moves.Join) -> "Setup":
        seat = len(self.players)
        if seat == self.rules.max_players:
            raise Illegal("player_count", rules=Translatable(self.rules.name), limit=seat)
        if move.player != seat:
            raise Illegal("seat_taken", seat=seat)
        players = (*self.players, Player(move.name).seated(seat))
        return replace(self, players=players, order=(*self.order, seat))

    def _configured(self, move: moves.Configure) -> "Setup":
        virtual = self.virtual_dice if move.virtual_dice is None else move.virtual_dice
        return replace(
            self, virtual_dice=virtual, coach=self.coach if move.coach is None else move.coach
        )
