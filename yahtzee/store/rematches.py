"""The game after a game. Its id is derived, so every phone that asks gets the same one."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from yahtzee import ids, limits
from yahtzee.game import Game
from yahtzee.game.evening import Evening
from yahtzee.game.names import name_key
from yahtzee.game.players import Setup
from yahtzee.moves import Score
from yahtzee.record import summary
from yahtzee.rules.model import Rules
from yahtzee.store.games import Games
from yahtzee.store.protocol import Deleted, Missing, Store

# How far back in a phone's list to look for the game that a rematch follows.
RECENT_GAMES = 3
LONGEST_PAUSE = timedelta(hours=6)


def seats(game: Game) -> tuple[int, ...]:
    """Who plays again, in the order of their new seats. Computers are not left on their own."""
    setup = game.setup
    has_person = any(not setup.players[seat].computer for seat in setup.playing)
    return setup.playing if has_person else setup.order


def next_setup(game: Game, rules: Rules) -> Setup:
    """The same table. The player after this game's starter starts, even if the starter has left."""
    old, staying = game.setup, seats(game)
    starter = next(seat for seat in old.order if not game.sat_out(seat))
    players = [old.players[seat] for seat in staying]
    first = 1 % len(players) if starter == staying[0] else 0
    setup = Setup.new(rules, players, first, old.virtual_dice, old.coach)
    return replace(setup, evening=_next_evening(game))


def _next_evening(game: Game) -> Evening:
    """A planned evening runs to its end, and any other to a long pause. Then a new one begins."""
    evening = game.setup.evening
    played = (move.time for move in reversed(game.moves) if isinstance(move, Score))
    last_played = datetime.fromisoformat(next(played, None) or game.date or "")
    has_paused = datetime.fromisoformat(ids.now()) - last_played > LONGEST_PAUSE
    is_at_limit = evening.number == limits.EVENING_GAMES
    if evening.is_last_game or is_at_limit or (has_paused and not evening.games):
        return evening.afresh()
    return evening._replace(earlier=(*evening.earlier, game.id))


def first_id(game: Game) -> str:
    """Once the game with this id is over or deleted, `ids.following` gives the next."""
    return ids.derived("rematch", game.id, seats(game))


def seat_in(later: Game, game: Game, seat: int | None) -> int | None:
    """Where this game's player sits in a later game of the evening."""
    if later.id == game.id or seat is None:
        return seat
    name = name_key(game.setup.names[seat])
    seated = (*enumerate(later.start.setup.names), *enumerate(later.setup.names))
    return next((number for number, each in seated if name_key(each) == name), None)


def next_seat(game: Game, seat: int | None) -> int | None:
    return seats(game).index(seat) if seat in seats(game) else None


def begun(store: Store, game: Game) -> str | None:
    """The id of this finished game's rematch, if one is being played."""
    if not game.finished:
        return None
    with store.reading() as rows:
        row = rows.game(first_id(game))
        while row:
            result = rows.result(row.id, row.version)
            if result and summary.date_and_state(result)[1] == "playing":
                return row.id
            row = rows.game(ids.following(row.id))
    return None


def announce(store: Store, game_id: str) -> None:
    """Tell the screens that still show this game that its rematch has begun."""
    with store.writing() as rows:
        rows.announce(game_id)


def announce_if_rematch(games: Games, new_id: str, device: str) -> None:
    """For a game that began on a phone, whose record does not name the game before it."""
    with games.store.reading() as rows:
        recent = [summary.loads(text) for text in rows.recent(device, RECENT_GAMES)]
    for earlier in (each for each in recent if each.state == "finished"):
        with suppress(Missing, Deleted):
            if begun(games.store, games.get(earlier.id)) == new_id:
                announce(games.store, earlier.id)
