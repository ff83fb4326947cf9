"""One good and true thing about each player of a finished game."""

from collections.abc import Iterator
from itertools import takewhile

from yahtzee import rounding
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.scorebook.rivalries import Rivalry
from yahtzee.scorebook.statistics import Stats
from yahtzee.web.context import history
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters.game import narration

GAMES_FOR_A_PLACE = 5  # among fewer, the second or third best is no praise
CLOSE = 0.1  # of the winner's total


def for_everyone(game: Game, rivalry: Rivalry | None) -> dict[int, str]:
    """By seat. It is empty only for someone whom a first roll beat before they had scored."""
    stats = history().stats
    return {seat: next(_merits(game, seat, stats, rivalry), "") for seat in game.setup.playing}


def _merits(game: Game, seat: int, stats: Stats, rivalry: Rivalry | None) -> Iterator[str]:
    """The rarest first."""
    card, name, rules = game.seats[seat].card, game.setup.names[seat], stats.rules.key(game.rules)
    is_person = not game.setup.players[seat].computer
    tally = stats.tallies.get(stats.person(name), {}).get(rules) if is_person else None
    scores = tally.scores if tally else []
    others = [score.total for score in scores if score.game != game.id]
    earlier = [score.total for score in takewhile(lambda each: each.game != game.id, scores)]
    is_record = tally and stats.is_record(rules, game.id)
    if is_record and card.total == stats.high_scores[rules][0].total:
        yield gettext("New record")
    if earlier and card.total > max(others):
        yield gettext("A new personal best. It was %(best)s.", best=max(earlier))
    has_won = tally and seat in game.winners and len(game.winners) < len(game.setup.playing)
    streak = stats.streak_ending(rules, game.id, name) if has_won else 0
    # The standing beside it counts other cards too, and no ties. The two must not disagree.
    if streak > 1 and (rivalry is None or rivalry.run[stats.person(name)] == streak):
        yield ngettext("%(num)s win in a row", "%(num)s wins in a row", streak)
    better = sum(total > card.total for total in others)
    if len(others) >= GAMES_FOR_A_PLACE and better in (1, 2):
        yield gettext("Second-best game ever") if better == 1 else gettext("Third-best game ever")
    if others and (above := rounding.whole(card.total - sum(others) / len(others))) > 0:
        yield gettext("%(points)s above their average", points=above)
    if card.only_total is None:
        yield from _on_the_card(card)
    best = max(game.seats[each].card.total for each in game.winners)
    if not game.outright_winners and 0 < best - card.total <= best * CLOSE:
        yield gettext("Only %(points)s behind", points=best - card.total)
    if card.full:
        yield gettext("Played to the end")


def _on_the_card(card: Card) -> Iterator[str]:
    rules = card.rules
    bonuses = sum(1 for column in rules.columns if card.sums(column).bonus)
    if card.yahtzees:
        word = gettext(rules.words.cheer)
        yield word if card.yahtzees == 1 else f"{card.yahtzees} × {word}"
    if bonuses > 1:
        yield ngettext("The bonus in %(num)s column", "The bonus in %(num)s columns", bonuses)
    if bonuses:
        yield gettext("Earned the bonus")
    if all(card.shown):
        yield gettext("Not one box scratched")
    best = max(rules.places, key=lambda place: card.shown[place.index] or 0)
    if (points := card.shown[best.index] or 0) > 0:
        yield gettext(
            "Best box: %(box)s, %(points)s", box=narration.place_name(best), points=points
        )
