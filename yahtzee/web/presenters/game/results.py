"""What a finished game shows beside its totals."""

from typing import NamedTuple

from yahtzee.game import Game, replay
from yahtzee.moves import Roll, Score
from yahtzee.web.context import history
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters import chart


class Ranked(NamedTuple):
    """A row of a shared picture."""

    name: str
    points: int
    won: bool
    note: str


def ranking(game: Game) -> list[Ranked]:
    setup, winners = game.setup, game.winners if len(game.setup.order) > 1 else []
    notes = dict.fromkeys(setup.left, gettext("has left"))
    return [
        Ranked(setup.names[seat], game.seats[seat].card.total, seat in winners, notes.get(seat, ""))
        for seat in game.ranking
        if not game.sat_out(seat)
    ]


def race(game: Game) -> chart.Chart:
    seats = game.ranking[: chart.SERIES]
    series = [chart.Series(game.setup.names[seat], replay.race(game, seat)) for seat in seats]
    return chart.Chart(series, range(len(game.rules.places) + 1))


def can_be_reviewed(game: Game) -> bool:
    """The coach can judge only turns whose dice are known."""
    return game.rules.has_coach and any(
        isinstance(move, Roll) or (isinstance(move, Score) and move.dice) for move in game.moves
    )


def against_own_best(game: Game) -> list[str]:
    """A solo game beside that player's other games with the same rules."""
    stats, [seat] = history().stats, game.setup.order
    tally = stats.tallies.get(stats.person(game.setup.names[seat]), {}).get(
        stats.rules.key(game.rules)
    )
    others = [score.total for score in tally.scores if score.game != game.id] if tally else []
    if not others:
        return []
    best, total = max(others), game.seats[seat].card.total
    if total > best:
        return [gettext("A new personal best. It was %(best)s.", best=best)]
    return [gettext("Personal best: %(best)s", best=best)]


def honours(game: Game) -> list[str]:
    stats, rules = history().stats, history().rules.key(game.rules)
    earned = [gettext("New record")] if stats.is_record(rules, game.id) else []
    if len(game.setup.order) == 1:
        return earned + against_own_best(game)
    streak = min(stats.streak_ending(rules, game.id, game.setup.names[s]) for s in game.winners)
    if streak > 1:
        earned.append(ngettext("%(num)s win in a row", "%(num)s wins in a row", streak))
    return earned
