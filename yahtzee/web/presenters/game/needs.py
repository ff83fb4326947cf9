"""The line of the last turn."""

from typing import NamedTuple

from yahtzee.game import Game, last_turn
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters.game import narration


class Line(NamedTuple):
    main: str
    more: list[str]


def line(game: Game) -> Line | None:
    if (need := last_turn.need(game)) is None:
        return None
    names = game.setup.names
    facts = {"name": names[need.seat], "box": narration.place_name(need.place)}
    text = {
        "won": gettext("%(name)s wins, whatever the dice do", **facts),
        "lost": gettext("It is decided: %(name)s cannot catch up", **facts),
        "at_least": gettext(
            "%(name)s needs %(points)s in %(box)s to win", points=need.points, **facts
        ),
        "at_most": gettext(
            "%(name)s needs %(points)s or less in %(box)s to win", points=need.points, **facts
        ),
        "tie": gettext("%(name)s needs %(points)s in %(box)s to tie", points=need.points, **facts),
        "rare": gettext("%(name)s needs a special roll to win", **facts),
        "joker_ties": gettext("%(name)s needs a joker to tie", **facts),
    }[need.kind]
    if need.kind == "tie" and not need.points:
        text = gettext("%(name)s is level, and cannot get ahead", **facts)
    more = [] if need.tie is None else [gettext("%(points)s would tie", points=need.tie)]
    if need.by_joker:
        more.append(gettext("A joker could win it"))
    if need.by_first_roll:
        more.append(gettext("A first roll could win it"))
    return Line(text, more)
