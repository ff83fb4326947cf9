"""A database that fails, and what its errors may say."""

import traceback
from contextlib import ExitStack, closing

import psutil
import pytest

from yahtzee import ids
from yahtzee.store.protocol import GameRow, Unavailable
from yahtzee.store.sql.store import open_store


def revise(store):
    with store.writing() as rows:
        return rows.revise("phone")


def test_a_refused_statement_does_not_repeat_the_games_id(store, caplog):
    row = GameRow(ids.fresh(), "{}", 1, "m0")

    def store_a_move_twice():
        with store.writing() as rows:
            rows.create(row, ["move"], "result")
            rows.append(row, ["move"], "result")

    with pytest.raises(RuntimeError) as failure:
        store_a_move_twice()
    assert row.id not in "".join(traceback.format_exception(failure.value)) + caplog.text
    assert revise(store) == 1


def test_service_resumes_when_postgresql_is_back(postgres):
    with closing(open_store(postgres.new_database())) as store:
        revise(store)
        postgres.stop()
        try:
            for _ in range(20):  # more than the pool holds, so a leak would show
                with pytest.raises(Unavailable):
                    revise(store)
        finally:
            postgres.start()
        assert revise(store) == 2


def test_a_restart_between_requests_goes_unnoticed(postgres):
    with closing(open_store(postgres.new_database())) as store:
        revise(store)
        postgres.stop()
        postgres.start()
        assert revise(store) == 2


def test_a_write_cut_off_by_a_restart_is_not_acknowledged(postgres):
    def interrupted(store):
        with store.writing() as rows:
            rows.revise("phone")
            postgres.stop()
            postgres.start()

    with closing(open_store(postgres.new_database())) as store:
        with pytest.raises(Unavailable):
            interrupted(store)
        assert revise(store) == 1


def test_a_game_locked_for_too_long_is_unavailable_and_others_are_not(postgres):
    with closing(open_store(postgres.new_database(), patience=0.2)) as store:  # noqa: SIM117
        with store.writing() as holder:
            holder.game("busy")
            with store.writing() as rows:
                assert rows.game("other") is None
            with pytest.raises(Unavailable), store.writing() as rows:
                rows.game("busy")


def freeze(connection, frozen):
    """Suspend the server's end of a connection, which then gives up sooner than it would."""
    driver = connection.connection.driver_connection
    assert driver.answer_seconds == 6
    assert driver.info.get_parameters()["tcp_user_timeout"] == "30000"
    driver.answer_seconds = 0.1
    backend = psutil.Process(driver.info.backend_pid)
    backend.suspend()
    frozen.callback(backend.resume)


def test_a_postgresql_that_stops_answering_is_given_up_on(postgres):
    def interrupted():
        with store.writing() as rows:
            freeze(rows._connection, frozen)
            rows.revise("phone")

    with closing(open_store(postgres.new_database(), patience=1)) as store, ExitStack() as frozen:
        with pytest.raises(Unavailable):
            interrupted()
        assert revise(store) == 1


def test_idle_connections_that_no_longer_answer_are_replaced(postgres):
    with closing(open_store(postgres.new_database(), patience=1)) as store, ExitStack() as frozen:
        with store.database.reading() as first, store.database.reading() as second:
            freeze(first, frozen)
            freeze(second, frozen)
        assert [revise(store), revise(store)] == [1, 2]


def test_with_every_connection_in_use_the_store_is_unavailable(postgres):
    with closing(open_store(postgres.new_database(), patience=0.2)) as store:
        with ExitStack() as held:
            for _ in range(10):
                held.enter_context(store.reading())
            with pytest.raises(Unavailable):
                revise(store)
        assert revise(store) == 1
