"""`yahtzee advise`."""

from functools import partial

import click

from yahtzee.cli._records import answer_each, files_argument, json_option
from yahtzee.coach.advice import expected, options, source
from yahtzee.coach.turn import Fill, Option, Position
from yahtzee.coach.winning.chances import with_dice
from yahtzee.coach.winning.contest import EXACT_PLACES, contest, rivals_of
from yahtzee.dice import Hand
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.game.seat import Seat
from yahtzee.rounding import half_up

SHOWN = 5


def _turn(game: Game) -> int:
    if not game.rules.has_coach:
        raise Illegal("no_perfect_play", rules=game.rules.name)
    if game.turn is None:
        raise Illegal("finished")
    return game.turn


def _is_exact(seat: Seat) -> bool:
    return source(seat.card, seat.turn.saved).is_exact


def _fields(option: Option) -> dict[str, object]:
    if not isinstance(option, Fill):
        announce = {"announce": option.announce.box.id} if option.announce else {}
        return {**announce, "held": option.held}
    column = option.place.column
    return {
        **({"column": column.id} if column.name else {}),
        "box": option.place.box.id,
        **({"points": 0} if option.scratches else {}),
    }


def _options(game: Game, to_win: bool) -> list[Option]:
    seat = game.seats[_turn(game)]
    coach = contest(seat, rivals_of(game, _turn(game))) if to_win else None
    if coach and seat.turn.dice:
        return coach.options(Position.of(seat, seat.turn.dice, seat.turn.rolls))
    return [option._replace(chance=1.0) for option in options(seat)]


def _data(game: Game, to_win: bool) -> dict[str, object]:
    seat = game.seats[_turn(game)]
    listed = [
        {**_fields(each), "expected": half_up(each.expected, 4)}
        | ({"chance": each.chance} if to_win else {})
        for each in _options(game, to_win)
    ]
    view = {"expected": half_up(expected(seat), 4), "exact": _is_exact(seat), "options": listed}
    if to_win:
        view["chances"] = [half_up(each, EXACT_PLACES) for each in with_dice(game, _turn(game))]
    return view


def _in_words(option: Option, dice: Hand) -> str:
    if isinstance(option, Fill):
        where = ", ".join(filter(None, (option.place.box.name, option.place.column.name)))
        return f"write {option.points} in {where}{', and win' if option.wins else ''}"
    held = " ".join(str(dice[at]) for at in option.held)
    hold = f"hold {held}" if held else "roll all the dice"
    return f"announce {option.announce.box.name} and {hold}" if option.announce else hold


def _percent(chance: float) -> str:
    return f"{half_up(100 * chance, 2):.2f}%"


def _text(game: Game, to_win: bool) -> str:
    name, seat = game.setup.names[_turn(game)], game.seats[_turn(game)]
    total, dice = half_up(expected(seat), 2), seat.turn.dice or ()
    if _is_exact(seat):
        lines = [f"{name} can expect {total:.2f} points with best play."]
    else:
        lines = [f"{name} can expect about {total:.2f} points with strong play."]
    if to_win:
        found, names = with_dice(game, _turn(game)), game.setup.names
        each = (f"{names[seat]} {_percent(found[seat])}" for seat in game.setup.playing)
        lines.append(f"Chances of winning: {', '.join(each)}.")
    if dice:
        lines.append(f"With {' '.join(map(str, dice))}:")
    for option in _options(game, to_win)[:SHOWN]:
        chance = f"{_percent(option.chance):>9}" if to_win else ""
        lines.append(f"{chance}  {half_up(option.expected, 2):7.2f}  {_in_words(option, dice)}")
    return "\n".join(lines)


@click.command()
@click.option("--win", "to_win", is_flag=True, help="Play to win, and give the chances.")
@json_option
@files_argument
def advise(files: tuple[str, ...], as_json: bool, to_win: bool) -> None:
    """Give the coach's view for the player on turn.

    A FILE of - is standard input. The exit status is 1 if any record was refused, is finished,
    or has a card with a typed box.
    """
    data, text = partial(_data, to_win=to_win), partial(_text, to_win=to_win)
    answer_each(files, as_json=as_json, data=data, text=text)
