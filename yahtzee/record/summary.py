"""A game's summary: what lists and statistics need, so that they replay nothing."""

import json
from datetime import datetime
from typing import Literal, NamedTuple

from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.game.evening import evening_id
from yahtzee.i18n import Verbatim
from yahtzee.looks import Look
from yahtzee.record.format import compact
from yahtzee.rules import RULES
from yahtzee.rules.model import Rules
from yahtzee.rules.presets import words

State = Literal["playing", "finished", "abandoned"]


class PlayerSummary(NamedTuple):
    """One player's result. While a person is still playing, only the name and total are stored."""

    name: str
    total: int
    won: bool = False
    left: bool = False
    bonuses: int = 0
    yahtzees: int = 0
    computer: str | None = None
    # Once the game is finished, each place's points with spaces between them, and "-" for an empty
    # one. "" on a card with only its total. Text takes a fraction of the memory of numbers.
    boxes: str | None = None

    @property
    def sat_out(self) -> bool:
        """As `Game.sat_out`."""
        return self.left and not self.total and self.boxes != "" and "0" not in (self.boxes or "")

    @property
    def standing(self) -> tuple[bool, bool, int]:
        """Higher is better. A win with a first roll is ahead of any total, and a leaver behind."""
        return not self.left, self.won, 0 if self.won else self.total


class GameSummary(NamedTuple):
    id: str
    date: datetime
    rules: str  # the id, which follows from the card's content
    state: State
    round: int
    lines: tuple[PlayerSummary, ...]  # in the order of play
    # Stored by name, and only where they are set.
    house: str | None = None  # for house rules their name, which may be empty
    bonuses: int = 0  # how many a card of those rules can earn
    evening: str = ""  # its id, for a game in one
    number: int = 1  # in its evening
    planned: int = 0  # the games of its evening
    note: str = ""
    looks: tuple[tuple[str, Look], ...] = ()  # by name, of those who have chosen

    @property
    def evening_id(self) -> str:
        """Also for a first game, which did not know that a rematch would follow."""
        return self.evening or evening_id(self.id)

    @property
    def awaits_next_game(self) -> bool:
        return self.state == "finished" and self.number < self.planned

    @property
    def rules_name(self) -> str:
        if self.house is None:
            return RULES[self.rules].name
        return Verbatim(self.house) or words.HOUSE.name

    @property
    def bonus_chances(self) -> int:
        return self.bonuses if self.house is not None else _bonus_chances(RULES[self.rules])

    @property
    def people(self) -> list[PlayerSummary]:
        return [line for line in self.lines if not line.computer]

    @property
    def ranked_lines(self) -> list[PlayerSummary]:
        """The winners, then from the highest total down, and those who left last."""
        return sorted(self.lines, key=lambda line: line.standing, reverse=True)


def _bonus_chances(rules: Rules) -> int:
    return len(rules.columns) if rules.bonus else 0


def state_of(game: Game) -> State:
    return "abandoned" if game.setup.abandoned else "finished" if game.finished else "playing"


def _full_line(game: Game, seat: int, winners: list[int]) -> PlayerSummary:
    card = game.seats[seat].card
    bonuses = sum(1 for column in game.rules.columns if card.sums(column).bonus)
    left = seat in game.setup.left
    name, computer = game.setup.names[seat], game.setup.players[seat].computer
    line = PlayerSummary(name, card.total, seat in winners, left, bonuses, card.yahtzees, computer)
    return line._replace(boxes=_boxes(card)) if winners else line


def _boxes(card: Card) -> str:
    if card.only_total is not None:
        return ""
    return " ".join("-" if points is None else str(points) for points in card.shown)


def dumps(game: Game) -> str:
    setup, winners = game.setup, game.winners
    lines = [
        _full_line(game, seat, winners)
        if winners or setup.players[seat].computer or seat in setup.left
        else (setup.names[seat], game.seats[seat].card.total)
        for seat in setup.order
    ]
    about = [game.id, game.date, game.rules.id, state_of(game), game.round, lines]
    return compact([*about, more] if (more := _named_fields(game)) else about)


def house_name(rules: Rules) -> str:
    return rules.name if isinstance(rules.name, Verbatim) else ""


def _named_fields(game: Game) -> dict[str, object]:
    rules, evening, named = game.rules, game.setup.evening, dict[str, object]()
    if not rules.is_preset:
        named |= {"house": house_name(rules), "bonuses": _bonus_chances(rules)}
    if evening.is_shown:
        named |= {"evening": game.evening_id, "number": evening.number, "planned": evening.games}
    if game.setup.note:
        named["note"] = game.setup.note
    players = zip(game.setup.names, game.setup.players, strict=True)
    if chosen := [(name, player.look) for name, player in players if player.look]:
        named["looks"] = chosen
    return named


def loads(text: str) -> GameSummary:
    game_id, date, rules, state, turn, lines, *more = json.loads(text)
    read = tuple(PlayerSummary(*line) for line in lines)
    named = more[0] if more else {}
    if "looks" in named:
        named["looks"] = tuple((name, Look(*look)) for name, look in named["looks"])
    return GameSummary(game_id, datetime.fromisoformat(date), rules, state, turn, read, **named)


def house_id(text: str) -> str | None:
    """The id of a game's rules unless it is a preset's, without the cost of reading most games."""
    found: str | None = json.loads(text)[2] if '"house-' in text else None
    return None if found in RULES else found


def date_and_state(text: str) -> tuple[datetime, State]:
    """For sorting many results, without the cost of their lines."""
    date, _, state = json.loads(text)[1:4]
    return datetime.fromisoformat(date), state
