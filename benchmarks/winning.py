"""How often playing to win beats best play for points, and whether the shown chances come true."""

import random
from collections import defaultdict
from itertools import count
from statistics import fmean

from benchmarks.strength import Mean, choices
from benchmarks.support import report
from yahtzee import Game, rules
from yahtzee.coach import computer
from yahtzee.coach.advice import advice
from yahtzee.coach.turn import Fill, Position
from yahtzee.coach.winning.chances import among
from yahtzee.coach.winning.contest import WinSearch, contest, rivals_of
from yahtzee.coach.winning.forecast import Runner
from yahtzee.game.card import Card
from yahtzee.moves import Announce
from yahtzee.rules.model import Rules

FIRST, SECOND = 0, 1
DUELS = {"yatzy": 3250, "official": 500, "advanced": 120}
TARGET, MOST_ERROR = 51.2, 0.1
SOLO_GAMES = {"official": 2400, "yatzy": 2400, "advanced": 240}
TABLES, MOMENTS = 8000, 3  # paired from them, and how often each is looked at
MOST_OFF = 4


class Duel:
    """The first seat plays for points and the second to win.

    `luck` is what the dice added to the second's chance. Each part of it averages 0, however good
    the estimates are, so taking it off the result leaves the mean true and removes most noise.
    """

    def __init__(self, card: Rules, seed: int) -> None:
        self.game, self.luck = Game.new(card, ["Ada", "Bledar"]), 0.0
        self._seeds = (f"duel {seed} {number}" for number in count())
        while not self.game.finished:
            self._turn_for_points()
            self._turn_to_win()

    @property
    def result(self) -> float:
        return 100 * ((SECOND in self.game.winners) / len(self.game.winners) - self.luck)

    def _turn_for_points(self) -> None:
        seat, rival = self.game.seats[FIRST], Runner.of(self.game, SECOND)
        coach, search = advice(seat), WinSearch(Runner.of(self.game, FIRST), (rival,))

        def seconds_chance(card: Card, saved: int) -> float:
            if card.full:
                return among((Runner(card), rival))[SECOND]
            return 1 - search.worth_of(card, saved)(0)

        after = coach.cards_after(coach.endings_from_start(seat.turn))
        self.game = self.game.play(self.game.roll(FIRST, seed=next(self._seeds)))
        while dice := (seat := self.game.seats[FIRST]).turn.dice:
            best = coach.options(Position.of(seat, dice, seat.turn.rolls))[0]
            self.game = self.game.play(computer.as_move(self.game, FIRST, best, next(self._seeds)))
        average = sum(chance * seconds_chance(*each) for each, chance in after.items())
        self.luck += seconds_chance(seat.card, seat.turn.saved) - average

    def _turn_to_win(self) -> None:
        coach = contest(self.game.seats[SECOND], rivals_of(self.game, SECOND))
        assert coach
        before = coach.search.average(self.game.seats[SECOND].turn)
        while True:
            move = computer.move(self.game, SECOND, "perfect", next(self._seeds))
            seat, self.game = self.game.seats[SECOND], self.game.play(move)
            after = self.game.seats[SECOND]
            if isinstance(move, Announce):
                continue
            if after.turn.dice is None:
                return
            if seat.turn.dice:
                position = Position.of(seat, seat.turn.dice, seat.turn.rolls)
                before = coach.search.hold(position, after.turn.held).expected
            position = Position.of(after, after.turn.dice, after.turn.rolls)
            self.luck += coach.search.options(position)[0].expected - before


def duels(name: str) -> None:
    card = rules.RULES[name]
    mean = Mean.of([Duel(card, seed).result for seed in range(DUELS[name])])
    what = f"{card.name}, second to play, against best play for points"
    figures = f"{mean.value:.2f}% ± {mean.error:.2f} in {DUELS[name]} games"
    if name != "yatzy":
        return report.note(what, figures)
    holds = mean.value + 2 * mean.error >= TARGET and mean.error <= MOST_ERROR
    return report.line(what, f"{figures} (target {TARGET}%)", holds)


def solo_cards(card: Rules, seed: int) -> list[Card]:
    """Before the first turn and after each."""
    cards = [Card.blank(card)]
    for seat, position, _, option in choices(card, seed):
        if isinstance(option, Fill):
            joker = seat.card.is_joker(position.dice)
            cards.append(seat.card.write(option.place, option.points, joker=joker))
    return cards


def calibration(games: list[list[Card]], players: int) -> None:
    chance, bands = random.Random(players), defaultdict[int, list[tuple[float, float]]](list)
    for _ in range(TABLES):
        table = chance.sample(games, players)
        totals = [cards[-1].total for cards in table]
        won = [(total == max(totals)) / totals.count(max(totals)) for total in totals]
        for scores in chance.sample(range(1, players * (len(table[0]) - 1)), MOMENTS):
            turn, ahead = divmod(scores, players)
            shown = among(tuple(Runner(own[turn + (at < ahead)]) for at, own in enumerate(table)))
            for each in zip(shown, won, strict=True):
                bands[min(int(10 * each[0]), 9)].append(each)
    off = [100 * fmean(won - shown for shown, won in bands[band]) for band in sorted(bands)]
    what = f"{games[0][0].rules.name} with {players} players, the worst band"
    by_band = " ".join(f"{each:+.1f}" for each in off)
    report.amount(what, max(map(abs, off)), MOST_OFF, "points", f"won less shown: {by_band}")


def shown_chances(name: str) -> None:
    games = [solo_cards(rules.RULES[name], seed) for seed in range(SOLO_GAMES[name])]
    for players in (2, 4):
        calibration(games, players)


def run() -> None:
    for name in DUELS:
        duels(name)
        shown_chances(name)
