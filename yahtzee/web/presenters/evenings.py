"""An evening in words."""

from flask import g

from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.scorebook.evenings import EveningSheet
from yahtzee.store import evenings
from yahtzee.web.context import context, device, games, history, playing, profile
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters import badges
from yahtzee.web.presenters.picture import Ranked


def latest(game: Game) -> Game:
    """Any game of an evening leads to the evening as it now stands."""
    found: dict[str, Game] = g.setdefault("latest_games", {})
    if game.id not in found:
        found[game.id] = evenings.latest(games(), game, device(), history().newest_first(playing()))
    return found[game.id]


def tonight(game: Game) -> EveningSheet | None:
    """For a game's own screens. None if the game stands alone."""
    last = latest(game) if game.finished else game
    return sheet(last) if last.setup.evening.is_shown else None


def is_looking_back(game: Game) -> bool:
    """Whether this is an earlier game of an evening whose last game has been played."""
    last = latest(game)
    is_over = last.setup.evening.is_last_game and summary.state_of(last) != "playing"
    return is_over and last.id != game.id


def sheet(game: Game) -> EveningSheet:
    return evenings.sheet(context().store, game, device(), profile().aliases)


def title(game: Game) -> str:
    """What a screen calls a game: its place in a planned evening, or else its card."""
    evening = game.setup.evening
    if evening.games:
        return gettext("Game %(number)s of %(count)s", number=evening.number, count=evening.games)
    return gettext(game.rules.name)


def next_game(game: Game) -> str:
    """The name of the button that leads on from a game that is over."""
    if is_looking_back(game):
        return gettext("The evening")
    last = latest(game)
    evening = last.setup.evening
    if summary.state_of(last) == "playing":
        return gettext("Game %(number)s", number=evening.number)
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
    has_rivals, ranked = len(evening.people) > 1, evening.ranking
    return [
        Ranked(
            each.name,
            badge,
            each.total,
            has_rivals and not evening.reopened and each in evening.leaders,
            ngettext("%(num)s win", "%(num)s wins", each.wins) if has_rivals and each.wins else "",
        )
        for each, badge in zip(ranked, badges.of_people([one.name for one in ranked]), strict=True)
    ]
