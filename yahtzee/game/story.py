"""How a finished game went."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from yahtzee.game import replay
from yahtzee.game.game import Game
from yahtzee.rules.model import Place


class Turn(NamedTuple):
    number: int  # from 1
    place: Place
    gain: int  # in the total, so with a multiplier, a bonus or a joker's extra


class Story:
    """Told from the side of the winner, or of the first of several. Leavers have no part in it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.hero, *self.rivals = [seat for seat in game.ranking if seat not in game.setup.left]
        self._cards = {seat: game.seats[seat].card for seat in (self.hero, *self.rivals)}

    @property
    def has_turns(self) -> bool:
        return all(card.only_total is None for card in self._cards.values())

    @cached_property
    def _races(self) -> dict[int, list[int]]:
        return {seat: replay.race(self.game, seat) for seat in self._cards if self.has_turns}

    @property
    def margin(self) -> int:
        """0 for a tie, and where the totals decided nothing."""
        if not self.rivals or self.game.outright_winners:
            return 0
        return self._cards[self.hero].total - self._cards[self.rivals[0]].total

    @cached_property
    def course(self) -> list[int]:
        """The lead over the best rival, before the first turn and after each. Alone, the total."""
        if not self._races or self.game.outright_winners:
            return []
        turns = zip(*self._races.values(), strict=True)
        return [own - max(others, default=0) for own, *others in turns]

    @property
    def were_ahead(self) -> list[int]:
        """The rivals who ever led, if only jointly."""
        races, behind = self._races, [at for at, lead in enumerate(self.course) if lead < 0]
        best = {at: max(race[at] for race in races.values()) for at in behind}
        return [seat for seat in self.rivals if any(races[seat][at] == best[at] for at in behind)]

    @property
    def changes(self) -> int:
        """How often the hero took the lead from a rival, or lost it to one."""
        sides = [lead > 0 for lead in self.course if lead]
        return sum(one != other for one, other in pairwise(sides))

    @property
    def is_won_by_extras(self) -> bool:
        """Whether the winner would not have won without points that belong to no turn."""
        own, *others = (card.total - card.adjustments for card in self._cards.values())
        return self.margin > 0 and own <= max(others)

    @cached_property
    def turns(self) -> list[Turn]:
        if not self._races:
            return []
        card, race = self._cards[self.hero], self._races[self.hero]
        gains = [b - a for a, b in pairwise([*race[:-1], race[-1] - card.adjustments])]
        played = zip(replay.turn_places(self.game, self.hero), gains, strict=True)
        return [Turn(number, *each) for number, each in enumerate(played, 1)]

    @property
    def deciding_turn(self) -> Turn | None:
        """The one that won outright, or after which the winner was ahead for good."""
        if wins := self._cards[self.hero].wins:
            return next((turn for turn in self.turns if turn.place.index in wins), None)
        if not (self.margin and self.course) or self.is_won_by_extras:
            return None
        return self.turns[max(at for at, lead in enumerate(self.course) if lead <= 0)]
