"""Why one choice beats another, found by comparing how each would end the turn."""

from collections import defaultdict
from typing import Literal, NamedTuple

from yahtzee.coach.turn import Fill, Option, Position, TurnSearch, wins
from yahtzee.coach.values import rough
from yahtzee.game.card import Card
from yahtzee.rules.model import Column, Place

CLEARLY_LIKELIER = 0.02
MAIN_SHARE = 0.75  # of the points gained, for one box to be named as their source


class Reason(NamedTuple):
    kind: Literal["wins", "bonus", "odds", "points", "saves_box", "saves_rolls", "spread", "later"]
    place: Place | None = None
    better: float = 0  # the figure that decides it, for the better choice
    worse: float = 0


class Prospects:
    """The averages of a choice, by the end of the turn."""

    def __init__(self, search: TurnSearch, position: Position, option: Option) -> None:
        card = position.card
        self.points = float(option.extra if isinstance(option, Fill) else 0)
        self.used, self.made, self.paid = (defaultdict[Place, float](float) for _ in range(3))
        self.bonus = 0.0
        bonuses = {column: _bonus_worth(card, column) for column in card.rules.columns}
        for (place, points), chance in search.endings(position, option).items():
            paid = 0 if _is_spread(card, place) else points * place.column.multiplier
            self.points += chance * paid
            self.used[place] += chance
            self.made[place] += chance * bool(points)
            self.paid[place] += chance * paid
            if place.box.face:
                after = _bonus_worth(card.write(place, points), place.column)
                self.bonus += chance * (after - bonuses[place.column])


def _is_spread(card: Card, place: Place) -> bool:
    return place.box.id in (card.rules.spread or ())[:2]


def _spread_can_score(card: Card, place: Place) -> bool:
    """With a 0 in one of its boxes, the others are only somewhere to put a bad hand."""
    boxes = (card.rules.place(box, place.column.id) for box in card.rules.spread or ())
    return _is_spread(card, place) and all(card[box] != 0 for box in boxes)


def _bonus_worth(card: Card, column: Column) -> float:
    return (card.sums(column).bonus + rough.bonus_to_come(card, column)) * column.multiplier


def _most_ahead(ours: dict[Place, float], theirs: dict[Place, float]) -> Place:
    return max((*ours, *theirs), key=lambda place: ours[place] - theirs[place])


def why(search: TurnSearch, position: Position, made: Option, best: Option) -> Reason:
    if wins(best):
        return Reason("wins")
    better, worse = Prospects(search, position, best), Prospects(search, position, made)
    cost, ahead = best.expected - made.expected, better.points - worse.points
    if better.bonus - worse.bonus > max(cost / 2, ahead):
        return Reason("bonus")
    aim, spared = _most_ahead(better.paid, worse.paid), _most_ahead(worse.used, better.used)
    is_likelier = better.made[aim] > worse.made[aim] + CLEARLY_LIKELIER
    is_main_gain = 0 < ahead * MAIN_SHARE <= better.paid[aim] - worse.paid[aim]
    if is_likelier and is_main_gain and not isinstance(best, Fill):
        return Reason("odds", aim, better.made[aim], worse.made[aim])
    if ahead > cost / 2:
        return Reason("points", None, better.points, worse.points)
    if position.card.rules.saves_rolls and isinstance(best, Fill) > isinstance(made, Fill):
        return Reason("saves_rolls", None, position.left)
    if _spread_can_score(position.card, max(better.used, key=better.used.__getitem__)):
        return Reason("spread")
    if worse.used[spared] > better.used[spared] + CLEARLY_LIKELIER:
        return Reason("saves_box", spared)
    return Reason("later")
