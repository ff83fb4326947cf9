"""What the player who has the game's last box needs in it."""

from typing import Literal, NamedTuple

from yahtzee.game.card import Card
from yahtzee.game.game import Game
from yahtzee.rules.model import Place


class Need(NamedTuple):
    seat: int
    place: Place
    leaders: list[int]  # among the others
    # "won" and "lost" hold whatever is written. With "rare", no ordinary score wins.
    kind: Literal["won", "lost", "at_least", "at_most", "tie", "rare", "joker_ties"]
    points: int = 0  # the score that just wins, or with "tie" the one that ties
    tie: int | None = None  # an ordinary score that ties
    by_joker: bool = False  # a joker wins with a score that otherwise would not
    by_first_roll: bool = False


def need(game: Game) -> Need | None:
    """None unless one box is left in the whole game, and there is someone to beat."""
    if (seat := game.turn) is None or game.setup.abandoned:
        return None
    state, others = game.seats[seat], [each for each in game.setup.playing if each != seat]
    card = state.card
    is_last = card.filled == len(card.points) - 1
    if not (is_last and others and all(game.seats[each].card.full for each in others)):
        return None
    (place,) = card.open()
    target = max(game.seats[each].card.total for each in others)
    leaders = [each for each in others if game.seats[each].card.total == target]
    is_late = state.is_too_late(place, state.turn.rolls)
    plain, jokers = _margins(card, place, target, is_late)
    wins = [points for points, margin in plain.items() if margin > 0]
    ties = [points for points, margin in plain.items() if margin == 0]
    by_joker = any(margin > 0 and points not in wins for points, margin in jokers.items())
    dice, rolls = state.turn.dice, state.turn.rolls
    is_in_time = dice is None or (rolls == 1 and card.would_score(place, dice, rolls) > 0)
    by_first_roll = place.box.wins and is_in_time and len(plain) > 1
    found = Need(seat, place, leaders, "lost", 0, None, by_joker, by_first_roll)
    if len(wins) == len(plain) and all(margin > 0 for margin in jokers.values()):
        return found._replace(kind="won", by_joker=False, by_first_roll=False)
    # In the lower box of a spread, less is more.
    is_falling = card.rules.spread is not None and place.box.id == card.rules.spread[1]
    tie = (max if is_falling else min)(ties, default=None)
    if wins:
        points = max(wins) if is_falling else min(wins)
        return found._replace(kind="at_most" if is_falling else "at_least", points=points, tie=tie)
    if by_joker or by_first_roll:
        return found._replace(kind="rare", tie=tie)
    if tie is not None:
        return found._replace(kind="tie", points=0 if 0 in ties else tie)
    return found._replace(kind="joker_ties") if 0 in jokers.values() else found


def _margins(
    card: Card, place: Place, target: int, is_late: bool
) -> tuple[dict[int, int], dict[int, int]]:
    """How far ahead each score would end: ordinary ones, and those that a joker makes."""
    values = [points for points in card.values(place) if not (points and is_late)]
    jokers = [points for points in card.jokers_for(place) if points in values]
    return (
        {
            points: card.write(place, points).total - target
            for points in values
            if not (points and card.implied_joker(place, points))
        },
        {points: card.write(place, points, joker=True).total - target for points in jokers},
    )
