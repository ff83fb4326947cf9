"""The exact search of one turn, over some value for each card that the turn can leave."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import add, attrgetter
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
NOISE = 1e-9  # of floating point, which differs between a server and a phone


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
    chance: float = 0.0  # of winning, where that is the aim


class Fill(NamedTuple):
    expected: float
    place: Place
    points: int
    extra: int = 0  # a joker's
    scratches: bool = False  # the move must say 0, since the dice alone would not
    wins: bool = False
    chance: float = 0.0


Option = Hold | Fill


class Ending(NamedTuple):
    """One way in which a turn can end."""

    chance: float
    dice: Hand
    place: Place
    points: int
    left: int  # rolls


class TurnSearch:
    """For one card's next turn. It goes for points, unless `worth_of` says otherwise."""

    outright: float | None = None  # what a first roll that wins is worth, if not its points

    def __init__(self, card: Card, to_come: Values) -> None:
        self.card, self.to_come = card, to_come
        self._lattice = lattice(card.rules.dice)
        self._worths: dict[int, dict[Place, dict[int, float]]] = {}
        self._holds: dict[tuple[int, Place | None], Sequence[float]] = {}
        self._jokers: dict[tuple[Hand, int], Fill] = {}
        self._latest: tuple[Position, list[Option]] | None = None

    # Writing in a box

    def worth_of(self, card: Card, saved: int) -> Callable[[int], float]:
        """What a card that the turn leaves is worth, by the points that are added to it."""
        return partial(add, card.total + (0 if card.full else self.to_come(card, saved)))

    def _after(
        self, place: Place, points: int, left: int, joker: bool = False
    ) -> Callable[[int], float]:
        card = self.card.write(place, points, joker=joker)
        return self.worth_of(card, left if card.rules.saves_rolls else 0)

    def _by_points(self, place: Place, left: int) -> dict[int, float]:
        rules, box, after_scratch = self.card.rules, place.box, self._after(place, 0, left)
        allowed, scratch = self.card.values(place)[1:], after_scratch(0)
        if box.face or place.index % len(rules.boxes) in links(rules).rows:
            worth = {points: self._after(place, points, left)(0) for points in allowed}
        else:  # nothing that is to come depends on this box's points
            worth = {points: after_scratch(points * place.column.multiplier) for points in allowed}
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
        if wins and self.outright is not None:
            return Fill(self.outright, place, points, 0, scratches, wins)
        if self.card.is_joker(position.dice):
            expected = self._after(place, points, position.left, joker=True)(0)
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
                found += [scratch] if scratch.expected > found[-1].expected + NOISE else []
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
            best[self._lattice.index(joker)] = self._best_joker(joker, left).expected
        if first and self.outright is not None:
            for box in (box for box in by_box if box.wins):
                scores = zip(box.scores_on(1), best, strict=True)
                best = [self.outright if points else other for points, other in scores]
        return best

    def _best_joker(self, dice: Hand, left: int) -> Fill:
        key = dice, left if self.card.rules.saves_rolls else 0
        if key not in self._jokers:
            fills = self.fills(Position(self.card, dice, 0, left))
            self._jokers[key] = max(fills, key=attrgetter("expected"))
        return self._jokers[key]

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

    def valued(self, position: Position, option: Option) -> Option:
        """Another search's option, as this one sees it."""
        if isinstance(option, Fill):
            return self.fill(position, option.place, option.points, option.scratches)
        return self.hold(position, option.held, option.announce)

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

    # How the turn ends, if it is played at its best

    def endings(self, position: Position, option: Option) -> list[Ending]:
        if isinstance(option, Fill):
            return [Ending(1, position.dice, option.place, option.points, position.left)]
        held = {self._lattice.index([position.dice[at] for at in option.held]): 1.0}
        return list(self._endings(held, position.left - 1, [option.announce or position.announced]))

    def endings_from_start(self, turn: Turn) -> list[Ending]:
        seat, held = Seat(self.card, turn), {self._lattice.index(()): 1.0}
        left = min(seat.rolls_allowed - 1, MOST_ROLLS_LEFT)
        return list(self._endings(held, left, [turn.announced, *seat.announceable()], first=True))

    def _endings(
        self, held: Mapping[int, float], left: int, plans: list[Place | None], first: bool = False
    ) -> Iterator[Ending]:
        """Rolling these holds leaves so many. `plans` are what is announced, and what may be."""
        chances, within = self._lattice.reached(held), self._lattice.within
        onward: dict[Place | None, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        if left:
            stopping = self._stopping(left, plans[0], first)
            # Rounded, so that every phone takes the same one of equal holds.
            worths = [(p, [round(w, 9) for w in self._worth_of_holds(left, p)]) for p in plans]
            for at in list(chances):
                best, choice = stopping[at], None
                for plan, worth in worths:
                    hold = max(within[at], key=worth.__getitem__)
                    if worth[hold] > best + NOISE:
                        best, choice = worth[hold], (plan, hold)
                if choice:
                    onward[choice[0]][choice[1]] += chances.pop(at)
        yield from self._written(chances, left, plans[0], first)
        for plan, holds in onward.items():
            yield from self._endings(holds, left - 1, [plan])

    def _written(
        self, chances: Mapping[int, float], left: int, announced: Place | None, first: bool
    ) -> Iterator[Ending]:
        """Each of these hands in its best box."""
        card, worth = self.card, self._worth_within(left, announced)
        places, jokers, roll = list(worth), card.joker_hands, 1 if first else self._later_roll(left)
        scores = [
            list(map(place.box.scores_on(roll).__getitem__, chances))
            if first or announced or not place.column.takes
            else [0] * len(chances)
            for place in places
        ]
        by_place = [map(worth[p].__getitem__, own) for p, own in zip(places, scores, strict=True)]
        scratched = max(places, key=lambda place: worth[place][0])
        for row, (at, *offers) in enumerate(zip(chances, *by_place, strict=True)):
            dice, best = self._lattice.hands[at], offers.index(max(offers))
            place, points = places[best], scores[best][row]
            if dice in jokers:
                place, points = self._best_joker(dice, left)[1:3]
            elif worth[scratched][0] > offers[best] + NOISE:
                place, points = scratched, 0
            elif points and place.box.partners:
                points = card.would_score(place, dice, roll)
            yield Ending(chances[at], dice, place, points, left)

    def cards_after(self, endings: list[Ending]) -> dict[tuple[Card, int], float]:
        """The chance of each card that these endings leave, with its saved rolls."""
        card, jokers = self.card, self.card.joker_hands
        chances: dict[tuple[Place, int, bool, int], float] = defaultdict(float)
        for chance, dice, place, points, left in endings:
            chances[place, points, dice in jokers, left * card.rules.saves_rolls] += chance
        return {
            (card.write(place, points, joker=joker), saved): chance
            for (place, points, joker, saved), chance in chances.items()
        }


def wins(option: Option) -> bool:
    return isinstance(option, Fill) and option.wins
