"""Storing a change of who plays, for the Players page and the join page."""

from collections.abc import Callable

from yahtzee import ids
from yahtzee.errors import Malformed
from yahtzee.game import Game, names
from yahtzee.looks import Look
from yahtzee.moves import Dress, Join, Leave, Move, Rename, Return, SeatMove
from yahtzee.web import forms
from yahtzee.web.context import device, games
from yahtzee.web.errors import NeedsYes
from yahtzee.web.presenters import badges
from yahtzee.web.presenters.draft import unnamed


def typed_name(seat: int) -> str:
    return names.clean(forms.text("name"), unnamed(seat))


def change(game_id: str, move_id: str | None, make: Callable[[Game], Move]) -> Game:
    """The end is checked inside the write, since another phone may be scoring the last box."""

    def checked(game: Game) -> list[Move]:
        move = make(game)
        if isinstance(move, Join | Leave | Return) and game.finished and not forms.text("sure"):
            raise NeedsYes(game, game.play(move))
        return [move] if game.is_changed_by(move) else []

    return games().append(game_id, move_id, checked, device()).game


def add(game_id: str, move_id: str, seat: int | None = None) -> int | None:
    """Seat the form's name, in the next seat unless one is given. Returns the seat."""
    if not names.name_key(forms.text("name")):
        raise Malformed("blank_name")
    game = change(game_id, move_id, lambda game: _arrival(game, seat))
    move = next(move for move in game.moves if move.id == move_id)
    if isinstance(move, Return) and not _is_called_so(game, move.player):
        rename = Rename(move.player, typed_name(move.player))
        change(game_id, ids.derived(move_id, "name"), lambda _: rename)
    seat = move.player if isinstance(move, SeatMove) else None
    dress_as_usual(game_id, seat)
    return seat


def dress_as_usual(game_id: str, seat: int | None) -> None:
    """A seat with no look gets the one that this device knows for its name."""
    setup = games().get(game_id).setup
    if seat is None or setup.players[seat].look:
        return
    _dress(game_id, seat, badges.known_look(setup.names[seat]))


def rename(game_id: str, move_id: str | None) -> None:
    """Someone who takes over a seat brings their own look, if they have one."""
    before = games().get(game_id)
    seat = forms.seat(before)
    move = Rename(seat, typed_name(seat))
    # Once the seat has the name, its look would count as that person's latest.
    usual = badges.known_look(before.setup.play(move).names[seat])
    change(game_id, move_id, lambda _: move)
    if not (before.setup.players[seat].look and _is_called_so(before, seat)):
        _dress(game_id, seat, usual)


def _dress(game_id: str, seat: int, look: Look | None) -> None:
    if look:
        change(game_id, ids.derived("dress", game_id, seat, look), lambda _: Dress(seat, *look))


def _arrival(game: Game, seat: int | None) -> Join | Return:
    """A removed seat is used again for the same name, or when the table has no other."""
    is_full = len(game.seats) == game.rules.words.max_players
    vacant = [each for each in sorted(game.setup.removed) if not game.setup.players[each].computer]
    own = [each for each in vacant if _is_called_so(game, each)]
    if own or (is_full and vacant):
        typed_name(0)  # a bad name must be refused before the seat is back
        return Return((own or vacant)[0])
    seat = len(game.seats) if seat is None else seat
    return Join(seat, typed_name(seat))


def _is_called_so(game: Game, seat: int) -> bool:
    return names.name_key(game.setup.players[seat].name) == names.name_key(forms.text("name"))
