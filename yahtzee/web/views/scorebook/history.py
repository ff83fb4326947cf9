"""A device's games, its records and its players' figures."""

from itertools import groupby, islice
from operator import attrgetter

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from yahtzee.game import names
from yahtzee.scorebook.periods import Period
from yahtzee.web import forms
from yahtzee.web.context import change_profile, context, history, playing, profile
from yahtzee.web.i18n import by_name, day
from yahtzee.web.presenters import badges, chart, played_cards
from yahtzee.web.presenters.rivals import Rivals
from yahtzee.web.responses import render_page
from yahtzee.web.traits import traits

bp = Blueprint("history", __name__)

PAGE = 20
TREND_POINTS = 40
RIVALRIES = 6


@bp.get("/history")
@traits(shows_history=True)
def games() -> Response:
    kept, page = history(), forms.page()
    in_play = playing()
    stats, rules = kept.stats, kept.rules.key(forms.text("rules"))
    person = stats.person(forms.person("player")) if forms.text("player") else ""
    seated = (line.name for game in in_play for line in game.people)
    people = {stats.person(name): name for name in seated if not names.is_placeholder(name)}
    unfinished = bool(forms.text("unfinished"))
    found = (
        game
        for game in (in_play if unfinished else kept.newest_first(in_play))
        if rules in ("", kept.rules.key(game.rules))
        and (not person or person in [stats.person(line.name) for line in game.lines])
    )
    shown = list(islice(found, (page - 1) * PAGE, page * PAGE + 1))
    return render_page(
        "history/games.html",
        evenings_shown=[
            list(group) for _, group in groupby(shown[:PAGE], attrgetter("evening_id"))
        ],
        more=len(shown) > PAGE,
        page=page,
        people=by_name({**people, **stats.names}),
        person=person,
        rules=rules,
        unfinished=unfinished,
        rule_names=played_cards.labels(in_play, asked=rules),
    )


def _latest_seat(person: str) -> dict[str, object] | None:
    """Where a new colour or face is written: in the latest game, which later ones follow."""
    kept = history()
    for listed in kept.newest_first(playing()):
        if any(kept.stats.person(line.name) == person for line in listed.people):
            seated = [
                kept.stats.person(name) for name in context().games.get(listed.id).setup.names
            ]
            return {"game_id": listed.id, "seat": seated.index(person)}
    return None


def _period_in_address(period: Period) -> dict[str, str]:
    return {end: day.isoformat() for end, day in period._asdict().items() if day}


@bp.get("/records")
@traits(shows_history=True)
def records() -> Response:
    stats = history().stats_in(forms.period())
    with_scores = [rules for rules, high in stats.high_scores.items() if high]
    played, chosen = played_cards.tabs(with_scores, history().newest_first([]))
    tallies = [
        (who, stats.tallies[who][chosen])
        for who, _ in by_name(stats.names)
        if chosen in stats.tallies.get(who, ())
    ]
    tallies.sort(key=lambda each: -each[1].average)
    people = [who for who, _ in tallies]
    return render_page(
        "history/records.html",
        stats=stats,
        played=played,
        rules=chosen,
        tallies=tallies,
        marks=dict(
            zip(people, badges.of_people([stats.names[who] for who in people]), strict=True)
        ),
        rivalries=[Rivals(each) for each in history().stats.rivalries[:RIVALRIES]],
        years=sorted(history().stats.years, reverse=True),
        period=_period_in_address(stats.period),
    )


@bp.get("/records/player")
@traits(shows_history=True)
def player() -> Response:
    stats = history().stats_in(forms.period())
    person = stats.person(forms.person("name"))
    if person not in stats.tallies:
        return redirect(url_for("history.records"), 303)
    played, chosen = played_cards.tabs(stats.tallies[person], history().newest_first([]))
    tally, name = stats.tallies[person][chosen], stats.names[person]
    card = stats.rules.by_id[chosen]
    [badge] = badges.of_people([name])
    dates, totals = zip(*tally.trend(TREND_POINTS), strict=True)
    return render_page(
        "history/player.html",
        stats=stats,
        person=person,
        name=name,
        played=played,
        rules=chosen,
        tally=tally,
        card=card,
        boxes=tally.boxes(card),
        by_column=[tally.boxes(card, column) for column in card.columns],
        period=_period_in_address(stats.period),
        badge=badge,
        seat=_latest_seat(person),
        trend=chart.Chart(
            [chart.Series(name, totals, badge=badge)], [day(at) for at in dates], from_zero=False
        ),
        merged=[
            alias for alias, into in profile().aliases.items() if names.name_key(into) == person
        ],
    )


@bp.post("/records/merge")
@traits(rate="taps")
def merge() -> Response:
    into = names.clean_long(forms.text("into"))
    change_profile(lambda old: old.merging(names.clean_long(forms.text("name")), into))
    return redirect(url_for("history.player", name=into), 303)


@bp.post("/records/part")
@traits(rate="taps")
def part() -> Response:
    change_profile(lambda old: old.separating(forms.text("name")))
    return redirect(url_for("history.player", name=forms.text("into")), 303)
