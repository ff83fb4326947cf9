"""The cache of replayed games."""

from types import SimpleNamespace

from tests.support.stories import ADA, table
from yahtzee import definition_of, record
from yahtzee.moves import Rename
from yahtzee.store.protocol import GameRow
from yahtzee.store.replay_cache import ReplayCache


def test_250_games_of_600_moves_are_not_replayed_again():
    game = table("advanced", 3)
    for number in range(600):
        game = game.play(Rename(ADA, "Ada", id=str(number)))
    start = record.compact(record.write_start(game))
    stored = [GameRow(f"game {number}", start, 600, "599") for number in range(250)]
    replays, rows_without_moves = ReplayCache(), SimpleNamespace()
    for row in stored:
        replays.remember(row, game)
    assert all(replays.game(rows_without_moves, row) is game for row in stored)


def test_house_cards_weigh_on_the_cache_even_in_games_without_moves():
    game = table(definition_of("classic") | {"name": "Ours", "rolls": 4})
    start = record.compact(record.write_start(game))
    stored = [GameRow(f"game {number}", start, 0, None) for number in range(2600)]
    replays, rows = ReplayCache(), SimpleNamespace(moves=lambda *_: [])
    for row in stored:
        replays.remember(row, game)
    assert replays.game(rows, stored[-250]) is game
    assert replays.game(rows, stored[-350]) is not game
