"""What each choice of a turn is worth, in expected final points under best play."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple

from yahtzee.coach import holds
from yahtzee.coach.holds import DICE
from yahtzee.coach.values import exact
from yahtzee.coach.values.positions import layout
from yahtzee.dice import FACES, Hand
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.rules.model import Place

# Choices that are closer than this are equal, as far as the tables can tell.
TIE = 1e-4


class Hold(NamedTuple):
    expected: float
    held: tuple[int, ...]  # positions


class Fill(NamedTuple):
    expected: float
    place: Place
    points: int
    extra: int = 0  # a joker's


Option = Hold | Fill


class Advice:
    """For one card's next turn. `to_come` values the card that the turn leaves."""

    def __init__(self, card: Card, to_come: Callable[[Card], float] = exact.to_come) -> None:
        self.card, self._to_come = card, to_come

    def _after(self, place: Place, points: int, joker: bool = False) -> float:
        card = self.card.write(place, points, joker=joker)
        return card.total + self._to_come(card)

    def fills(self, dice: Hand) -> list[Fill]:
        card = self.card
        scored = ((place, card.would_score(place, dice)) for place in card.open(dice))
        joker = card.is_joker(dice)
        return [
            Fill(self._after(*each, joker), *each, joker * card.joker_extra(each[0]))
            for each in scored
        ]

    def _by_points(self, place: Place) -> dict[int, float]:
        allowed = self.card.values(place)
        if place.box.face or len(allowed) < 3:
            worth = {points: self._after(place, points) for points in allowed}
        else:  # which points a lower box holds makes no difference to what is to come
            rest = self._after(place, allowed[1]) - allowed[1]
            worth = {0: self._after(place, 0), **{points: rest + points for points in allowed[1:]}}
        return {points: worth.get(points, worth[0]) for points in place.box.values}

    @cached_property
    def _with_last_roll(self) -> list[float]:
        card, scores = self.card, layout(self.card.rules).scores
        boxes = [map(self._by_points(p).__getitem__, scores[p.index]) for p in card.open()]
        hands = list(map(max, zip(*boxes, strict=True)))
        for face in FACES if card.takes_jokers else ():
            joker = (face,) * DICE
            hands[holds.index(joker)] = max(fill.expected for fill in self.fills(joker))
        return holds.rolled(hands)

    @cached_property
    def _with_two_rolls(self) -> list[float]:
        return holds.rolled(holds.chosen(self._with_last_roll))

    def holds(self, rolls_left: int) -> list[float]:
        """Each hold's worth, by its index in the lattice."""
        return self._with_last_roll if rolls_left == 1 else self._with_two_rolls

    def options(self, dice: Hand, rolls_left: int) -> list[Option]:
        """Best first. Of equals, a box comes before a hold, and more points before fewer."""
        options: list[Option] = [*sorted(self.fills(dice), key=lambda fill: -fill.points)]
        if rolls_left:
            worth = self.holds(rolls_left)
            options += [Hold(worth[at], held) for at, held in holds.choices(dice).items()]
        return sorted(options, key=lambda option: -round(option.expected, 9))


advice = lru_cache(maxsize=128)(Advice)


def expected(seat: Seat) -> float:
    """The seat's final total under best play, from where its turn stands."""
    if seat.turn.dice:
        return advice(seat.card).options(seat.turn.dice, seat.rolls_left)[0].expected
    return seat.card.total + exact.to_come(seat.card)
