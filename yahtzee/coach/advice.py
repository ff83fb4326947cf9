"""What each choice of a turn is worth, in expected final points under best play."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple

from yahtzee.coach.holds import lattice
from yahtzee.coach.values import exact
from yahtzee.dice import Hand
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
        self.lattice = lattice(card.rules.dice)
        self._holds: list[list[float]] = []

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
    def _stopping(self) -> list[float]:
        card = self.card
        boxes = [map(self._by_points(p).__getitem__, p.box.scores.values()) for p in card.open()]
        hands = list(map(max, zip(*boxes, strict=True)))
        for joker in card.joker_hands:
            hands[self.lattice.index(joker)] = max(fill.expected for fill in self.fills(joker))
        return hands

    def holds(self, rolls_left: int) -> list[float]:
        """Each hold's worth, by its index in the lattice."""
        while len(self._holds) < rolls_left:
            hands = self._stopping
            if self._holds:
                hands = self.lattice.chosen(hands, self._holds[-1])
            self._holds.append(self.lattice.rolled(hands))
        return self._holds[rolls_left - 1]

    def options(self, dice: Hand, rolls_left: int) -> list[Option]:
        """Best first. Of equals, a box comes before a hold, and more points before fewer."""
        options: list[Option] = [*sorted(self.fills(dice), key=lambda fill: -fill.points)]
        if rolls_left:
            worth = self.holds(rolls_left)
            options += [Hold(worth[at], held) for at, held in self.lattice.choices(dice).items()]
        return sorted(options, key=lambda option: -round(option.expected, 9))


@lru_cache(maxsize=128)
def _advice(card: Card, spelling: str) -> Advice:
    return Advice(card)


def advice(card: Card) -> Advice:
    """Cards that play alike are equal, but each must be advised in its own boxes."""
    return _advice(card, card.rules.source)


def expected(seat: Seat) -> float:
    """The seat's final total under best play, from where its turn stands."""
    if seat.turn.dice:
        return advice(seat.card).options(seat.turn.dice, seat.rolls_left)[0].expected
    return seat.card.total + exact.to_come(seat.card)
