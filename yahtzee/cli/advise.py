"""`yahtzee advise`."""

import click

from yahtzee.cli._records import answer_each, files_argument, json_option
from yahtzee.coach.advice import expected, options, source
from yahtzee.coach.turn import Fill, Option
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


def _data(game: Game) -> dict[str, object]:
    seat = game.seats[_turn(game)]
    listed = [{**_fields(each), "expected": half_up(each.expected, 4)} for each in options(seat)]
    return {"expected": half_up(expected(seat), 4), "exact": _is_exact(seat), "options": listed}


def _in_words(option: Option, dice: Hand) -> str:
    if isinstance(option, Fill):
        where = ", ".join(filter(None, (option.place.box.name, option.place.column.name)))
        return f"write {option.points} in {where}{', and win' if option.wins else ''}"
    held = " ".join(str(dice[at]) for at in option.held)
    hold = f"hold {held}" if held else "roll all the dice"
    return f"announce {option.announce.box.name} and {hold}" if option.announce else hold


def _text(game: Game) -> str:
    name, seat = game.setup.names[_turn(game)], game.seats[_turn(game)]
    total, dice = half_up(expected(seat), 2), seat.turn.dice or ()
    if _is_exact(seat):
        lines = [f"{name} can expect {total:.2f} points with best play."]
    else:
        lines = [f"{name} can expect about {total:.2f} points with strong play."]
    if dice:
        lines.append(f"With {' '.join(map(str, dice))}:")
    for option in options(seat)[:SHOWN]:
        lines.append(f"  {half_up(option.expected, 2):7.2f}  {_in_words(option, dice)}")
    return "\n".join(lines)


@click.command()
@json_option
@files_argument
def advise(files: tuple[str, ...], as_json: bool) -> None:
    """Give the coach's view for the player on turn.

    A FILE of - is standard input. The exit status is 1 if any record was refused, is finished,
    or has a card with a typed box.
    """
    answer_each(files, as_json=as_json, data=_data, text=_text)
