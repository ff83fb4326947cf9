"""What a scoreboard needs to know beyond its game."""

from contextlib import suppress

from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.store import profile, rematches
from yahtzee.store.games import Games
from yahtzee.store.protocol import Deleted, Missing, Store

# How many of a phone's games in play, from the newest, may be on a TV.
WATCHED_GAMES = 5


def current_game(games: Games, watched: Game) -> Game:
    """The rematch in play, however many games on. If there is none, the watched game."""
    game = watched
    with suppress(Missing, Deleted):
        while game.finished:
            if rematch := rematches.begun(games.store, game):
                return games.get(rematch)
            game = games.get(rematches.first_id(game))
    return watched


def hides_totals(store: Store, game: Game) -> bool:
    """Whether any phone at the table hides them. A TV would spoil it for that player."""
    if game.turn is None:
        return False
    with store.reading() as rows:
        stored = (rows.device(entry.device).profile for entry in rows.holders(game.id))
        return any(profile.loads(text).hide_totals for text in stored)


def announce_hiding(store: Store, device: str) -> None:
    """Tell the scoreboards of this phone's games that it now hides totals, or shows them."""
    with store.writing() as rows:
        for text in rows.playing(device)[:WATCHED_GAMES]:
            rows.announce(summary.loads(text).id)
