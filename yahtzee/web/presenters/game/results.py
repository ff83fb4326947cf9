"""What a finished game shows beside its totals."""

from functools import cached_property
from typing import NamedTuple

from yahtzee.coach import review
from yahtzee.coach.winning.course import can_be_told
from yahtzee.game import Game, replay
from yahtzee.game.story import Story
from yahtzee.record import summary
from yahtzee.scorebook.rivalries import Rivalry
from yahtzee.web.context import history
from yahtzee.web.i18n import gettext, ngettext
from yahtzee.web.presenters import badges, chart
from yahtzee.web.presenters.game import narration, praise
from yahtzee.web.presenters.picture import Ranked


class Caption(NamedTuple):
    main: str
    detail: str = ""


class Ending:
    """A finished game in words, for its result and its picture."""

    def __init__(self, game: Game) -> None:
        self.game, self.story = game, Story(game)
        self.badges, self.names = badges.of_game(game), game.setup.names
        self.name = self.names[self.story.hero]

    @cached_property
    def lead(self) -> chart.Lead | None:
        return chart.Lead(self.story.course) if any(self.story.course) else None

    @property
    def headline(self) -> Caption:
        if not (margin := self.story.margin):
            return Caption(narration.verdict(self.game))
        totals, second = self.game.totals, self.story.rivals[0]
        return Caption(
            gettext("%(name)s wins by %(points)s", name=self.name, points=margin),
            gettext(
                "%(total)s to %(name)s’s %(other)s",
                total=totals[self.story.hero],
                name=self.names[second],
                other=totals[second],
            ),
        )

    @cached_property
    def moment(self) -> Caption | None:
        """What decided the game. A tie tells of its course, and a solo game of its best turn."""
        story = self.story
        if turn := story.deciding_turn:
            box = narration.place_name(turn.place)
            decided = gettext("Turn %(number)s decided it", number=turn.number)
            if self.game.outright_winners:
                return Caption(decided, gettext("%(box)s, with the first roll", box=box))
            facts = {"name": self.name, "box": box, "points": turn.gain}
            if turn.number == 1:
                detail = gettext("%(name)s began with %(points)s for %(box)s", **facts)
                return Caption(gettext("Ahead from the first turn to the last"), detail)
            detail = gettext("%(name)s went ahead for good: %(box)s brought %(points)s", **facts)
            return Caption(decided, detail)
        if story.is_won_by_extras:
            return Caption(gettext("Extra points decided it"))
        if not self.lead:
            return None
        if story.rivals:
            changes = ngettext(
                "The lead changed hands %(num)s time",
                "The lead changed hands %(num)s times",
                story.changes,
            )
            is_told = story.changes and len(story.rivals) == 1
            return Caption(gettext("Level at the finish"), changes if is_told else "")
        best = max(story.turns, key=lambda each: each.gain)
        facts = {"box": narration.place_name(best.place), "points": best.gain}
        main = gettext("Turn %(number)s was the best", number=best.number)
        return (
            Caption(main, gettext("%(box)s brought %(points)s", **facts)) if best.gain > 0 else None
        )

    @cached_property
    def praise(self) -> dict[int, str]:
        return praise.for_everyone(self.game, self.rivalry)

    @cached_property
    def rivalry(self) -> Rivalry | None:
        return history().stats.rivalry_at(summary.loads(summary.dumps(self.game)))


def ranking(game: Game, ending: Ending | None) -> list[Ranked]:
    setup, winners = game.setup, game.winners if len(game.setup.order) > 1 else []
    notes, marks = dict.fromkeys(setup.left, gettext("has left")), badges.of_game(game)
    return [
        Ranked(
            setup.names[seat],
            marks[seat],
            game.seats[seat].card.total,
            seat in winners,
            notes.get(seat, ""),
            ending.praise.get(seat, "") if ending else "",
        )
        for seat in game.ranking
        if not game.sat_out(seat)
    ]


def race(game: Game) -> chart.Chart:
    marks = badges.of_game(game)
    series = [
        chart.Series(game.setup.names[seat], replay.race(game, seat), badge=marks[seat])
        for seat in game.ranking[: chart.SERIES]
    ]
    return chart.Chart(series, range(len(game.rules.places) + 1))


def can_be_reviewed(game: Game) -> bool:
    """With points alone, there is still the course of the chances."""
    return game.rules.has_coach and (review.has_known_dice(game) or can_be_told(game))
