"""Subscribing to a game's changes."""

import queue
from contextlib import closing, suppress

from tests.support.processes import PATIENCE_SECONDS
from yahtzee.store.protocol import GameRow
from yahtzee.store.sql.changes import Change, Changes
from yahtzee.store.sql.store import open_store


def write(store, version, game_id="game"):
    with store.writing() as rows:
        put = rows.append if version > 1 else rows.create
        put(GameRow(game_id, "{}", version, None), ["move"], "result")


def mark_deleted(store):
    with store.writing() as rows:
        rows.mark_deleted("game")


def hears(heard, change):
    """Whether the change arrives, after any repeat of an earlier one."""
    return change in iter(lambda: heard.get(timeout=PATIENCE_SECONDS), None)


def test_a_subscriber_hears_of_its_game_once_a_change_is_committed(store):
    heard = []
    with store.changes.subscribe("game", heard.append):
        write(store, 1)
        write(store, 1, "another")
        with suppress(LookupError), store.writing() as rows:
            rows.mark_deleted("game")
            raise LookupError
        write(store, 2)
        mark_deleted(store)
    write(store, 1)
    assert heard == [Change("game", 1), Change("game", 2), Change("game", None)]


def test_a_change_reaches_another_store_on_the_same_database(store, database):
    heard = queue.SimpleQueue()
    with closing(open_store(database)) as other, other.subscribe("game", heard.put):
        for version in (1, 2):
            write(store, version)
            assert hears(heard, Change("game", version))
        mark_deleted(store)
        assert hears(heard, Change("game", None))


def test_a_listener_that_was_away_is_told_the_current_version(postgres):
    url, heard = postgres.new_database(), queue.SimpleQueue()
    with closing(open_store(url)) as store, store.subscribe("game", heard.put):
        with closing(open_store(url)) as other:
            write(other, 1)
        assert hears(heard, Change("game", 1))
        with store.database.writing() as connection:  # with no NOTIFY, as if it was lost
            connection.exec_driver_sql("UPDATE games SET version = 7")
        postgres.stop()
        postgres.start()
        assert hears(heard, Change("game", 7))


def test_a_repeated_change_wakes_nobody_and_leaving_keeps_nothing():
    changes, heard = Changes(), []
    with changes.subscribe("game", heard.append):
        changes.publish(Change("game", 1))
        changes.publish(Change("game", 1))
    assert heard == [Change("game", 1)]
    assert changes.games() == []
