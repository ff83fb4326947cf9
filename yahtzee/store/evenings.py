"""Finding the games of an evening."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from yahtzee import ids
from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.record.summary import GameSummary
from yahtzee.scorebook.evenings import EveningSheet
from yahtzee.store import rematches
from yahtzee.store.games import Games
from yahtzee.store.protocol import Deleted, Missing, Store


def sheet(store: Store, game: Game, device: str, aliases: Mapping[str, str]) -> EveningSheet:
    """The evening up to this game, without the games that the device has deleted."""
    plan, games = game.setup.evening, dict[int, GameSummary]()
    with store.reading() as rows:
        for number, game_id in enumerate(plan.earlier, 1):
            row, entry, _ = rows.lookup(device, game_id)
            is_kept = row and row.start and not (entry and entry.removed)
            if row and is_kept and (result := rows.result(game_id, row.version)):
                games[number] = summary.loads(result)
    games[plan.number] = summary.loads(summary.dumps(game))
    return EveningSheet(plan, games, aliases)


def latest(games: Games, game: Game, device: str, listed: Iterable[GameSummary]) -> Game:
    """The last game of this game's evening.

    The device's `listed` games bridge a deleted one. Derived ids find those that it has missed.
    """
    evening, number = game.evening_id, game.setup.evening.number
    later = (each for each in listed if each.evening == evening and each.number > number)
    if last := max(later, key=lambda each: (each.number, each.date), default=None):
        with suppress(Missing, Deleted):
            game = games.get(last.id)
    found = game
    while following := _following(games, game):
        game = following
        with games.store.reading() as rows:
            entry = rows.entry(device, game.id)
        found = found if entry and entry.removed else game
    return found


def _following(games: Games, game: Game) -> Game | None:
    """Of several games that followed this one, the last, which took the place of the others."""
    candidates, game_id = [], rematches.first_id(game)
    with games.store.reading() as rows:
        while row := rows.game(game_id):
            candidates += [game_id] if row.start else []
            game_id = ids.following(game_id)
    for game_id in reversed(candidates):
        with suppress(Missing, Deleted):
            if (later := games.get(game_id)).setup.evening.earlier[-1:] == (game.id,):
                return later if later.setup.evening.number > game.setup.evening.number else None
    return None
