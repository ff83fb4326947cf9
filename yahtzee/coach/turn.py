"""The exact search of one turn, over some value for each card that the turn can leave."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from yahtzee.coach.holds import lattice
from yahtzee.coach.values.columns import links
from yahtzee.dice import Hand
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat, Turn
from yahtzee.rules.box import Box
from yahtzee.rules.model import Place

# The points still to come for a card, with so many rolls saved.
Values = Callable[[Card, int], float]

MOST_ROLLS_LEFT = 40  # more saved rolls change next to nothing, and each takes time


class Position(NamedTuple):
    """A player with dice on the table, about to choose."""

    card: Card
    dice: Hand
    rolls: int  # so far in this turn, or 0 if nobody said
    left: int  # to roll now, or to save where the card saves them
    announced: Place | None = None
    may_roll: bool = True

    @classmethod
    def of(cls, seat: Seat, dice: Hand, rolls: int) -> "Position":
        left = min(max(seat.rolls_allowed - rolls, 0), MOST_ROLLS_LEFT)
        return cls(seat.card, dice, rolls, left, seat.turn.announced)

    @property
    def can_roll(self) -> bool:
        return self.may_roll and self.left > 0

    @property
    def announceable(self) -> list[Place]:
        seat = Seat(self.card, Turn(rolls=self.rolls, announced=self.announced))
        return seat.announceable() if self.can_roll else []


class Hold(NamedTuple):
    expected: float
    held: tuple[int, ...]  # positions
    announce: Place | None = None  # before rolling


class Fill(NamedTuple):
    expected: float
    place: Place
    points: int
    extra: int = 0  # a joker's
    scratches: bool = False  # the move must say 0, since the dice alone would not
    wins: bool = False


Option = Hold | Fill


class TurnSearch:
    """For one card's next turn. It pauses for other requests, so keep it out of transactions."""

    def __init__(self, card: Card, to_come: Values) -> None:
        self.card, self._to_come = card, to_come
        self._lattice = lattice(card.rules.dice)
        self._worths: dict[int, dict[Place, dict[int, float]]] = {}
        self._holds: dict[tuple[int, Place | None], Sequence[float]] = {}
        self._latest: tuple[Position, list[Option]] | None = None

    # Writing in a box

    def _after(self, place: Place, points: int, left: int, joker: bool = False) -> float:
        card = self.card.write(place, points, joker=joker)
        if card.full:
            return card.total
        return card.total + self._to_come(card, left if card.rules.saves_rolls else 0)

    def _by_points(self, place: Place, left: int) -> dict[int, float]:
        rules, box, scratch = self.card.rules, place.box, self._after(place, 0, left)
        allowed = self.card.values(place)[1:]
        if box.face or place.index % len(rules.boxes) in links(rules).rows:
            worth = {points: self._after(place, points, left) for points in allowed}
        else:  # nothing that is to come depends on this box's points
            worth = {points: scratch + points * place.column.multiplier for points in allowed}
        return {points: worth.get(points, scratch) for points in box.values}

    def _worth(self, left: int) -> dict[Place, dict[int, float]]:
        """The expected total, by each open box and the points that the dice offer there."""
        saved = left if self.card.rules.saves_rolls else 0
        if saved not in self._worths:
            self._worths[saved] = {p: self._by_points(p, saved) for p in self.card.open()}
        return self._worths[saved]

    def _worth_within(self, left: int, only: Place | None) -> dict[Place, dict[int, float]]:
        worth = self._worth(left)
        # A box that was announced can have closed since, if one before it was erased.
        return {only: worth.get(only) or self._by_points(only, left)} if only else worth

    def fill(self, position: Position, place: Place, points: int, scratches: bool = False) -> Fill:
        wins = place.box.wins and position.rolls == 1 and points > 0
        if self.card.is_joker(position.dice):
            expected = self._after(place, points, position.left, joker=True)
            return Fill(expected, place, points, self.card.joker_extra(place), scratches, wins)
        worth = self._worth_within(position.left, place)[place]
        return Fill(worth[points], place, points, 0, scratches, wins)

    def fills(self, position: Position) -> list[Fill]:
        """Every box that is open. A scratch in place of points is listed only where it gains."""
        seat, found = Seat(self.card, Turn(rolls=position.rolls, announced=position.announced)), []
        for place, offer in seat.offers(position.dice).items():
            found.append(self.fill(position, place, offer.points, offer.scratch_only))
            if offer.points:
                scratch = self.fill(position, place, 0, scratches=True)
                found += [scratch] if scratch.expected > found[-1].expected else []
        return found

    def _stopping(self, left: int, announced: Place | None, first: bool = False) -> list[float]:
        """What each hand is worth in its best box."""
        worth, hands = self._worth_within(left, announced), self._lattice.hands
        by_box: dict[Box, dict[int, float]] = {}
        for place, own in worth.items():
            if first or announced or not place.column.takes:
                other = by_box.get(place.box)
                by_box[place.box] = {p: max(own[p], other[p]) for p in own} if other else own
        scratch = [max(own[0] for own in worth.values())] * len(hands)
        roll = 1 if first else self._later_roll(left)
        boxes = (map(own.__getitem__, box.scores_on(roll)) for box, own in by_box.items())
        best = list(map(max, zip(scratch, *boxes, strict=True)))
        for joker in self.card.joker_hands:
            fills = self.fills(Position(self.card, joker, 0, left))
            best[self._lattice.index(joker)] = max(fill.expected for fill in fills)
        return best

    # Rolling on

    def _later_roll(self, left: int) -> int:
        """Which roll leaves so many. Where rolls are saved, all but the first score alike."""
        return max(Seat(self.card).rolls_allowed - left, 2)

    def _worth_of_holds(self, left: int, announced: Place | None) -> Sequence[float]:
        """By each hold's index in the lattice, with so many rolls left before it is rolled."""
        if (left, announced) not in self._holds:
            hands = self._stopping(left - 1, announced)
            if left > 1:
                hands = self._lattice.chosen(hands, self._worth_of_holds(left - 1, announced))
            self._holds[left, announced] = array("d", self._lattice.rolled(hands))
        return self._holds[left, announced]

    def hold(self, position: Position, held: Sequence[int], announce: Place | None = None) -> Hold:
        worth = self._worth_of_holds(position.left, announce or position.announced)
        at = self._lattice.index([position.dice[each] for each in held])
        return Hold(worth[at], tuple(held), announce)

    def options(self, position: Position) -> list[Option]:
        """Best first. Of equals, a box comes before a hold, and more points before fewer."""
        latest = self._latest  # a page asks about one position several times
        if latest is None or latest[0] != position:
            latest = self._latest = position, self._options(position)
        return latest[1]

    def _options(self, position: Position) -> list[Option]:
        options: list[Option] = [*sorted(self.fills(position), key=lambda fill: -fill.points)]
        choices = self._lattice.choices(position.dice)
        for announce in [None, *position.announceable] if position.can_roll else []:
            worth = self._worth_of_holds(position.left, announce or position.announced)
            options += [Hold(worth[at], held, announce) for at, held in choices.items()]
        return sorted(options, key=lambda option: (not wins(option), -round(option.expected, 9)))

    def average(self, turn: Turn) -> float:
        """The expected total before the turn's first roll."""
        seat = Seat(self.card, turn)
        left = min(seat.rolls_allowed - 1, MOST_ROLLS_LEFT)
        hands = self._stopping(left, turn.announced, first=True)
        if left:
            plans = (self._worth_of_holds(left, p) for p in (turn.announced, *seat.announceable()))
            hands = self._lattice.chosen(hands, list(map(max, zip(*plans, strict=True))))
        return self._lattice.rolled(hands)[-1]

    def endings(self, position: Position, option: Option) -> dict[tuple[Place, int], float]:
        """The chance of each box and its points, if the turn goes on from here at its best."""
        if isinstance(option, Fill):
            return {(option.place, option.points): 1.0}
        holds, announced = self._lattice, option.announce or position.announced
        held = {holds.index([position.dice[at] for at in option.held]): 1.0}
        found: dict[tuple[Place, int], float] = defaultdict(float)
        for left in range(position.left - 1, -1, -1):
            chances, held = holds.reached(held), defaultdict(float)
            if left:
                stopping = self._stopping(left, announced)
                worth = self._worth_of_holds(left, announced)
                for at in list(chances):
                    best = max(holds.within[at], key=worth.__getitem__)
                    if worth[best] > stopping[at]:
                        held[best] += chances.pop(at)
            hands = [holds.hands[at] for at in chances]
            for box, chance in zip(
                self._best_boxes(hands, left, announced), chances.values(), strict=True
            ):
                found[box] += chance
        return found

    def _best_boxes(
        self, hands: list[Hand], left: int, announced: Place | None
    ) -> Iterator[tuple[Place, int]]:
        """Where each hand is written after a later roll, and for how many points."""
        card, worth = self.card, self._worth_within(left, announced)
        places, jokers, roll = list(worth), card.joker_hands, self._later_roll(left)
        scores = [
            [place.box.score(dice, roll) for dice in hands]
            if announced or not place.column.takes
            else [0] * len(hands)
            for place in places
        ]
        by_place = [
            list(map(worth[p].__getitem__, own)) for p, own in zip(places, scores, strict=True)
        ]
        for at, offers in enumerate(zip(*by_place, strict=True)):
            if hands[at] in jokers:
                fill = max(
                    self.fills(Position(card, hands[at], 0, left)), key=attrgetter("expected")
                )
                yield fill.place, fill.points
            else:
                best = offers.index(max(offers))
                place, points = places[best], scores[best][at]
                if points and place.box.partners:
                    points = card.would_score(place, hands[at], roll)
                yield place, points


def wins(option: Option) -> bool:
    return isinstance(option, Fill) and option.wins
