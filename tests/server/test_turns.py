"""Reads that take turns."""

import gevent

from yahtzee.server.turns import Turns


def test_reads_keep_their_order_and_other_work_passes_between_them():
    turns, done = Turns(), []

    def read(number):
        turns.wait()
        done.append(f"read {number}")
        gevent.spawn(done.append, "event")

    readers = [gevent.spawn(read, number) for number in range(3)]
    gevent.joinall(readers, timeout=60)
    assert done[:5] == ["read 0", "event", "read 1", "event", "read 2"]
