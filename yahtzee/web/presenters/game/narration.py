"""Moves and results in words."""

from collections import Counter
from typing import NamedTuple

from yahtzee import moves
from yahtzee.game import Game
from yahtzee.game.card import Card
from yahtzee.game.replay import PlayedMove
from yahtzee.game.seat import UndoPoint
from yahtzee.moves import BONUS_NOTE, Adjust, Announce, CardMove, Roll, Undo
from yahtzee.rules.model import Place
from yahtzee.web.i18n import gettext, ngettext


class Phrase(NamedTuple):
    """Such as "Ada: Full house" and "25"."""

    what: str
    outcome: str

    def __str__(self) -> str:
        return f"{self.what} {self.outcome}"


def place_name(place: Place) -> str:
    box = gettext(place.box.name)
    return f"{box}, {gettext(place.column.name)}" if place.column.name else box


def points_text(place: Place, points: int) -> str:
    addition = place.box.addition
    is_sum = addition and points and points in place.box.values
    return f"{points - addition} + {addition}" if is_sum else str(points)


def mark(card: Card, place: Place) -> str:
    """What follows a box's number: that no dice score it there, or that it won the game."""
    return ("*" if card.adjustment(place) else "") + ("★" if place.index in card.wins else "")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}"


def describe_undo_point(game: Game, point: UndoPoint) -> Phrase:
    """The latest move that its seat can undo."""
    what, outcome = what_was_written(game, point)
    return Phrase(f"{game.setup.names[point.move.player]}: {what}", outcome)


def reason_for(note: str | None) -> str:
    if note == BONUS_NOTE:
        return gettext("Yahtzee bonus")
    return note or gettext("Extra points")


def what_was_written(game: Game, point: UndoPoint) -> Phrase:
    """As `describe_undo_point`, without the player's name."""
    move, place = point.move, point.place
    card = game.seats[move.player].card
    if isinstance(move, Adjust):
        outcome = signed(move.points) if move.points else ""
        if move.amends:
            outcome = " ".join(filter(None, (gettext("corrected"), outcome)))
        return Phrase(reason_for(move.note), outcome)
    if place is None:
        return Phrase(gettext("Total"), str(card.only_total))
    if isinstance(move, Announce):
        return Phrase(gettext(place.box.name), gettext("announced"))
    before, points = point.card.shown[place.index], card.shown[place.index]
    if points is None:
        outcome = gettext("erased")
    else:
        outcome = points_text(place, points) + mark(card, place)
        if before is not None:
            outcome = f"{before}{mark(point.card, place)} → {points}{mark(card, place)}"
    if extra := card.extra - point.card.extra:
        outcome += f" + {extra}" if extra > 0 else f" − {-extra}"
    return Phrase(place_name(place), outcome)


def verdict(game: Game) -> str:
    winners = game.winners
    names = [game.setup.names[seat] for seat in winners]
    total = game.seats[winners[0]].card.total
    if game.outright_winners:
        return ngettext(
            "%(names)s wins with a first roll",
            "%(names)s win with a first roll",
            len(names),
            names=", ".join(names),
        )
    if len(game.setup.order) == 1:
        return gettext("%(name)s scored %(total)s", name=names[0], total=total)
    if len(names) == 1:
        return gettext("%(name)s wins with %(total)s", name=names[0], total=total)
    return gettext(
        "%(names)s and %(name)s tie with %(total)s",
        names=", ".join(names[:-1]),
        name=names[-1],
        total=total,
    )


def latest_news(game: Game, own_seat: int | None, turn: int | None) -> str:
    """What a screen reader says after a change: the latest move, and whose turn it is."""
    move = game.moves[-1] if len(game.moves) else None
    said = ""
    if isinstance(move, CardMove):
        seat, name = game.seats[move.player], game.setup.names[move.player]
        if isinstance(move, Roll):
            left = ngettext("%(num)s roll left.", "%(num)s rolls left.", seat.rolls_left)
            return f"{_rolled(name, move)}. {left}"
        if isinstance(move, Undo):
            said = gettext("%(name)s took a move back.", name=name)
        elif seat.undo_point:
            said = f"{describe_undo_point(game, seat.undo_point)}."
    if turn is None:
        return f"{said} {verdict(game)}"
    if turn == own_seat:
        return said + " " + gettext("Your turn")
    return said + " " + gettext("%(name)s’s turn", name=game.setup.names[turn])


def cheer_for_roll(game: Game) -> str:
    """A word if the latest move rolled five alike, which were not all held."""
    if not (len(game.moves) and isinstance(roll := game.moves[-1], Roll)):
        return ""
    face, count = Counter(roll.dice).most_common(1)[0]
    was_held = sum(roll.dice[at] == face for at in roll.held) >= game.rules.counted
    return gettext(game.rules.words.cheer) if count >= game.rules.counted and not was_held else ""


def _rolled(name: str, move: Roll) -> str:
    return gettext("%(name)s rolled %(dice)s", name=name, dice=", ".join(map(str, move.dice)))


def describe(played: PlayedMove) -> str:
    """A line of the move log."""
    before, move, after = played
    if not isinstance(move, CardMove):
        return _describe_change_of_setup(played)
    if isinstance(move, Roll):
        return _rolled(after.setup.names[move.player], move)
    if isinstance(move, moves.Clear):
        return gettext("%(name)s’s dice were not used", name=after.setup.names[move.player])
    game = before if isinstance(move, Undo) else after
    latest = game.seats[move.player].undo_point
    text = str(describe_undo_point(game, latest)) if latest else ""
    return gettext("Undone: %(move)s", move=text) if isinstance(move, Undo) else text


def _describe_change_of_setup(played: PlayedMove) -> str:
    names = played.after.setup.names
    match played.move:
        case moves.Join(player=seat):
            return gettext("%(name)s joined", name=names[seat])
        case moves.Rename(player=seat):
            old = played.before.setup.names[seat]
            return gettext("%(old)s is now called %(name)s", old=old, name=names[seat])
        case moves.Dress(player=seat):
            return gettext("%(name)s chose a colour and a face", name=names[seat])
        case moves.Remove(player=seat):
            return gettext("%(name)s was removed", name=played.before.setup.names[seat])
        case moves.Leave(player=seat):
            return gettext("%(name)s left", name=names[seat])
        case moves.Return(player=seat):
            return gettext("%(name)s came back", name=names[seat])
        case moves.Reorder():
            shown = (names[seat] for seat in played.after.setup.order)
            return gettext("New order: %(names)s", names=", ".join(shown))
        case moves.Plan(games=0):
            return gettext("The evening has no fixed end")
        case moves.Plan(games=games):
            return ngettext("The evening has %(num)s game", "The evening has %(num)s games", games)
        case moves.Describe():
            return gettext("The date or the note was changed")
        case moves.Abandon():
            return gettext("The game was abandoned")
        case moves.Resume():
            return gettext("The game was resumed")
        case moves.Configure(virtual_dice=bool(virtual)):
            return (
                gettext("Changed to virtual dice") if virtual else gettext("Changed to real dice")
            )
        case moves.Configure(coach=bool(coach)):
            return (
                gettext("The coach was switched on")
                if coach
                else gettext("The coach was switched off")
            )
    return gettext("A setting was changed")
