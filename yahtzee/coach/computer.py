"""The computer player: when it moves, what it needs, and what it plays."""

from dataclasses import replace
from typing import NamedTuple

from yahtzee import ids
from yahtzee.coach.advice import advice, file_rules, source
from yahtzee.coach.turn import Fill, Option, Position, TurnSearch
from yahtzee.coach.values import files
from yahtzee.coach.winning.contest import contest, rivals_to_beat
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.game.players import Setup
from yahtzee.game.seat import Seat
from yahtzee.moves import Announce, Roll, Score


class Style(NamedTuple):
    foresight: float  # how much it cares for the turns to come
    spare_rolls: int  # that it never uses


STYLES = {"easy": Style(0, 1), "good": Style(0.2, 0), "perfect": Style(1, 0)}


def require_table(setup: Setup) -> None:
    """Refuse a game in which a computer would be stuck, because this phone lacks its table."""
    styles = (STYLES[player.computer] for player in setup.players if player.computer)
    if any(style.foresight for style in styles) and (rules := file_rules(setup.rules)):
        files.require(rules, "no_table_for_computer")


def next_move(game: Game, seat: int) -> Roll | Announce | Score:
    """The same on every phone: the id and the dice are derived from the last move's id."""
    move_id = ids.derived("computer", game.id, game.moves.last_id)
    return replace(move(game, seat, game.setup.players[seat].computer or "", move_id), id=move_id)


def move(game: Game, seat: int, strength: str, seed: str | None = None) -> Roll | Announce | Score:
    """The dice come from `Game.roll`, after the hold is chosen, like anyone's."""
    state = game.seats[seat]
    if state.turn.dice is None:
        return game.roll(seat, seed=seed)
    style, position = STYLES[strength], Position.of(state, state.turn.dice, state.turn.rolls)
    if style.foresight < 1:
        return as_move(game, seat, _choose_weakly(state, position, style), seed)
    coach = contest(state, rivals_to_beat(game, seat)) or advice(state)
    return as_move(game, seat, coach.options(position)[0], seed)


def _choose_weakly(seat: Seat, position: Position, style: Style) -> Option:
    def to_come(card: Card, saved: int) -> float:
        return style.foresight and style.foresight * values(card, saved)

    values = source(seat.card, seat.turn.saved).to_come
    search = TurnSearch(seat.card, to_come)
    return search.options(position._replace(left=max(position.left - style.spare_rolls, 0)))[0]


def as_move(game: Game, seat: int, option: Option, seed: str | None) -> Roll | Announce | Score:
    """An option that announces takes two moves, and this is the first."""
    if isinstance(option, Fill):
        column = option.place.column.id if len(game.rules.columns) > 1 else None
        return Score(seat, option.place.box.id, column, 0 if option.scratches else None)
    if option.announce:
        return Announce(seat, option.announce.box.id)
    return game.roll(seat, option.held, seed=seed)
