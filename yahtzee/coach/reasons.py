"""Why one choice scores more than another: a claim with figures, from how each ends the turn.

A claim is made only if it accounts for more than half of the difference.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from yahtzee.coach.odds import upper_dice
from yahtzee.coach.turn import Fill, Hold, Option, Position, TurnSearch, wins
from yahtzee.coach.values.columns import column_states, links
from yahtzee.game.card import Card
from yahtzee.rules.model import Place

# The least difference that shows in a rounded chance, and in rounded points.
LIKELIER, MORE = 0.015, 0.1
MOSTLY = 0.5  # how much more often one choice must use a box, for the other to save it


class Reason(NamedTuple):
    """What `better` and `worse` measure, for the two choices, depends on the kind.

    wins       Nothing: a first roll ends the game.
    chance     The chance of winning.
    joker      The chance of a joker's extra points in this turn.
    bonus      The chance of earning a bonus in this turn.
    odds       The chance that the dice end as `place` wants them.
    par        What the turn writes in the upper boxes, beyond the usual count of their faces.
    points     What the turn adds to the total.
    saves_roll The points to come, with the rolls that `better` saves and with one fewer.
    saves_box  The points to come. `place` is what the worse choice uses up.
    """

    kind: Literal[
        "wins", "chance", "joker", "bonus", "odds", "par", "points", "saves_roll", "saves_box"
    ]
    better: float = 0
    worse: float = 0
    place: Place | None = None
    is_exact: bool = True  # false where a chance of winning is an estimate


class Figure(NamedTuple):
    """An average to show, and the points that stand behind it."""

    shown: float = 0
    points: float = 0


class Prospects:
    """The averages of a choice, by the end of the turn."""

    def __init__(self, search: TurnSearch, position: Position, option: Option) -> None:
        self._search, self._position, card = search, position, position.card
        self.endings = search.endings(position, option)
        self.used, self.paid = defaultdict[Place, float](float), defaultdict[Place, float](float)
        written = defaultdict[tuple[Place, int, int], float](float)
        for chance, _, place, points, left in self.endings:
            self.used[place] += chance
            self.paid[place] += chance * points * place.column.multiplier
            written[place, points, left * card.rules.saves_rolls] += chance
        cards = [(after, p) for (after, _), p in search.cards_after(self.endings).items()]
        self.gain = sum(chance * (after.total - card.total) for after, chance in cards)
        self.to_come = option.expected - card.total - self.gain
        self.joker = _any([(chance, after.extra - card.extra) for after, chance in cards])
        self.bonus = _any([(chance, _new_bonus(card, after)) for after, chance in cards])
        pars = [(chance, self._beyond_par(*box)) for box, chance in written.items()]
        self.par = Figure(*(sum(p * each[part] for p, each in pars) for part in (0, 1)))

    def _beyond_par(self, place: Place, points: int, saved: int) -> Figure:
        """With what these points are worth to an open bonus, beside their own value."""
        card, rules = self._position.card, self._position.card.rules
        is_linked = place.index % len(rules.boxes) in links(rules).rows
        state = column_states(card)[rules.columns.index(place.column)]
        if not (place.box.face and state.missing):
            return Figure()
        par, plain = (
            upper_dice(rules) * place.box.face,
            self._position._replace(dice=(), left=saved),
        )
        own, usual = (self._search.fill(plain, place, each).expected for each in (points, par))
        worth = own - usual - (points - par) * place.column.multiplier
        return Figure(points - par, 0 if is_linked else worth)

    def odds(self, place: Place) -> Figure:
        made = sum(each.chance for each in self.endings if place.box.score(each.dice))
        return Figure(made, self.paid[place])


def _any(extras: list[tuple[float, int]]) -> Figure:
    return Figure(sum(p for p, extra in extras if extra), sum(p * extra for p, extra in extras))


def _new_bonus(card: Card, after: Card) -> int:
    columns = (column for column in card.rules.columns if not card.sums(column).bonus)
    return sum(after.sums(column).bonus * column.multiplier for column in columns)


def why(search: TurnSearch, position: Position, made: Option, best: Option) -> Reason | None:
    """None where no one thing accounts for most of it."""
    if wins(best):
        return Reason("wins")
    half = (best.expected - made.expected) / 2
    claims = _claims(search, position, made, best)
    return next((claim for claim, points in claims if points > half), None)


def _claims(
    search: TurnSearch, position: Position, made: Option, best: Option
) -> Iterator[tuple[Reason, float]]:
    """Each with the points that it accounts for, the most telling first."""
    better, worse = Prospects(search, position, best), Prospects(search, position, made)

    def compared(
        claim: Reason, ours: Figure, theirs: Figure, least: float
    ) -> Iterator[tuple[Reason, float]]:
        if ours.shown - theirs.shown >= least:
            yield claim._replace(better=ours.shown, worse=theirs.shown), ours.points - theirs.points

    yield from compared(Reason("joker"), better.joker, worse.joker, LIKELIER)
    yield from compared(Reason("bonus"), better.bonus, worse.bonus, LIKELIER)
    aim = max(better.paid, key=lambda place: better.paid[place] - worse.paid[place])
    gains_now = better.gain - worse.gain > (best.expected - made.expected) / 2
    if isinstance(best, Hold) and gains_now and not aim.box.face:
        yield from compared(Reason("odds", place=aim), better.odds(aim), worse.odds(aim), LIKELIER)
    ours, theirs = (Figure(each.gain, each.gain) for each in (better, worse))
    yield from compared(Reason("points"), ours, theirs, MORE)
    yield from compared(Reason("par"), better.par, worse.par, MORE)
    if position.card.rules.saves_rolls and isinstance(best, Fill) and isinstance(made, Hold):
        fewer = search.fill(position._replace(left=position.left - 1), best.place, best.points)
        roll = best.expected - fewer.expected
        ours, theirs = Figure(better.to_come, roll), Figure(better.to_come - roll)
        yield from compared(Reason("saves_roll"), ours, theirs, MORE)
    spared = max(worse.used, key=lambda place: worse.used[place] - better.used[place])
    if worse.used[spared] - better.used[spared] > MOSTLY:
        ours, theirs = (Figure(e.to_come, e.to_come - e.par.points) for e in (better, worse))
        yield from compared(Reason("saves_box", place=spared), ours, theirs, MORE)
