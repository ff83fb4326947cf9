"""The current device's seasons, and their standings in words and as a chart."""

from functools import partial
from itertools import islice

from yahtzee import ids
from yahtzee.scorebook import seasons
from yahtzee.scorebook.seasons import Season, Standings
from yahtzee.store.collection import Collection, Item
from yahtzee.web import forms, house_cards
from yahtzee.web.context import history, profile
from yahtzee.web.i18n import day, decimal, gettext, local_day, ngettext
from yahtzee.web.presenters import badges, chart

ON_HOME = 2
CHART_POINTS = 40


def saved() -> dict[str, Season]:
    """By id, the latest first."""
    return {key: seasons.loads(text) for key, text in profile().seasons.contents.items()}


def standings_of(season: Season) -> Standings:
    return history().standings(season, house_cards.known() if season.rules else ())


def to_send(season_id: str) -> Collection:
    """With every version of its cards, and as new as the latest edit of one."""
    season, cards = saved()[season_id], house_cards.known()
    [item] = (each for each in profile().seasons.items if each.id == season_id)
    if (whole := season.naming_every_version(cards)) != season:
        edits = (card.saved for card in season.cards_among(cards) if card.saved)
        item = Item(season_id, max([item.age[0], *edits]).isoformat(), whole.dumps())
    return Collection((item,))


def in_progress() -> list[tuple[str, Season, str]]:
    """The id, the season and who leads, for those that the opening page shows."""
    today = local_day(ids.now(forms.zone()))
    current = (each for each in saved().items() if each[1].period.includes(today))
    return [(key, season, leader(standings_of(season))) for key, season in islice(current, ON_HOME)]


def figure(season: Season, value: float) -> str:
    if season.counts == "average":
        return decimal(value)
    places = next((places for places in (0, 1) if round(value, 2) == round(value, places)), 2)
    return decimal(value, places) if places else str(round(value))


def place_points(season: Season) -> str:
    written = [figure(season._replace(counts="places"), each) for each in season.points]
    return " ".join(written if written[1:] or season.points[0] % 1 == 0 else [*written, "0"])


def leader(standings: Standings) -> str:
    ranked, games = standings.ranked, len(standings.games)
    if not ranked:
        return gettext("No game yet")
    leaders = [standings.names[standing.person] for rank, standing in ranked if rank == 1]
    names = ", ".join(leaders)
    if len(leaders) > 1:
        return ngettext(
            "%(names)s are level after %(num)s game",
            "%(names)s are level after %(num)s games",
            games,
            names=names,
        )
    lead = ranked[0][1].figure - (ranked[1][1].figure if ranked[1:] else 0)
    return ngettext(
        "%(name)s leads by %(lead)s after %(num)s game",
        "%(name)s leads by %(lead)s after %(num)s games",
        games,
        name=names,
        lead=figure(standings.season, lead),
    )


def course(standings: Standings) -> chart.Chart:
    """The leaders' figures after games that are spread evenly over the season."""
    last, is_average = len(standings.games) - 1, standings.season.counts == "average"
    numbers = sorted({round(last * at / (CHART_POINTS - 1)) for at in range(CHART_POINTS)})
    leaders, series = [standing for _, standing in standings.ranked[: chart.SERIES]], []
    marks = badges.of_people([standings.names[each.person] for each in leaders])
    for standing, badge in zip(leaders, marks, strict=True):
        before_playing = standing.results[0].figure if is_average else 0
        figures = (standing.after(number) for number in numbers)
        values = [before_playing if each is None else each for each in figures]
        series.append(chart.Series(standings.names[standing.person], values, badge=badge))
    labels = [day(standings.games[number].date) for number in numbers]
    return chart.Chart(series, labels, not is_average, partial(figure, standings.season))
