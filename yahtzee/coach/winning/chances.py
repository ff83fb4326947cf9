"""Each player's chance of winning. It is 0 or 1 only when no dice and no choice can change that."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil, inf, prod
from operator import mul, sub

from yahtzee.coach import endgame
from yahtzee.coach.turn import Position
from yahtzee.coach.winning.contest import EXACT_TURNS, WinSearch, contest, possible_gains, rivals_of
from yahtzee.coach.winning.forecast import Forecast, Runner, forecast
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.game.seat import Turn
from yahtzee.rules.model import Place

LEAST = 1e-12  # for whoever can still win
WORK = 3000  # totals compared, of all players together. A larger table takes wider steps.


def chances(game: Game) -> list[float]:
    """By seat, from the cards alone."""
    playing = game.setup.playing
    if game.finished:
        found = dict.fromkeys(game.winners, 1 / len(game.winners))
    else:
        runners = tuple(Runner.of(game, seat) for seat in playing)
        found = dict(zip(playing, among(runners), strict=True))
    return [found.get(seat, 0.0) for seat in range(len(game.seats))]


def with_dice(game: Game, seat: int) -> list[float]:
    """The same, if this seat makes the most of its dice and of what it has announced."""
    found, state = chances(game), game.seats[seat]
    coach = contest(state, rivals_of(game, seat))
    if coach is None or found[seat] in (0, 1) or not (state.turn.dice or state.turn.announced):
        return found
    if state.turn.dice:
        own = coach.options(Position.of(state, state.turn.dice, state.turn.rolls))[0].chance
    else:
        own = coach.search.average(state.turn)
    rest = sum(chance for each, chance in enumerate(found) if each != seat)
    return [own if each == seat else (1 - own) * chance / rest for each, chance in enumerate(found)]


@lru_cache(maxsize=256)
def among(runners: tuple[Runner, ...]) -> list[float]:
    """While none of them has won outright."""
    lead = max(runner.card.total for runner in runners)
    can_win = [_most(runner.card) >= lead for runner in runners]
    playing = [at for at, runner in enumerate(runners) if runner.turns]
    if len(playing) == 1 < len(runners) and runners[playing[0]].turns <= EXACT_TURNS:
        shares = _with_one_left(runners, playing[0])
    else:
        shares = _shares([forecast(runner) for runner in runners])
    kept = [max(share, LEAST) * can for share, can in zip(shares, can_win, strict=True)]
    whole = sum(kept)
    return [share / whole for share in kept]


def _with_one_left(runners: tuple[Runner, ...], last: int) -> list[float]:
    runner, rivals = runners[last], runners[:last] + runners[last + 1 :]
    own = WinSearch(runner, rivals).average(Turn(saved=runner.saved))
    lead = max(rival.card.total for rival in rivals)
    leads = [rival.card.total == lead for rival in rivals]
    shares = [(1 - own) * is_leader / sum(leads) for is_leader in leads]
    return [*shares[:last], own, *shares[last:]]


def _shares(forecasts: Sequence[Forecast]) -> list[float]:
    """The chance that the highest total is a certain one goes to those likely to end there."""
    first, last = max(own.first for own in forecasts), max(own.last for own in forecasts)
    step = ceil(len(forecasts) * (last - first + 1) / WORK)
    totals = range(first, last + step, step)
    rows = [[own.up_to(first - 1), *own.over(totals)] for own in forecasts]
    highest = list(map(prod, zip(*rows, strict=True)))
    # Among two this is exact, with a tie as half.
    claims = [[(b - a) / (b + a + LEAST) for a, b in pairwise(row)] for row in rows]
    all_claims = map(sum, zip(*claims, strict=True))
    rises = map(sub, highest[1:], highest)
    prizes = [rise / each if each else 0 for rise, each in zip(rises, all_claims, strict=True)]
    return [sum(map(mul, own, prizes)) for own in claims]


@lru_cache(maxsize=512)
def _most(card: Card) -> float:
    """No way of playing on ends higher."""
    rules = card.rules
    empty = [place for column in rules.columns for place in card.empty(column)]
    if any(place.box.wins for place in empty):
        return inf
    if len(empty) == 1:
        return card.total + possible_gains(endgame.Alike.of(card))[-1]

    def best(place: Place) -> int:
        is_low = rules.spread is not None and place.box.id == rules.spread.low
        return place.box.values[1 if is_low else -1]

    points = tuple(best(p) if p in empty else card[p] for p in rules.places)
    jokers = card.jokers | {place.index for place in empty if rules.joker}
    return replace(card, points=points, jokers=jokers).total
