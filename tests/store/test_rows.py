"""The store protocol, on each database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from yahtzee import ids
from yahtzee.store.protocol import Code, DeviceRow, Entry, GameLookup, GameRow

GAME = GameRow("game", '{"name":"Dritë 李 🎲"}', 2, "m1")


def put_game(store, row=GAME):
    with store.writing() as rows:
        rows.create(row, ["first", "second"], "result")


def list_games(store, *entries):
    with store.writing() as rows:
        for entry in entries:
            rows.create(GameRow(entry.game, "{}", 0, None), [], f"result of {entry.game}")
            rows.put_entry(entry)


def test_a_game_reads_back_as_it_was_created(store):
    put_game(store)
    with store.reading() as rows:
        assert rows.game("game") == GAME
        assert rows.moves("game", 0, 2) == ["first", "second"]
        assert rows.watched(ids.watch("game")) == "game"


@pytest.mark.parametrize("key", ["other", "", "GAME", "game\0", "%", "' OR 1=1 --"])
def test_an_unknown_key_finds_nothing(store, key):
    put_game(store)
    with store.writing() as rows:
        assert {rows.game(key), rows.watched(key), rows.code(key), rows.entry(key, key)} == {None}
        assert rows.moves(key, 0, 9) == rows.holders(key) == rows.codes(key) == []
        assert rows.device(key) == DeviceRow()
        assert rows.lookup(key, key) == GameLookup()


def test_a_sight_holds_only_its_own_devices_entry_and_profile(store):
    put_game(store)
    entry = Entry("phone", "game", 1, 0.0, True, 0)
    with store.writing() as rows:
        rows.put_entry(entry)
        rows.put_profile("phone", "chosen")
        rows.put_profile("onlooker", "other")
    with store.reading() as rows:
        assert rows.lookup("phone", "game") == GameLookup(GAME, entry, "chosen")
        assert rows.lookup("onlooker", "game") == GameLookup(GAME, None, "other")
        assert rows.lookup("stranger", "game") == GameLookup(GAME)


def test_appended_moves_are_numbered_after_the_stored_ones(store):
    put_game(store)
    with store.writing() as rows:
        rows.append(GAME._replace(version=3, last="m2"), ["third"], "result")
        rows.append(GAME._replace(version=5, last="m4"), ["fourth", "fifth"], "newer")
        rows.put_entry(Entry("phone", "game", 1, 0.0, True))
    with store.reading() as rows:
        assert rows.game("game") == GAME._replace(version=5, last="m4")
        assert rows.moves("game", 1, 4) == ["second", "third", "fourth"]
        assert rows.playing("phone") == ["newer"]


def test_a_block_that_raises_stores_nothing(store):
    def change_of_mind():
        with store.writing() as rows:
            rows.create(GAME, ["first", "second"], "result")
            rows.revise("phone")
            raise LookupError

    with pytest.raises(LookupError):
        change_of_mind()
    with store.writing() as rows:
        assert (rows.game("game"), rows.device("phone")) == (None, DeviceRow())


def test_a_reader_sees_a_write_only_once_it_is_committed(store):
    with store.reading() as reader:
        with store.writing() as rows:
            rows.create(GAME, ["first", "second"], "result")
            assert reader.game("game") is None
        assert reader.game("game") == GAME


def test_reads_never_write(store):
    with store.reading() as rows, pytest.raises(RuntimeError, match="never write"):
        rows.revise("phone")


def test_a_buried_game_leaves_a_tombstone_that_a_new_game_can_replace(store):
    put_game(store)
    entry = Entry("phone", "game", 1, 0.0, False, removed=True)
    with store.writing() as rows:
        rows.put_entry(entry)
        rows.put_code(Code("ABCD", "join", "game", 9.0))
        rows.mark_deleted("game")
    with store.reading() as rows:
        assert rows.game("game") == GameRow("game", None, 0, None)
        assert rows.moves("game", 0, 2) == rows.codes("game") == []
        assert rows.entries("phone") == [(entry, None)]
    put_game(store)
    with store.reading() as rows:
        assert rows.game("game") == GAME


def test_a_devices_revision_and_profile_change_apart(store):
    with store.writing() as rows:
        assert rows.revise("phone") == 1
        rows.put_profile("phone", '{"a":1}')
        assert rows.revise("phone") == 2
        rows.put_profile("tablet", "[]")
        assert rows.device("phone") == DeviceRow(2, '{"a":1}')
        assert rows.device("tablet") == DeviceRow(0, "[]")


def test_forgetting_a_device_leaves_its_games_and_other_devices(store):
    other = Entry("tablet", "a", 1, 0.0, True)
    list_games(store, Entry("phone", "a", 1, 0.0, True), other)
    with store.writing() as rows:
        rows.revise("phone")
        rows.put_code(Code("ABCD", "pair", "phone", 9.0))
        rows.forget("phone")
        assert rows.device("phone") == DeviceRow()
        assert rows.entries("phone") == rows.codes("phone") == []
        assert rows.versions("tablet") == [(other, GameRow("a", "{}", 0, None))]


def test_an_entry_is_replaced_whole(store):
    list_games(store, Entry("phone", "a", 1, 1.5, True, seat=0))
    newer = Entry("phone", "a", 2**40, 1_893_456_000.123, False, None, True)
    with store.writing() as rows:
        rows.put_entry(newer)
        found = rows.entry("phone", "a")
    assert found == newer
    assert found.removed is True


def test_holders_are_in_pythons_order_and_leave_out_the_removed(store):
    list_games(store, *(Entry(device, "a", 1, 0.0, True, None, device == "c") for device in "bc_Z"))
    with store.reading() as rows:
        assert [entry.device for entry in rows.holders("a")] == ["Z", "_", "b"]


def test_a_devices_lists(store):
    list_games(
        store,
        Entry("phone", "old", 1, 10.0, True),
        Entry("phone", "newest", 2, 40.0, False),
        Entry("phone", "removed", 3, 50.0, True, removed=True),
        Entry("phone", "new", 4, 30.0, True),
        Entry("tablet", "theirs", 9, 60.0, True),
    )
    with store.reading() as rows:
        assert rows.playing("phone") == ["result of new", "result of old"]
        assert rows.recent("phone", 2) == ["result of newest", "result of new"]
        later = [(entry.game, result) for entry, result in rows.entries("phone", after=2)]
        assert later == [("removed", "result of removed"), ("new", "result of new")]
        assert {row.id for _, row in rows.versions("phone")} == {"old", "newest", "removed", "new"}


def test_a_taken_code_stays_as_it_was(store):
    first = Code("ABCD", "join", "game", 9.5)
    with store.writing() as rows:
        assert rows.put_code(first)
        assert not rows.put_code(Code("ABCD", "pair", "phone", 20.0))
        assert rows.code("ABCD") == first
        assert rows.codes("game") == [first]


def test_codes_are_dropped_by_expiry_and_by_target(store):
    with store.writing() as rows:
        for code, target, expires in [("A", "x", 5.0), ("B", "x", 9.0), ("C", "y", 9.0)]:
            rows.put_code(Code(code, "join", target, expires))
        rows.drop_codes(5.0)
        assert [code for code in "ABC" if rows.code(code)] == ["B", "C"]
        rows.drop_codes(0.0, "y")
        assert [code for code in "ABC" if rows.code(code)] == ["B"]


def test_writers_take_turns_on_a_game_even_before_it_is_stored(store):
    def count(number):
        with store.writing() as rows:
            if row := rows.game("game"):
                rows.append(row._replace(version=row.version + 1), [str(number)], "result")
            else:
                rows.create(GAME._replace(version=1), [str(number)], "result")

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(count, range(80)))
    with store.reading() as rows:
        assert sorted(map(int, rows.moves("game", 0, 999))) == list(range(80))


def test_no_two_writers_get_the_same_revision(store):
    def revise(_):
        with store.writing() as rows:
            return rows.revise("phone")

    with ThreadPoolExecutor(8) as threads:
        assert sorted(threads.map(revise, range(80))) == list(range(1, 81))
