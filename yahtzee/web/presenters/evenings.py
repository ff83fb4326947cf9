"""An evening in words."""

from yahtzee.game import Game
from yahtzee.scorebook.evenings import EveningSheet
from yahtzee.store import evenings
from yahtzee.web.context import context, device, profile
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters.game.results import Ranked


def sheet(game: Game) -> EveningSheet:
    return evenings.sheet(context().store, game, device(), profile().aliases)


def title(game: Game) -> str:
    """What a screen calls a game: its place in a planned evening, or else its card."""
    evening = game.setup.evening
    if evening.games:
        return gettext("Game %(number)s of %(count)s", number=evening.number, count=evening.games)
    return gettext(game.rules.name)


def next_game(game: Game) -> str:
    evening = game.setup.evening
    if evening.number < evening.games:
        return gettext("Game %(number)s", number=evening.number + 1)
    return gettext("Rematch")


def verdict(evening: EveningSheet) -> str:
    """Empty until a planned evening is over."""
    names = [winner.name for winner in evening.winners]
    if not names:
        return ""
    return ngettext(
        "%(names)s wins the evening",
        "%(names)s share the evening",
        len(names),
        names=", ".join(names),
    )


def ranking(evening: EveningSheet) -> list[Ranked]:
    has_rivals = len(evening.people) > 1
    return [
        Ranked(
            each.name,
            each.total,
            has_rivals and each in evening.leaders,
            ngettext("%(num)s win", "%(num)s wins", each.wins) if has_rivals and each.wins else "",
        )
        for each in evening.ranking
    ]
