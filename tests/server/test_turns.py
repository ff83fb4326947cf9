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


def test_a_write_goes_first_but_holds_reads_up_only_briefly(monkeypatch):
    def order(right_of_way):
        monkeypatch.setattr("yahtzee.server.turns.RIGHT_OF_WAY_SECONDS", right_of_way)
        turns, done = Turns(), []
        with turns.giving_way():
            reader = gevent.spawn(lambda: (turns.wait(), done.append("read")))
            reader.join(0.2 if right_of_way > 1 else 60)
            done.append("write")
        reader.join(60)
        return done

    assert order(600) == ["write", "read"]
    assert order(0.001) == ["read", "write"]
