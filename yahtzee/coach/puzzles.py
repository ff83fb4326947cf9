"""Positions to learn from, for a player who has no mistakes on record."""

import random

from yahtzee import dice
from yahtzee.coach.advice import advice
from yahtzee.coach.decisions import Decision, judge
from yahtzee.coach.turn import Position, TurnSearch
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat

TRIES = 8  # more would deal the same rare hands again and again


def deal(cards: list[Card], seed: str) -> Position:
    """Dice on one of these cards, where going for this turn's points alone costs the most."""
    chance = random.Random(seed)
    seat = Seat(chance.choice(cards))
    coach, greedy = advice(seat), TurnSearch(seat.card, lambda _card, _saved: 0)

    def tempted(attempt: int) -> Decision:
        hand = dice.roll(seat.card.rules.dice, seed=f"{seed} {attempt}")
        position = Position.of(seat, hand, rolls)
        return judge(coach, None, position, coach.valued(position, greedy.options(position)[0]))

    rolls = chance.randint(1, seat.rolls_allowed)
    return max(map(tempted, range(TRIES)), key=lambda decision: decision.cost).position
