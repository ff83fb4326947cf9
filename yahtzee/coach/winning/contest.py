"""The search of a turn for the best chance of winning, where a shared win is shared out."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from math import erf, sqrt

from yahtzee.coach import endgame
from yahtzee.coach.advice import TIE, advice, source
from yahtzee.coach.turn import Option, Position, TurnSearch, wins
from yahtzee.coach.winning import risks
from yahtzee.coach.winning.forecast import Runner, best_of
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.game.seat import Seat, Turn
from yahtzee.rules.box import Box

EXACT_TURNS = 2
MATTERS = 0.01  # of a chance: a smaller difference is not worth a word
# Chances that agree in so many places are equal, and points decide between them.
EXACT_PLACES, ESTIMATED_PLACES = 9, 4
STEPS = 8  # the best rival's totals are grouped by this share of their chance and of their range


class _LastTurn(TurnSearch):
    """A last turn that must add more than so many points. Just so many are worth `tie`."""

    outright = 1.0

    def __init__(self, card: Card, gain: int, tie: float) -> None:
        super().__init__(card, endgame.to_come)
        self._mark, self._tie = card.total + gain, tie

    def worth_of(self, card: Card, saved: int) -> Callable[[int], float]:
        ahead = card.total - self._mark
        return lambda added: self._tie if ahead + added == 0 else float(ahead + added > 0)


@lru_cache(maxsize=256)
def possible_gains(alike: endgame.Alike) -> list[int]:
    """All that a last turn can add, rising."""
    card = alike.card
    [place] = card.open()
    plain = (card.write(place, points) for points in card.values(place))
    jokers = (card.write(place, points, joker=True) for points in card.jokers_for(place))
    scratched = [card.write(place, 0, joker=True)] if card.takes_jokers else []
    return sorted({after.total - card.total for after in (*plain, *jokers, *scratched)})


@lru_cache(maxsize=4096)
def _last_chance(alike: endgame.Alike, saved: int, gain: int, tie: float) -> float:
    return _LastTurn(alike.card, gain, tie).average(Turn(saved=saved))


class WinSearch(TurnSearch):
    """What its options call `expected` is their chance."""

    outright = 1.0

    def __init__(self, runner: Runner, rivals: tuple[Runner, ...]) -> None:
        super().__init__(runner.card, source(runner.card, runner.saved).to_come)
        self._best = best_of(rivals)
        have_finished = not any(rival.turns for rival in rivals)
        self.is_exact = have_finished and runner.turns <= EXACT_TURNS
        leaders = sum(rival.card.total == self._best.first for rival in rivals)
        self._tie = 1 / (1 + leaders) if have_finished else 0.5

    def _share(self, total: int) -> float:
        below = self._best.up_to(total - 1)
        return below + self._tie * (self._best.up_to(total) - below)

    @cached_property
    def _marks(self) -> list[tuple[float, float]]:
        """The best rival's total in a few steps: the chance of each, and its average."""
        first, at_most = self._best

        def step(at: int) -> tuple[int, int]:
            return int(STEPS * at_most[at] - TIE), STEPS * at // len(at_most)

        chances, marks = [b - a for a, b in pairwise([0, *at_most])], []
        for _, group in groupby(range(len(at_most)), step):
            own = list(group)
            if (chance := sum(chances[at] for at in own)) > 1e-9:
                marks.append((chance, first + sum(at * chances[at] for at in own) / chance))
        return marks

    def worth_of(self, card: Card, saved: int) -> Callable[[int], float]:
        if card.full:
            return lambda added: self._share(card.total + added)
        if self.is_exact:
            alike, behind = endgame.Alike.of(card), self._best.first - card.total
            return lambda added: self._exactly(alike, saved, behind - added)
        if card.filled == len(card.points) - 1:
            ends = [(card.total + gain, p) for gain, p in endgame.gains(card, saved).items()]
            return lambda added: sum(p * self._share(total + added) for total, p in ends)
        mean, (deviation, bells) = card.total + self.to_come(card, saved), risks.of(card)
        scale = 1 / (deviation * sqrt(2))
        leads = [
            (own * theirs / 2, (mean + middle - mark) * scale)
            for own, middle in bells
            for theirs, mark in self._marks
        ]
        return lambda added: 0.5 + sum([p * erf(lead + added * scale) for p, lead in leads])

    def _exactly(self, alike: endgame.Alike, saved: int, behind: int) -> float:
        """All deficits between two possible gains share one search."""
        gains = possible_gains(alike)
        if behind < 0:
            return 1.0
        gain = gains[bisect_right(gains, behind) - 1]
        return _last_chance(alike, saved, gain, self._tie if gain == behind else 0.0)


class Contest:
    """A seat's options, each with its points and its chance."""

    def __init__(self, runner: Runner, rivals: tuple[Runner, ...]) -> None:
        self.points = advice(Seat(runner.card, Turn(saved=runner.saved)))
        self.search = WinSearch(runner, rivals)
        self.is_exact = self.search.is_exact
        self.places = EXACT_PLACES if self.is_exact else ESTIMATED_PLACES

    def rated(self, position: Position, option: Option) -> Option:
        worth = self.search.valued(position, option).expected
        # A chance such as 1/32 lies on a half, where the last bit must not decide.
        return option._replace(chance=round(worth + 1e-13, self.places) + 0.0)

    def options(self, position: Position) -> list[Option]:
        """By their chance, and then by their points."""
        found = self.points.options(position)
        scratches = (
            self.points.valued(position, fill)
            for fill in self.search.fills(position)
            if fill.scratches
        )
        found = [*found, *(fill for fill in scratches if fill not in found)]
        rated = (self.rated(position, option) for option in found)
        return sorted(rated, key=lambda o: (not wins(o), -o.chance, -round(o.expected, 9)))

    def serves_the_win(self, position: Position, option: Option) -> bool:
        """Whether no choice has a better chance. Where none can change it, only points count."""
        options = self.options(position)
        best, made = options[0], self.rated(position, option)
        is_open = self.is_exact or 0.001 < best.chance < 0.999
        is_at_stake = is_open and options[-1].chance < best.chance
        is_as_good = is_at_stake or made.expected > best.expected - TIE
        return made.chance >= best.chance and is_as_good and wins(made) == wins(best)

    def needs(self, box: Box, position: Position, option: Option) -> bool:
        """Whether this last turn can win, and only with dice that would score in this box."""
        if not (self.is_exact and position.card.filled == len(position.card.points) - 1):
            return False
        winning = [
            dice
            for _, dice, place, points, _ in self.search.endings(position, option)
            if self.search.fill(position._replace(dice=dice, rolls=0), place, points).expected
        ]
        return bool(winning) and all(map(box.score, winning))


def rivals_of(game: Game, seat: int) -> tuple[Runner, ...]:
    return tuple(Runner.of(game, each) for each in game.setup.playing if each != seat)


def rivals_to_beat(game: Game, seat: int) -> tuple[Runner, ...]:
    """None in a planned evening that counts totals, which is played for points."""
    evening = game.setup.evening
    return () if evening.games > 1 and evening.counts == "total" else rivals_of(game, seat)


def contest(seat: Seat, rivals: tuple[Runner, ...]) -> Contest | None:
    """None with nobody to beat."""
    runner = Runner(seat.card, seat.turn.saved)
    return _contest(runner, rivals, id(seat.card.rules)) if rivals else None


@lru_cache(maxsize=16)
def _contest(runner: Runner, rivals: tuple[Runner, ...], _rules_object: int) -> Contest:
    return Contest(runner, rivals)
