"""A history counts finished games as they now stand, however it was caught up."""

import pytest

from tests.support.scorebook import dated, over, receive, under_way
from tests.support.stories import ADA, BLEDAR
from yahtzee.moves import Abandon, Correct, Erase, Rename, Resume, Score, Undo
from yahtzee.record import summary
from yahtzee.store import devices
from yahtzee.store.games import Games
from yahtzee.store.history import Histories

FIRST, SECOND = over({"Ada": 10, "Bledar": 20}, 1), over({"Ada": 30, "Bledar": 5}, 3)


@pytest.fixture
def games(store):
    games = Games(store)
    for game in (FIRST, SECOND):
        receive(games, game, "phone")
    return games


@pytest.fixture
def histories(store, games):
    histories = Histories(store)
    histories.of("phone", {})
    return histories


@pytest.fixture
def figures(store, histories):
    """Ada's games, wins and best, from a kept history that must agree with a new one."""

    def figures(aliases=None, person="ada"):
        kept, new = (
            each.of("phone", aliases or {}).stats for each in (histories, Histories(store))
        )
        assert (kept.tallies, kept.high_scores) == (new.tallies, new.high_scores)
        tally = kept.tallies.get(person, {}).get("classic")
        return tally and (tally.games, tally.wins, tally.best)

    return figures


def play(games, game, move, device="phone"):
    games.append(game.id, None, lambda _: move, device)


def test_a_new_result_is_added(games, figures):
    assert figures() == (2, 1, 30)
    receive(games, over({"Ada": 9, "Bledar": 5}, 4), "phone")
    assert figures() == (3, 2, 30)


def test_an_older_game_takes_its_place_by_date(games, histories, figures):
    between = over({"Ada": 5, "Bledar": 9}, 2)
    receive(games, between, "phone")
    assert figures() == (3, 1, 30)
    history = histories.of("phone", {})
    assert [game.id for game in history.newest_first([])] == [SECOND.id, between.id, FIRST.id]
    assert history.stats.tallies["ada"]["classic"].streak == 1


def test_games_in_play_are_listed_among_the_others(histories):
    playing = summary.loads(summary.dumps(dated(under_way({"Ada": 5}), 2)))
    listed = histories.of("phone", {}).newest_first([playing])
    assert [game.id for game in listed] == [SECOND.id, playing.id, FIRST.id]


@pytest.mark.parametrize("device", ["phone", "a guest's phone", None])
def test_a_correction_after_the_end_changes_the_winner_and_the_record(games, figures, device):
    play(games, SECOND, Correct(ADA, "chance", 0), device)
    assert figures() == (2, 0, 10)
    play(games, SECOND, Undo(ADA), device)
    assert figures() == (2, 1, 30)


def test_a_game_with_an_erased_box_counts_again_once_it_is_full(games, figures):
    play(games, SECOND, Erase(BLEDAR, "chance"))
    assert figures() == (1, 0, 10)
    play(games, SECOND, Score(BLEDAR, "chance", points=30))
    assert figures() == (2, 1, 30)


def test_an_abandoned_game_is_listed_and_not_counted(games, histories, figures):
    game = dated(under_way({"Ada": 30, "Bledar": 5}).play(Abandon()), 4)
    receive(games, game, "phone")
    assert (figures(), len(histories.of("phone", {}))) == ((2, 1, 30), 3)
    play(games, game, Resume())
    assert (figures(), len(histories.of("phone", {}))) == ((2, 1, 30), 2)


def test_a_deleted_game_takes_its_record_along_and_brings_it_back(games, figures):
    devices.delete_game(games, SECOND.id, "phone")
    assert figures() == (1, 0, 10)
    receive(games, SECOND, "phone", revive=True)
    assert figures() == (2, 1, 30)


def test_a_renamed_player_takes_the_game_along(games, figures):
    play(games, SECOND, Rename(ADA, "Mum"))
    assert (figures(), figures(person="mum")) == ((1, 0, 10), (1, 1, 30))
    assert figures({"mum": "Ada"}) == (2, 1, 30)
    assert figures() == (1, 0, 10)


def test_a_wiped_device_has_no_figures_in_any_process(store, games, figures):
    devices.wipe(games, "phone")
    assert figures() is None


def test_devices_do_not_share_a_history(histories):
    assert (len(histories.of("phone", {})), len(histories.of("other", {}))) == (2, 0)


def test_an_unchanged_history_reads_no_result_again(histories, monkeypatch):
    monkeypatch.delattr(summary, "loads")
    assert len(histories.of("phone", {})) == 2


def test_histories_longer_than_the_cache_outlast_each_other_and_a_visitor(store, monkeypatch):
    monkeypatch.setattr("yahtzee.store.history.CACHED_RESULTS", 8)
    for day in range(10):
        for device in ("phone", "tablet"):
            receive(Games(store), over({"Ada": 5}, day), device)
    histories, devices = Histories(store), ("phone", "tablet", "visitor")
    assert [len(histories.of(device, {})) for device in devices] == [10, 10, 0]
    monkeypatch.delattr(summary, "loads")
    assert [len(histories.of(device, {})) for device in devices] == [10, 10, 0]
