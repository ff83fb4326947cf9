"""Finding the games of an evening."""

from collections.abc import Iterable, Mapping

from yahtzee.game import Game
from yahtzee.record import summary
from yahtzee.record.summary import GameSummary
from yahtzee.scorebook.evenings import EveningSheet
from yahtzee.store.protocol import Store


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


def latest_id(game: Game, known: Iterable[GameSummary]) -> str:
    """The id of the last game of this game's evening, as far as these games tell."""
    evening, number = game.evening_id, game.setup.evening.number
    later = (each for each in known if each.evening == evening and each.number > number)
    latest = max(later, key=lambda each: (each.number, each.date), default=None)
    return latest.id if latest else game.id
