"""`yahtzee advise`."""

import click

from yahtzee.cli._records import answer_each, files_argument, json_option
from yahtzee.coach.advice import Hold, Option, advice, expected
from yahtzee.errors import Illegal
from yahtzee.game import Game
from yahtzee.rounding import half_up

SHOWN = 5


def _advice_for_turn(game: Game) -> tuple[int, float, list[Option]]:
    if not game.rules.solved:
        raise Illegal("no_perfect_play", rules=game.rules.name)
    if (turn := game.turn) is None:
        raise Illegal("finished")
    seat = game.seats[turn]
    options = advice(seat.card).options(seat.turn.dice, seat.rolls_left) if seat.turn.dice else []
    return turn, expected(seat), options


def _data(game: Game) -> dict[str, object]:
    _, total, options = _advice_for_turn(game)
    listed = [
        {
            **({"held": option.held} if isinstance(option, Hold) else {"box": option.place.box.id}),
            "expected": half_up(option.expected, 4),
        }
        for option in options
    ]
    return {"expected": half_up(total, 4), "options": listed}


def _text(game: Game) -> str:
    turn, total, options = _advice_for_turn(game)
    dice = game.seats[turn].turn.dice or ()
    lines = [f"{game.setup.names[turn]} can expect {half_up(total, 2):.2f} points with best play."]
    if dice:
        lines.append(f"With {' '.join(map(str, dice))}:")
    for option in options[:SHOWN]:
        if not isinstance(option, Hold):
            choice = f"write {option.points} in {option.place.box.name}"
        elif option.held:
            choice = "hold " + " ".join(str(dice[at]) for at in option.held)
        else:
            choice = "roll all the dice"
        lines.append(f"  {half_up(option.expected, 2):7.2f}  {choice}")
    return "\n".join(lines)


@click.command()
@json_option
@files_argument
def advise(files: tuple[str, ...], as_json: bool) -> None:
    """Give the coach's view for the player on turn.

    A FILE of - is standard input. The exit status is 1 if any record was refused, is finished,
    or has rules with no perfect play.
    """
    answer_each(files, as_json=as_json, data=_data, text=_text)
