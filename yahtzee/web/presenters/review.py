"""A review's figures, as its page shows them."""

from collections import defaultdict

from yahtzee import rounding
from yahtzee.coach.review import Review
from yahtzee.coach.winning.course import Course
from yahtzee.game import Game, replay
from yahtzee.rules.model import Place
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import badges, chart
from yahtzee.web.presenters.coach import percent


def parts(review: Review, total: int) -> dict[str, float]:
    """In tenths of a point, with the rounding left to the largest, so that they add up."""
    names = "luck", "skill", "winning", "unknown"
    tenths = {part: rounding.whole(10 * review.sum(part)) for part in names}
    opening, unplayed = rounding.whole(10 * review.opening), -rounding.whole(10 * review.unplayed)
    tenths[max(tenths, key=lambda part: abs(tenths[part]))] += (
        10 * total - opening - unplayed - sum(tenths.values())
    )
    tenths |= {"opening": opening, "unplayed": unplayed}
    return {part: value / 10 for part, value in tenths.items()}


def turn_by_turn(review: Review, turns: int) -> chart.Chart:
    names = {"luck": gettext("Luck"), "skill": gettext("Skill"), "unknown": gettext("Unknown")}
    known = {"luck": review.has_rolls, "skill": bool(review.decisions), "unknown": review.has_gaps}
    series = [
        chart.Series(name, [review.sum(part, turn) for turn in range(turns + 1)], style)
        for style, (part, name) in enumerate(names.items(), 1)
        if known[part]
    ]
    return chart.Chart(series, range(turns + 1))


def best_at(part: str, game: Game, found: dict[int, Review]) -> list[int]:
    """The seats with the most luck or skill. It takes two whose rolls are all known."""
    known = {
        seat: rounding.half_up(each.sum(part), 1)
        for seat, each in found.items()
        if each.has_every_roll
    }
    people = {seat: known[seat] for seat in known if not game.setup.players[seat].computer}
    known = people if len(people) > 1 else known  # a perfect computer would always win
    return [seat for seat in known if known[seat] == max(known.values())] if len(known) > 1 else []


def chance_chart(game: Game, course: Course, seats: list[int]) -> chart.Chart:
    marks = badges.of_game(game)
    series = [
        chart.Series(game.setup.names[seat], [100 * p for p in course.of(seat)], badge=marks[seat])
        for seat in seats[: chart.SERIES]
    ]
    return chart.Chart(series, range(course.turns + 1), written=lambda each: percent(each / 100))


def best_turn(game: Game, seat: int, review: Review) -> tuple[int, Place, int] | None:
    """The number, box and points of the turn that most raised what the card could expect."""
    rises, card = defaultdict[int, float](float), game.seats[seat].card
    for change in (change for change in review.changes if not change.corrects):
        rises[change.turn] += change.luck + change.skill + change.winning + change.unknown
    turns = enumerate(replay.turn_places(game, seat), 1)
    scored = [(turn, place, points) for turn, place in turns if (points := card.shown[place.index])]
    return max(scored, key=lambda each: rises[each[0]], default=None)
