"""What a finished game shows beside its totals."""

from yahtzee.game import Game, replay
from yahtzee.web.context import history
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters import chart


def race(game: Game) -> chart.Chart:
    seats = game.ranking[: chart.SERIES]
    series = [chart.Series(game.setup.names[seat], replay.race(game, seat)) for seat in seats]
    return chart.Chart(series, range(len(game.rules.places) + 1))


def honours(game: Game) -> list[str]:
    stats, rules = history().stats, game.rules.id
    earned = [gettext("New record")] if stats.is_record(rules, game.id) else []
    streak = min(stats.streak_ending(rules, game.id, game.setup.names[s]) for s in game.winners)
    if streak > 1:
        earned.append(ngettext("%(num)s win in a row", "%(num)s wins in a row", streak))
    return earned
