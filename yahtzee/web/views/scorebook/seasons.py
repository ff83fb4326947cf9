"""Seasons: their standings, and the form that makes or changes one."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from yahtzee import ids, limits
from yahtzee.errors import Illegal, Malformed
from yahtzee.record import GAME_ID
from yahtzee.scorebook.periods import Period
from yahtzee.scorebook.seasons import Season, loads, read_place_points
from yahtzee.web import forms, house_cards
from yahtzee.web.context import change_profile, history, profile
from yahtzee.web.i18n import by_name, gettext, local_day
from yahtzee.web.presenters import played_cards, seasons
from yahtzee.web.responses import is_partial, render_dialog, render_page
from yahtzee.web.traits import traits

bp = Blueprint("seasons", __name__, url_prefix="/seasons")


def saved_season(season_id: str) -> Season:
    return seasons.saved().get(season_id) or abort(404)


@bp.get("")
@traits(shows_history=True)
def index() -> Response:
    return render_page("seasons/list.html", seasons=seasons.saved())


@bp.get("/<season_id>")
@traits(shows_history=True)
def show(season_id: str) -> Response:
    season = saved_season(season_id)
    standings = seasons.standings_of(season)
    return render_page(
        "seasons/page.html",
        season_id=season_id,
        season=season,
        standings=standings,
        leader=seasons.leader(standings),
        figure=seasons.figure,
        course=seasons.course(standings) if standings.games else None,
    )


@bp.get("/new")
@traits(shows_history=True)
def new() -> Response:
    year = local_day(ids.now(forms.zone())).year
    name = gettext("Season %(year)s", year=year)
    return _render_form(ids.fresh(), Season(name, period=Period.year(year)))


@bp.get("/<season_id>/edit")
@traits(shows_history=True)
def edit(season_id: str) -> Response:
    return _render_form(season_id, saved_season(season_id))


@bp.post("/<season_id>")
@traits(rate="taps")
def save(season_id: str) -> Response:
    if not GAME_ID.fullmatch(season_id):
        abort(404)
    kept = profile().seasons
    if season_id not in kept.contents and len(kept.contents) >= limits.SEASONS:
        raise Illegal("too_many_seasons", limit=limits.SEASONS)
    season = Season(
        forms.text("name").strip() or gettext("Season"),
        tuple(request.form.getlist("people")),
        tuple(request.form.getlist("rules")),
        counts=forms.text("counts"),
    )
    try:
        season = season._replace(period=Period(forms.day("first"), forms.day("last")))
        is_asked = season.counts == "places" and "points" in request.form
        if is_asked or forms.text("points").strip():
            season = season._replace(points=read_place_points(forms.text("points")))
        text = loads(season.naming_every_version(house_cards.known()).dumps()).dumps()
    except Malformed as error:
        if is_partial():
            raise
        return _render_form(season_id, season, 400, error.message(gettext))
    change_profile(lambda old: replace(old, seasons=old.seasons.putting(season_id, text)))
    return redirect(url_for("seasons.show", season_id=season_id), 303)


@bp.get("/<season_id>/delete")
@traits(shows_history=True)
def deleting(season_id: str) -> Response:
    back = url_for("seasons.edit", season_id=season_id)
    season = saved_season(season_id)
    return render_dialog("seasons/deleting.html", back, season_id=season_id, season=season)


@bp.post("/<season_id>/delete")
@traits(rate="taps")
def delete(season_id: str) -> Response:
    change_profile(lambda old: replace(old, seasons=old.seasons.deleting(season_id)))
    return redirect(url_for("seasons.index"), 303)


def _render_form(season_id: str, season: Season, status: int = 200, notice: str = "") -> Response:
    stats = history().stats
    members = {stats.person(name): name for name in season.people}
    return render_page(
        "seasons/form.html",
        status,
        season_id=season_id,
        season=season,
        is_saved=season_id in profile().seasons.contents,
        people=by_name(members | stats.names),
        members=members,
        card_choices=played_cards.season_choices(season),
        points=request.form.get("points", seasons.place_points(season)),
        typed=request.form,
        notice=notice,
    )
