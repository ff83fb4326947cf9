"""Which values a card is advised by, and how far they can be trusted."""

from functools import lru_cache
from typing import NamedTuple

from yahtzee.coach import endgame
from yahtzee.coach.turn import Option, Position, TurnSearch, Values, wins
from yahtzee.coach.values import exact, files, house, network, rough
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat
from yahtzee.rules.model import Rules

TIE = 1e-4  # choices that are closer than this are equal, as far as the tables can tell
# How far an estimate can misjudge two choices, as a share of what an average turn scores.
NETWORK_ERROR, HOUSE_ERROR, ROUGH_ERROR = 0.05, 0.2, 0.4


class Source(NamedTuple):
    to_come: Values
    error: float = 0.0

    @property
    def is_exact(self) -> bool:
        return not self.error


def source(card: Card, saved: int = 0) -> Source:
    """For this card, and for those that its next turn can leave."""
    rules = card.rules
    if rules.id in files.EXACT:
        # With extra points in an upper box, the table may hold only a sum that is near.
        is_adjusted = any(at < len(rules.upper) for at, _ in card.box_adjustments)
        return Source(exact.to_come, NETWORK_ERROR if is_adjusted and rules.bonus else 0)
    if endgame.is_within_reach(card, saved):
        return Source(endgame.to_come)
    if rules.id in files.NETWORKS:
        return Source(network.to_come, NETWORK_ERROR)
    if file_rules(rules):
        return Source(house.to_come, HOUSE_ERROR)
    return Source(rough.to_come, ROUGH_ERROR)


def file_rules(rules: Rules) -> Rules | None:
    """The rules whose table or network this card needs, if any."""
    if rules.id in (*files.EXACT, *files.NETWORKS):
        return rules
    if not rules.has_coach or endgame.has_fixed_order(rules):
        return None
    likeness = house.nearest(rules)
    return likeness.preset if likeness else None


def is_solved(rules: Rules) -> bool:
    """Whether best play is known for the whole game."""
    return rules.has_coach and source(Card.blank(rules)).is_exact


class Advice(TurnSearch):
    def __init__(self, card: Card, values: Source) -> None:
        super().__init__(card, values.to_come)
        self.is_exact, self.margin = values.is_exact, TIE
        if not values.is_exact:
            a_turn = values.to_come(Card.blank(card.rules), 0) / len(card.points)
            self.margin = values.error * a_turn

    def is_mistake(self, made: Option, best: Option) -> bool:
        """What lies within the values' own error is not called one."""
        return best.expected - made.expected >= self.margin or wins(best) > wins(made)


@lru_cache(maxsize=48)
def _advice(card: Card, values: Source, _rules_object: int) -> Advice:
    return Advice(card, values)


def advice(seat: Seat) -> Advice:
    # Cards that play alike are equal, but each must be advised in its own boxes.
    return _advice(seat.card, source(seat.card, seat.turn.saved), id(seat.card.rules))


def options(seat: Seat) -> list[Option]:
    """For the dice on screen, best first."""
    turn = seat.turn
    return advice(seat).options(Position.of(seat, turn.dice, turn.rolls)) if turn.dice else []


def expected(seat: Seat) -> float:
    """The seat's final total if it follows the coach, from where its turn stands."""
    card, turn = seat.card, seat.turn
    if card.full:
        return card.total
    if turn.dice:
        return options(seat)[0].expected
    if turn.announced:
        return advice(seat).average(turn)
    return card.total + source(card, turn.saved).to_come(card, turn.saved)
