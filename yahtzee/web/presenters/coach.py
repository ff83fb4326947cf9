"""What the game's pages show of the coach."""

from collections.abc import Iterable

from yahtzee.coach import review
from yahtzee.coach.advice import file_rules, is_solved
from yahtzee.coach.turn import Hold, Option
from yahtzee.coach.values import files
from yahtzee.game import Game
from yahtzee.moves import CardMove
from yahtzee.rules.model import Rules
from yahtzee.web.i18n import gettext


def table_name(rules: Rules) -> str:
    """The file that a phone must fetch to be advised on this card, if any."""
    needed = file_rules(rules)
    return files.path(needed).name if needed else ""


def strength_names(rules: Rules) -> dict[str, str]:
    best = gettext("Perfect") if is_solved(rules) else gettext("Strong")
    return {"easy": gettext("Easy"), "good": gettext("Good"), "perfect": best}


def distinct(options: Iterable[Option]) -> list[Option]:
    """With only the best hold for each announcement."""
    found: dict[object, Option] = {}
    for option in options:
        found.setdefault((isinstance(option, Hold) and option.announce) or option, option)
    return list(found.values())


def verdict(game: Game, own: int | None) -> review.Decision | None:
    """On the latest move of this phone's player, or of any person if it has no seat."""
    people = {seat for seat, player in enumerate(game.setup.players) if not player.computer}
    judged = people if own is None else {own}
    moves = ((number, game.moves[number]) for number in reversed(range(len(game.moves))))
    own_moves = ((n, m.player) for n, m in moves if isinstance(m, CardMove) and m.player in judged)
    number, seat = next(own_moves, (None, 0))
    step = next((step for step in review.steps(game, seat) if step.number == number), None)
    try:
        return review.change(step).decision if step else None
    except files.NoTable:  # the card is shown without it
        return None
