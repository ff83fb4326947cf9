"""The opening page's form, from which a game starts."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from itertools import chain, repeat

from flask import request

from yahtzee import ids, limits, looks
from yahtzee.game import Game, names
from yahtzee.game.evening import Evening
from yahtzee.game.players import STRENGTHS, Player
from yahtzee.record.summary import GameSummary
from yahtzee.rules import DEFAULT, codes
from yahtzee.rules.model import Rules
from yahtzee.store import rematches
from yahtzee.web import forms, house_cards
from yahtzee.web.i18n import gettext
from yahtzee.web.presenters import badges

BLANK = Player("")


def unnamed(seat: int) -> str:
    return gettext("Player %(number)s", number=seat + 1)


def _stand_in(player: Player, seat: int) -> str:
    return gettext("Robot") if player.computer else unnamed(seat)


def _look(colour: str = "", face: str = "", *_: str) -> looks.Look | None:
    chosen_face = face if face in looks.FACES else None
    return looks.Look(colour, chosen_face) if colour in looks.COLOURS else None


@dataclass(frozen=True)
class Draft:
    players: Sequence[Player]
    code: str = DEFAULT.id  # as `codes.encode` writes it
    virtual_dice: bool = False
    roll_off: bool = False
    coach: bool = False
    token: str = ""  # tells a second tap on Start from a second game
    focus: int | None = None
    evening: Evening = field(default_factory=Evening)
    dressing: int | None = None  # the player whose colours and faces are unfolded

    @classmethod
    def like(cls, game: Game, roll_off: bool) -> "Draft":
        """The same table again, without those who left, and with the names as they were typed."""
        setup = game.setup
        players = [
            Player("" if names.is_placeholder(player.name) else player.name, player.computer)
            for player in (setup.players[seat] for seat in rematches.seats(game))
        ]
        code = codes.encode(house_cards.next_rules(game))
        draft = cls(players, code, setup.virtual_dice, roll_off, setup.coach, ids.fresh())
        return replace(draft, evening=setup.evening.afresh())

    @classmethod
    def from_form(cls) -> "Draft":
        sent = request.form if request.method == "POST" else request.args
        typed = sent.getlist("name")[: limits.PLAYERS + 1]
        strengths = [each if each in STRENGTHS else None for each in sent.getlist("computer")]
        worn = [_look(*each.split()) for each in sent.getlist("look")]
        if (dressing := forms.text("dressing")) in map(str, range(len(worn))):
            worn[int(dressing)] = _look(forms.text("colour"), forms.text("face"))
        columns = (chain(column, repeat(None)) for column in (strengths, worn))
        chosen = codes.decode(forms.text("rules") or DEFAULT.id)
        # The first release's page has a second choice of dice, for Basic.
        dice_if_virtual = forms.text("dice_if_virtual") if chosen.words.virtual_dice else ""
        return cls(
            [Player(*each) for each in zip(typed, *columns, strict=False)],
            forms.text("rules") or chosen.id,
            (dice_if_virtual or forms.text("dice")) == "virtual",
            forms.text("first") == "roll",
            bool(forms.text("coach")),
            token if len(token := forms.move_id() or forms.text("token")) >= 22 else "",
            evening=Evening().planned(forms.plan()).afresh(),
        )

    @property
    def rules(self) -> Rules:
        return codes.decode(self.code)

    @property
    def fields(self) -> dict[str, list[str]]:
        """What `from_form` reads, for a page that only passes the form on."""
        return {
            "name": [player.name for player in self.players],
            "computer": [player.computer or "" for player in self.players],
            "look": [" ".join(filter(None, player.look or ())) for player in self.players],
            "rules": [self.code],
            "dice": ["virtual"] * self.virtual_dice,
            "first": ["roll"] * self.roll_off,
            "coach": ["on"] * self.coach,
            "games": [str(self.evening.games)] * self.evening.is_shown,
            "counts": [self.evening.counts] * self.evening.is_shown,
        }

    def choosing(self, rules: Rules) -> "Draft":
        """A card brings its usual dice, unless the players have chosen others."""
        is_usual = self.virtual_dice == self.rules.words.virtual_dice
        virtual_dice = rules.words.virtual_dice if is_usual else self.virtual_dice
        return replace(self, code=codes.encode(rules), virtual_dice=virtual_dice, token=ids.fresh())

    def edited(self, edit: str) -> "Draft":
        action, _, value = edit.partition(":")
        listed = list(self.players)
        at = int(value) if value in map(str, range(len(listed))) else None
        added = Player("", "good") if action == "computer" else Player(value)
        if action == "dress":
            return replace(self, dressing=at)
        if action == "remove" and at is not None and len(listed) > 1:
            del listed[at]
        elif action == "raise" and at is not None:
            listed.insert(at - 1 if at else len(listed), listed.pop(at))
        elif action == "add" and value and BLANK in listed:
            listed[listed.index(BLANK)] = added
        elif action == "computer" and BLANK in listed[1:]:
            listed[listed.index(BLANK, 1)] = added
        elif action in ("add", "computer") and len(listed) < limits.PLAYERS:
            focus = len(listed) if added == BLANK else None
            return replace(self, players=[*listed, added], focus=focus)
        return replace(self, players=listed)

    def suggestions(self, recent: Sequence[GameSummary]) -> list[str]:
        """The people of these games who are not seated yet, from the newest game on."""
        known: dict[str, str] = {}
        for game in recent:
            table = {names.name_key(line.name) for line in game.lines}
            for line in game.people:
                if not names.is_placeholder(line.name) and not names.is_twin(line.name, table):
                    known.setdefault(names.name_key(line.name), line.name)
        seated = {names.name_key(player.name) for player in self.players}
        return [name for person, name in known.items() if person not in seated]

    @property
    def labels(self) -> tuple[str, ...]:
        """What the game would call each player."""
        return names.distinct_labels(
            player.name or _stand_in(player, at) for at, player in enumerate(self.players)
        )

    @property
    def worn(self) -> list[looks.Look | None]:
        """What was chosen on this page, or else in an earlier game."""
        players = zip(self.players, self.labels, strict=True)
        return [player.look or badges.known_look(label) for player, label in players]

    def game_id(self) -> str:
        """The same on the server and on the phone, so that one tap on Start makes one game."""
        # Unlike repr, JSON does not depend on the interpreter's Unicode tables.
        _, *choices, evening, _ = astuple(replace(self, token=self.token or ids.fresh()))
        about = [[(player.name, player.computer) for player in self.players], *choices]
        return ids.derived(json.dumps([*about, evening] if self.evening.is_shown else about))

    def seated(self) -> list[Player]:
        return [
            Player(names.clean(player.name, _stand_in(player, at)), player.computer, look)
            for at, (player, look) in enumerate(zip(self.players, self.worn, strict=True))
        ]
