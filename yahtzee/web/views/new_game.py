"""The opening page, and starting a game."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from yahtzee import dice, ids
from yahtzee.coach import computer
from yahtzee.errors import Malformed
from yahtzee.game import Game, Start
from yahtzee.game.players import Setup
from yahtzee.record import summary
from yahtzee.rules import DEFAULT, RULES, codes
from yahtzee.rules.model import Rules
from yahtzee.store import devices, rematches
from yahtzee.store.protocol import Deleted, Missing
from yahtzee.web import forms, house_cards
from yahtzee.web.context import change_profile, context, device, games, history, profile
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import cards, evenings, rivals, seasons
from yahtzee.web.presenters.draft import BLANK, Draft
from yahtzee.web.responses import is_partial, render_fragment, render_page, targets
from yahtzee.web.traits import traits
from yahtzee.web.views.rules import open_link

bp = Blueprint("new_game", __name__)

RECENT_GAMES = 12
GAMES_FOR_OWN_CARDS = 200
SUGGESTIONS = 6
UNFINISHED_GAMES = 2
CLOCK_ERROR = timedelta(hours=1)  # by which another phone may be ahead


@bp.get("/")
def home() -> Response:
    # A card's link leads here, since this is the one address that every static host answers.
    if link := forms.text("card").strip():
        return open_link(link, forms.text("was"))
    if chosen := forms.text("choose"):
        return _render_home(_carried_draft().choosing(codes.decode(chosen)))
    return _render_home(None)


@bp.get("/cards")
def choose() -> Response:
    draft = _carried_draft()
    own = cards.own_rules(dict.fromkeys(game.rules for game in _recent(GAMES_FOR_OWN_CARDS)))
    usual = [] if own or cards.usual_rules() is DEFAULT else [cards.usual_rules()]
    listed = {rules.id for rules in (*own, *usual) if rules.is_preset}
    others = [rules for rules in RULES.values() if rules.id not in listed]
    return render_page("new_game/chooser.html", draft=draft, own=own, usual=usual, others=others)


@bp.post("/")
@traits(rate="taps")
def edit() -> Response:
    return _render_home(Draft.from_form().edited(forms.text("edit")))


@bp.post("/games")
@traits(rate="new_games")
def create() -> Response:
    draft = Draft.from_form()
    try:
        players = draft.seated()
        setup = Setup.new(draft.rules, players, 0, draft.virtual_dice, draft.coach)
    except Malformed as error:
        if is_partial():
            raise
        return _render_home(draft, 400, error.message(gettext))
    game_id = _free_id(draft.game_id(), keep_if_playing=bool(forms.move_id()))
    if rolls_off := draft.roll_off and len(players) > 1:
        first = dice.starter(dice.roll_off(len(players), game_id))
        setup = Setup.new(setup.rules, players, first, draft.virtual_dice, draft.coach)
    _begin(replace(setup, evening=draft.evening), game_id)
    if (starter := "roll" if draft.roll_off else "") != profile().starter:
        change_profile(lambda old: replace(old, starter=starter))
    return redirect(
        url_for("new_game.roll_off" if rolls_off else "play.show", game_id=game_id), 303
    )


@bp.get("/games/<game_id>/roll-off")
def roll_off(game_id: str) -> Response:
    game = games().get(game_id)
    rounds = dice.roll_off(len(game.start.setup.players), game_id)
    if dice.starter(rounds) != game.start.setup.order[0]:  # this game had none
        return redirect(url_for("play.show", game_id=game_id), 303)
    return render_page(
        "new_game/roll_off.html", game=game, rounds=rounds, first=dice.starter(rounds)
    )


@bp.post("/games/<game_id>/rematch")
@traits(rate="new_games")
def rematch(game_id: str) -> Response:
    """The same setup, with the next player starting. Every phone that asks gets the same game."""
    asked = games().open(game_id, device())
    if evenings.is_looking_back(asked.game):
        return redirect(url_for("evenings.show", game_id=game_id), 303)
    last = evenings.latest(asked.game)
    seat = games().open(last.id, device()).own_seat
    seat = rematches.seat_in(last, asked.game, asked.own_seat) if seat is None else seat
    if last.id != game_id and summary.state_of(last) == "playing":
        new_id = last.id
        games().save(Game.begin(last.start), device())
    else:
        new_id = _free_id(rematches.first_id(last), keep_if_playing=True)
        _begin(rematches.next_setup(last, house_cards.next_rules(last)), new_id)
        seat = rematches.next_seat(last, seat)
        rematches.announce(context().store, last.id)
    if seat is not None:
        devices.resume_seat(games(), new_id, device(), seat)
    page = "players.players" if forms.text("then") == "players" else "play.show"
    return redirect(url_for(page, game_id=new_id), 303)


def _begin(setup: Setup, game_id: str) -> None:
    computer.require_table(setup)
    games().save(Game.begin(Start(setup, game_id, ids.now(forms.zone()))), device())


def _free_id(game_id: str, keep_if_playing: bool) -> str:
    """The first id from this one on that is free, or that a repeat of this tap has taken."""
    while True:
        try:
            game = games().get(game_id)
            if summary.state_of(game) == "playing" and (keep_if_playing or not len(game.moves)):
                return game_id
        except Missing:
            return game_id
        except Deleted:
            pass
        game_id = ids.following(game_id)


def _render_home(draft: Draft | None, status: int = 200, notice: str = "") -> Response:
    with context().store.reading() as rows:
        playing = rows.playing(device())
    recent = _recent(RECENT_GAMES)
    draft = draft or _last_table(recent)
    values = {"draft": draft, "suggestions": draft.suggestions(recent)[:SUGGESTIONS]}
    if targets("players"):
        return render_fragment("new_game/players.html", **values)
    return render_page(
        "new_game/page.html",
        status,
        playing=[summary.loads(text) for text in playing[:UNFINISHED_GAMES]],
        unfinished=len(playing),
        between_games=_between_games(recent),
        plans_evenings=any(game.planned for game in recent),
        leaders=seasons.in_progress(),
        rivals=rivals.at_the_table(list(draft.labels)),
        used_rules=_used_rules(),
        is_chosen=bool(forms.text("choose")),
        notice=notice,
        **values,
    )


def _used_rules() -> list[Rules]:
    """The cards that this family has finished a game on of late, and then also its house cards."""
    kept = history()
    recent = islice(kept.newest_first([]), GAMES_FOR_OWN_CARDS)
    played = dict.fromkeys(game.rules for game in recent if game.state == "finished")
    return cards.own_rules(played) if played else []


def _recent(count: int) -> list[summary.GameSummary]:
    """Without games that are dated in the future, which can only be a slip."""
    until = datetime.fromisoformat(ids.now()) + CLOCK_ERROR
    with context().store.reading() as rows:
        return [summary.loads(text) for text in rows.recent(device(), count, until.timestamp())]


def _between_games(recent: list[summary.GameSummary]) -> summary.GameSummary | None:
    """The last game of a planned evening that is not over, unless the table has long moved on."""
    planned = [game for game in recent if game.planned]
    if not planned:
        return None
    tonight = (game for game in recent if game.evening_id == planned[0].evening_id)
    last = max(tonight, key=lambda game: game.number)
    is_current = recent[0].date - planned[0].date < rematches.LONGEST_PAUSE
    return last if is_current and last.awaits_next_game else None


def _carried_draft() -> Draft:
    """The half-filled form travels in the address, to the chooser and back."""
    return Draft.from_form() if "name" in request.args else _last_table(_recent(1))


def _last_table(recent: list[summary.GameSummary]) -> Draft:
    if recent:
        with suppress(Missing, Deleted):  # deleted since the list was read
            return Draft.like(games().get(recent[0].id), roll_off=profile().starter == "roll")
    return Draft([BLANK] * 2, token=ids.fresh())
