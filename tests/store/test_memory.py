"""The store on a phone."""

import pytest

from tests.support.scorebook import dated, over, receive, under_way
from yahtzee import Score
from yahtzee.store import devices
from yahtzee.store.games import Games
from yahtzee.store.memory import DEVICE, MemoryStore
from yahtzee.store.protocol import Deleted, Unavailable


@pytest.fixture
def memory():
    return MemoryStore()


@pytest.fixture
def game(memory):
    game = dated(under_way({"Ada": 20}))
    receive(Games(memory), game, DEVICE)
    return game


def acknowledge(memory, **changed):
    (copy,) = memory.take_writes()
    memory.load([{**copy, "unsent": 0, "new": False, "stamp": 1, **changed}])


def test_a_new_game_and_its_moves_are_handed_over_once_as_unsent(memory, game):
    (copy,) = memory.take_writes()
    assert (copy["id"], copy["unsent"], copy["new"], copy["listed"]) == (game.id, 2, True, True)
    assert memory.take_writes() == []


def test_a_move_queues_behind_the_servers_and_counts_once(memory, game):
    acknowledge(memory)
    for _ in range(2):
        Games(memory).append(game.id, "tap", lambda _: Score(0, "ones", "main", 3), DEVICE)
    (copy,) = memory.take_writes()
    assert (len(copy["moves"]), copy["last"], copy["unsent"]) == (2, "tap", 1)


def test_a_failed_transaction_leaves_nothing(memory, game):
    def bury_and_fail():
        with memory.writing() as rows:
            rows.mark_deleted(game.id)
            rows.put_profile(DEVICE, '{"theme": "dark"}')
            raise KeyError

    acknowledge(memory)
    with pytest.raises(KeyError):
        bury_and_fail()
    assert memory.take_writes() == []
    assert Games(memory).get(game.id).totals == game.totals
    assert memory.device(DEVICE).profile == "{}"


def test_a_result_that_did_not_come_with_the_copy_is_worked_out(memory, game):
    results = memory.playing(DEVICE)
    acknowledge(memory, result=None)
    assert len(results) == 1
    assert memory.playing(DEVICE) == results


def test_a_game_that_was_only_looked_at_is_not_on_the_list(memory, game):
    acknowledge(memory, listed=False)
    assert memory.recent(DEVICE, 5) == []
    assert Games(memory).open(game.id, DEVICE).entry is None


def test_the_newest_games_come_first(memory):
    games = [over({"Ada": 20}, day) for day in (2, 3, 1)]
    for game in games:
        receive(Games(memory), game, DEVICE)
    newest, second = memory.recent(DEVICE, 2)
    assert games[1].id in newest
    assert games[0].id in second


def test_deleting_leaves_a_tombstone_for_the_server(memory, game):
    acknowledge(memory)
    devices.delete_game(Games(memory), game.id, DEVICE)
    (copy,) = memory.take_writes()
    assert (copy["start"], copy["moves"], copy["unsent"]) == (None, [], 1)
    with pytest.raises(Deleted):
        Games(memory).get(game.id)


def test_codes_need_a_server(memory):
    with pytest.raises(Unavailable):
        memory.code("ABCDEF")
