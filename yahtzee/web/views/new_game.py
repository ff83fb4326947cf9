"""The opening page, and starting a game."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from itertools import chain, repeat

from flask import Blueprint, Response, request, url_for

from yahtzee import dice, ids, limits, rules
from yahtzee.coach.values import files as coach_files
from yahtzee.errors import Malformed
from yahtzee.game import Game, Start, names
from yahtzee.game.players import STRENGTHS, Player, Setup
from yahtzee.record import summary
from yahtzee.store.protocol import Deleted, Missing
from yahtzee.web import forms, responses
from yahtzee.web.context import context, device, games
from yahtzee.web.i18n import gettext

bp = Blueprint("new_game", __name__)

RECENT_GAMES = 12
SUGGESTIONS = 6
_BLANK = Player("")


@dataclass(frozen=True)
class Draft:
    """The opening page's form."""

    players: Sequence[Player]
    rules: str = rules.DEFAULT.id
    virtual_dice: bool = False
    roll_off: bool = False
    coach: bool = False
    token: str = ""  # tells a second tap on Start from a second game
    focus: int | None = None

    @classmethod
    def sent(cls) -> "Draft":
        typed = request.form.getlist("name")[: limits.PLAYERS + 1]
        strengths = [
            each if each in STRENGTHS else None for each in request.form.getlist("computer")
        ]
        chosen = rules.find(forms.text("rules") or rules.DEFAULT.id)
        dice_if_virtual = forms.text("dice_if_virtual") if chosen.virtual_dice else ""
        return cls(
            [Player(*each) for each in zip(typed, chain(strengths, repeat(None)), strict=False)],
            chosen.id,
            (dice_if_virtual or forms.text("dice")) == "virtual",
            forms.text("first") == "roll",
            bool(forms.text("coach")),
            token if len(token := forms.move_id() or forms.text("token")) >= 22 else "",
        )

    def edited(self, edit: str) -> "Draft":
        action, _, value = edit.partition(":")
        listed = list(self.players)
        at = int(value) if value in map(str, range(len(listed))) else None
        added = Player("", "good") if action == "computer" else Player(value)
        if action == "remove" and at is not None and len(listed) > 1:
            del listed[at]
        elif action == "raise" and at is not None:
            listed.insert(at - 1 if at else len(listed), listed.pop(at))
        elif action == "add" and value and _BLANK in listed:
            listed[listed.index(_BLANK)] = added
        elif action == "computer" and _BLANK in listed[1:]:
            listed[listed.index(_BLANK, 1)] = added
        elif action in ("add", "computer") and len(listed) < limits.PLAYERS:
            focus = len(listed) if added == _BLANK else None
            return replace(self, players=[*listed, added], focus=focus)
        return replace(self, players=listed)

    def game_id(self) -> str:
        """The same on the server and on the phone, so that one tap on Start makes one game."""
        # Unlike repr, JSON does not depend on the interpreter's Unicode tables.
        return ids.derived(json.dumps(astuple(replace(self, token=self.token or ids.fresh()))))

    def seated(self) -> list[Player]:
        return [
            replace(
                player,
                name=names.clean(player.name, gettext("Robot") if player.computer else unnamed(at)),
            )
            for at, player in enumerate(self.players)
        ]


@bp.get("/")
def home() -> Response:
    return _opening(None)


@bp.post("/")
def edit() -> Response:
    return _opening(Draft.sent().edited(forms.text("edit")))


@bp.post("/games")
def create() -> Response:
    draft = Draft.sent()
    try:
        players = draft.seated()
        setup = Setup.new(rules.find(draft.rules), players, 0, draft.virtual_dice, draft.coach)
    except Malformed as error:
        if responses.is_partial():
            raise
        return _opening(draft, 400, error.message(gettext))
    game_id = _unused(draft.game_id(), keep_if_playing=bool(forms.move_id()))
    if rolls_off := draft.roll_off and len(players) > 1:
        first = dice.starter(dice.roll_off(len(players), game_id))
        setup = Setup.new(setup.rules, players, first, draft.virtual_dice, draft.coach)
    _begin(setup, game_id)
    return responses.go_to(
        url_for("new_game.roll_off" if rolls_off else "play.show", game_id=game_id)
    )


@bp.get("/games/<game_id>/roll-off")
def roll_off(game_id: str) -> Response:
    game = games().get(game_id)
    rounds = dice.roll_off(len(game.start.setup.players), game_id)
    if dice.starter(rounds) != game.start.setup.order[0]:  # this game had none
        return responses.go_to(url_for("play.show", game_id=game_id))
    return responses.page(
        "new_game/roll_off.html", game=game, rounds=rounds, first=dice.starter(rounds)
    )


@bp.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> Response:
    """The same table, with the next player starting. Every phone that asks gets the same game."""
    old = games().get(game_id).setup
    seats = old.playing if any(not old.players[s].computer for s in old.playing) else old.order
    players = [old.players[seat] for seat in seats]
    new_id = _unused(ids.derived("rematch", game_id, seats), keep_if_playing=True)
    _begin(Setup.new(old.rules, players, 1 % len(players), old.virtual_dice, old.coach), new_id)
    own = games().open(game_id, device()).own_seat
    if own is not None and own in seats:
        games().take_seat(new_id, device(), seats.index(own))
    return responses.go_to(url_for("play.show", game_id=new_id))


def unnamed(seat: int) -> str:
    return gettext("Player %(number)s", number=seat + 1)


def _begin(setup: Setup, game_id: str) -> None:
    if any(player.computer in coach_files.STRENGTHS_WITH_TABLE for player in setup.players):
        coach_files.require(setup.rules, "no_table_for_computer")
    games().save(Game.begin(Start(setup, game_id, ids.now(forms.zone()))), device())


def _unused(game_id: str, keep_if_playing: bool) -> str:
    """This id if it is free or its game is the one asked for again, or else a derived one."""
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


def _opening(draft: Draft | None, status: int = 200, notice: str = "") -> Response:
    with context().store.reading() as rows:
        playing = [summary.loads(text) for text in rows.playing(device())]
        recent = [summary.loads(text) for text in rows.recent(device(), RECENT_GAMES)]
    blanks = {unnamed(seat) for seat in range(max((len(r.lines) for r in recent), default=0))}
    tables = [
        [Player("" if line.name in blanks else line.name, line.computer) for line in r.lines]
        for r in recent
    ]
    draft = draft or Draft(tables[0] if tables else [_BLANK] * 2, token=ids.fresh())
    people = (p.name for setup in reversed(tables) for p in setup if p.name and not p.computer)
    known = {names.name_key(name): name for name in people}
    seated = {names.name_key(player.name) for player in draft.players}
    offered = [name for person, name in reversed(known.items()) if person not in seated]
    values = {"draft": draft, "suggestions": offered[:SUGGESTIONS], "limits": limits}
    values["whole_page"] = "HX-Request-Type" not in request.headers
    if responses.targets("players"):
        return responses.fragment("new_game/players.html", **values)
    return responses.page(
        "new_game/page.html",
        status,
        playing=playing,
        rule_sets=rules.RULES,
        notice=notice,
        **values,
    )
