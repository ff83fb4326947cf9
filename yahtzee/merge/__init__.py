"""Joining two copies of one game. It is pure: no store and no clock take part."""

from dataclasses import dataclass

from yahtzee import record
from yahtzee.errors import Illegal, Malformed, Refused
from yahtzee.game import Game
from yahtzee.merge.extending import Clash, Extension
from yahtzee.merge.identity import have_one_table
from yahtzee.moves import CardMove, Move


@dataclass(frozen=True)
class Merged:
    game: Game
    clashes: list[Clash]

    @property
    def refused(self) -> list[Move]:
        """The moves that could not be kept."""
        return [clash.played.move for clash in self.clashes]


def merge(one: Game, other: Game) -> Merged:
    """Join two copies of a game as two phones with no server do.

    The longer list of moves is kept, and gains all that it can of the other. Lists only get longer,
    so all phones end with the same one.
    """
    if not have_one_table(one, other):
        raise Illegal("other_game")
    if not all(move.id for game in (one, other) for move in game.moves):
        raise Malformed("missing_field", field="id")
    shorter, longer = sorted((one, other), key=_precedence)
    return extend(longer, shorter)


def _precedence(game: Game) -> tuple[int, list[str], str]:
    return len(game.moves), [move.id or "" for move in game.moves], record.dumps(game)


def extend(base: Game, other: Game) -> Merged:
    """Keep the base's list, and add all that can be added of the other."""
    while not all(base.moves.has(move.id) for move in other.moves):
        game, clashes = Extension(base, other).run()
        # A move that was added may let in one that was refused. Going on until none does is what
        # makes a repeat change nothing.
        if game is base:
            return Merged(base, clashes)
        base = game
    return Merged(base, [])


def extend_strictly(base: Game, other: Game) -> Game:
    """For the API: add every move that the base lacks, or raise the reason why one cannot be."""
    if not have_one_table(base, other):
        raise Illegal("other_game")
    previous: dict[int, str | None] = {}
    for number, move in enumerate(other.moves):
        if not base.moves.has(move.id):
            try:
                longer = base.play(move)  # first, since the rules give the clearer reason
                if isinstance(move, CardMove):
                    base.check_previous(move.player, previous.get(move.player))
            except Refused as reason:
                reason.move = number
                raise
            base = longer
        if isinstance(move, CardMove):
            previous[move.player] = move.id
    return base
