"""An independent check of the coach's reasons. It shares only the values of cards with the coach.

`python -m tests.coach.claims 2000` checks so many mistakes on every preset.
"""

import random
import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from tests.coach.plays import throws
from yahtzee.coach import odds, reasons
from yahtzee.coach.advice import advice, source
from yahtzee.coach.turn import Fill, Position
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat, Turn
from yahtzee.rules import RULES

A_CARD = 25  # mistakes


class End(NamedTuple):
    dice: tuple
    place: object
    points: int
    left: int


class PlainTurn:
    """One turn, played at its best by trying everything."""

    def __init__(self, seat):
        self.card, self.allowed, self.rules = seat.card, seat.rolls_allowed, seat.card.rules
        self.values = source(seat.card, seat.turn.saved).to_come
        for method in ("written", "later", "rolling", "choice"):
            setattr(self, method, cache(getattr(self, method)))

    def written(self, place, points, joker):
        return self.card.write(place, points, joker=joker)

    def after(self, end):
        return self.written(end.place, end.points, self.card.is_joker(end.dice))

    def later(self, card, left):
        return 0 if card.full else self.values(card, left * self.rules.saves_rolls)

    def to_come(self, end):
        return self.later(self.after(end), end.left)

    def worth(self, end):
        return self.after(end).total + self.to_come(end)

    def rolling(self, held, rolls, announced):
        hands = throws(held, self.rules.dice)
        return sum(p * self.choice(hand, rolls + 1, announced)[0] for hand, p in hands)

    def choice(self, dice, rolls, announced):
        offers = Seat(self.card, Turn(dice, rolls, announced=announced)).offers(dice)
        left = self.allowed - rolls
        ends = [End(dice, place, offer.points, left) for place, offer in offers.items()]
        found = [(self.worth(end), end) for end in (*ends, *(e._replace(points=0) for e in ends))]
        sizes = reversed(range(len(dice))) if left else ()
        holds = dict.fromkeys(held for size in sizes for held in combinations(dice, size))
        found += [(self.rolling(held, rolls, announced), held) for held in holds]
        return max(found, key=lambda each: round(each[0], 9))

    def ends(self, position, option):
        if isinstance(option, Fill):
            return {End(position.dice, option.place, option.points, position.left): 1}
        found, holds = Counter(), {tuple(sorted(position.dice[at] for at in option.held)): 1}
        for rolls in range(position.rolls + 1, self.allowed + 1):
            onward = defaultdict(float)
            for held, chance in holds.items():
                for hand, p in throws(held, self.rules.dice):
                    choice = self.choice(hand, rolls, option.announce)[1]
                    (found if isinstance(choice, End) else onward)[choice] += chance * p
            holds = onward
        return found

    def bonus(self, end):
        before, after = (card.sums(end.place.column).bonus for card in (self.card, self.after(end)))
        return 0 if before else after * end.place.column.multiplier

    def par(self, end):
        """The points beyond the usual, and what they do for the bonus."""
        outlook = self.card.bonus_outlook(end.place.column)
        if not (end.place.box.face and outlook.missing and outlook.reachable):
            return 0, 0
        own = end._replace(dice=None)
        usual = own._replace(points=odds.upper_dice(self.rules) * end.place.box.face)
        beyond = own.points - usual.points
        if self.rules.spread and end.place.box.id == self.rules.spread.times:
            return beyond, 0
        return beyond, self.worth(own) - self.worth(usual) - beyond * end.place.column.multiplier

    def measure(self, reason, end):
        """The figure that a claim shows, and the points that it stands for."""
        match reason.kind:
            case "joker":
                extra = self.after(end).extra - self.card.extra
                return bool(extra), extra
            case "bonus":
                return bool(self.bonus(end)), self.bonus(end)
            case "odds":
                paid = end.points * end.place.column.multiplier * (end.place is reason.place)
                return bool(reason.place.box.score(end.dice)), paid
            case "points":
                return (self.after(end).total - self.card.total,) * 2
            case "par":
                return self.par(end)
            case "saves_box":
                return self.to_come(end), self.to_come(end) - self.par(end)[1]
            case "saves_roll":
                return (self.to_come(end),) * 2

    def check(self, position, made, best, reason):
        better, worse = (self.ends(position, option) for option in (best, made))
        cost = average(better, self.worth) - average(worse, self.worth)
        if reason.kind == "saves_roll":
            worse = {end._replace(left=end.left - 1): 1 for end in better}
        if reason.kind == "saves_box":
            used = [
                average(ends, lambda end: end.place is reason.place) for ends in (worse, better)
            ]
            assert used[0] - used[1] > 0.499
        shown, points = (
            [
                average(ends, lambda end, at=at: self.measure(reason, end)[at])
                for ends in (better, worse)
            ]
            for at in (0, 1)
        )
        assert [reason.better, reason.worse] == pytest.approx(shown, abs=1e-3), (
            position,
            made,
            reason,
        )
        assert reason.better > reason.worse
        assert points[0] - points[1] > cost / 2 - 1e-6, (position, made, reason)


def average(ends, measure):
    return sum(chance * measure(end) for end, chance in ends.items())


def some_seat(rules, chance):
    """After any number of turns, each of them the best of a few throws in some open box."""
    card = Card.blank(rules)
    for _ in range(chance.randrange(len(rules.places))):
        place = chance.choice(card.open())
        hands = [tuple(chance.choices(range(1, 7), k=rules.dice)) for _ in range(12)]
        hands += [(6,) * rules.dice] * (place.box.yahtzee and chance.random() < 0.6)
        card = card.write(place, max(card.would_score(place, hand) for hand in hands))
    return Seat(card, Turn(saved=chance.randrange(3) * rules.saves_rolls))


def check_reasons(rules, count):
    """How often each kind of reason was given, for so many mistakes."""
    chance, kinds = random.Random(rules.id), Counter()
    while kinds.total() < count:
        seat = some_seat(rules, chance)
        coach, plain = advice(seat), PlainTurn(seat)
        for _ in range(A_CARD):
            dice = tuple(sorted(chance.choices(range(1, 7), k=rules.dice)))
            position = Position.of(seat, dice, chance.randint(1, seat.rolls_allowed))
            best, *others = coach.options(position)
            if mistakes := [option for option in others if coach.is_mistake(option, best)]:
                made = chance.choice(mistakes[:8])
                reason = reasons.why(coach, position, made, best)
                kinds[reason and reason.kind] += 1
                if reason and reason.kind != "wins":
                    plain.check(position, made, best, reason)
    return kinds


if __name__ == "__main__":
    for name, preset in RULES.items():
        print(name, dict(check_reasons(preset, int(sys.argv[1])).most_common()), flush=True)
