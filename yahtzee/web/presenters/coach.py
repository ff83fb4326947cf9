"""What the game's pages show of the coach."""

from yahtzee import rounding
from yahtzee.coach import review
from yahtzee.coach.advice import file_rules, is_solved
from yahtzee.coach.decisions import Decision
from yahtzee.coach.values import files
from yahtzee.coach.winning.chances import chances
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


def shown_chances(game: Game) -> list[float]:
    """By seat, while the coach is on and a game with rivals is being played."""
    setup = game.setup
    is_contested = len(setup.playing) > 1 and not (game.finished or setup.abandoned)
    try:
        return chances(game) if setup.coach and game.rules.has_coach and is_contested else []
    except files.NoTable:  # the card is shown without them
        return []


def percent(chance: float, is_exact: bool = True) -> str:
    """Only what is certain is rounded to nothing or to all."""
    whole = rounding.whole(100 * chance)
    if 0 < whole < 100 or (is_exact and chance in (0, 1)):
        return f"{whole}%"
    return ">99%" if whole else "<1%"


def verdict(game: Game, own: int | None) -> tuple[int, Decision] | None:
    """On the latest move of this phone's player, or of any person if it has no seat, and whose."""
    people = {seat for seat, player in enumerate(game.setup.players) if not player.computer}
    judged = people if own is None else {own}
    moves = ((number, game.moves[number]) for number in reversed(range(len(game.moves))))
    own_moves = ((n, m.player) for n, m in moves if isinstance(m, CardMove) and m.player in judged)
    number, seat = next(own_moves, (None, 0))
    step = next((step for step in review.steps(game, seat) if step.number == number), None)
    try:
        decision = review.change(game, step).decision if step else None
    except files.NoTable:  # the card is shown without it
        return None
    return (seat, decision) if decision else None
