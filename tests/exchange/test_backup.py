"""Exporting a device's games, and importing them again."""

import json
from contextlib import closing

import pytest

from tests.support.scorebook import dated, over, receive, under_way
from tests.support.stories import ADA, refusal, table, write
from yahtzee import ids, limits, record
from yahtzee.exchange import importing, reading, writing
from yahtzee.exchange.importing import Imported
from yahtzee.moves import Abandon, Correct, Rename
from yahtzee.record import read_with_ids
from yahtzee.store import devices, profile
from yahtzee.store.games import Games
from yahtzee.store.profile import Profile
from yahtzee.store.sql.rows import SqlRows
from yahtzee.store.sql.store import open_store

FINISHED = over({"Dritë": 20, "李": 18}, 1)
PLAYING = dated(under_way({"O'Neil": 9, '"games": [': 5}, "advanced"), 2)
ABANDONED = dated(under_way({"🎲": 9}).play(Abandon()), 3)
GAMES = (FINISHED, PLAYING, ABANDONED)


def file_of(*games, **fields):
    return json.dumps({"format": 1, "games": [*map(record.write, games)], **fields}).encode()


def imported(store, data, device="phone"):
    return importing.restore(Games(store), [reading.read(data, device)], device)


def exported(store, device="phone"):
    [whole] = files(store, device)
    return whole


def files(store, device="phone"):
    return ["".join(writing.write(store, part)).encode() for part in writing.plan(store, device)]


def listed(store, device="phone"):
    return json.loads(exported(store, device))["games"]


def test_an_export_holds_the_records_of_this_device_alone_oldest_first(store):
    games, deleted = Games(store), over({"Ada": 5})
    for game in (deleted, *reversed(GAMES)):
        receive(games, game, "phone")
    receive(games, over({"Stranger": 5}), "other")
    devices.delete_game(games, deleted.id, "phone")
    assert listed(store) == [*map(record.write, GAMES)]


def test_moving_house_twice_gives_every_game_once_with_its_dates(store, tmp_path):
    imported(store, file_of(*GAMES))
    with closing(open_store(tmp_path / "elsewhere.sqlite3")) as elsewhere:
        assert imported(elsewhere, exported(store), "new") == Imported(added=3)
        assert imported(elsewhere, exported(store), "new") == Imported(known=3)
        assert listed(elsewhere, "new") == [*map(record.write, GAMES)]


def test_another_device_of_the_same_server_gets_the_games_too(store):
    imported(store, file_of(*GAMES))
    assert imported(store, exported(store), "tablet") == Imported(added=3)
    assert listed(store, "tablet") == listed(store)


def test_an_empty_export_imports(store):
    assert imported(store, exported(store)) == Imported()


def test_more_games_than_one_transaction_takes_are_all_imported(store):
    games = [dated(under_way({"Ada": 5}), day) for day in range(120)]
    assert imported(store, file_of(*games)) == Imported(added=120)
    assert len(listed(store)) == 120


def test_a_single_record_without_an_id_imports_once(store):
    data = record.dumps(under_way({"Ada": 20})).encode()
    assert [imported(store, data), imported(store, data)] == [Imported(added=1), Imported(known=1)]
    assert len(listed(store)) == 1


def further(game, *moves):
    return read_with_ids(
        {**record.write(game), "moves": [*map(record.write_move, (*game.moves, *moves))]}
    )


def test_a_newer_backup_adds_its_moves_and_an_older_one_takes_none_away(store):
    corrected = further(FINISHED, Correct(ADA, "chance", 25))
    imported(store, file_of(FINISHED))
    assert imported(store, file_of(corrected)) == Imported(added=1)
    assert imported(store, file_of(FINISHED)) == Imported(known=1)
    assert Games(store).get(FINISHED.id).totals == [25, 18]


def test_moves_that_contradict_the_stored_ones_are_left_out(store):
    ours, theirs = (write(PLAYING, ADA, "free", ones=points).moves[-1] for points in (1, 2))
    imported(store, file_of(further(PLAYING, ours)))
    assert len(imported(store, file_of(further(PLAYING, theirs))).clashing) == 1
    assert Games(store).get(PLAYING.id).totals == [10, 5]


def test_a_backup_brings_a_deleted_game_back(store):
    imported(store, file_of(FINISHED))
    devices.delete_game(Games(store), FINISHED.id, "phone")
    assert imported(store, file_of(FINISHED)) == Imported(added=1)
    assert listed(store) == [record.write(FINISHED)]


def test_settings_travel_unless_the_device_has_its_own_and_merged_names_always_do(store):
    profile.update(store, "phone", lambda _: Profile(theme="dark", aliases={"mum": "Ada"}))
    profile.update(store, "used", lambda _: Profile(theme="light"))
    for device, theme in (("new", "dark"), ("used", "light")):
        imported(store, exported(store), device)
        adopted = profile.load(store, device)
        assert (adopted.theme, adopted.aliases) == (theme, {"mum": "Ada"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_on_windows_reads_the_same(encoding):
    pretty = json.dumps(json.loads(file_of(*GAMES)), indent=2, sort_keys=True, ensure_ascii=False)
    data = pretty.replace("\n", "\r\n").encode(encoding)
    assert reading.read(data, "phone") == reading.read(file_of(*GAMES), "phone")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not_text"),
        (b"Game,Date\n1,2020-01-01\n", "not_json"),
        (file_of(FINISHED)[:-400], "not_json"),
        (file_of(FINISHED)[:-2], "not_json"),
        (file_of(FINISHED)[:-1], "not_json"),
        (b'{"name": "a shopping list"}', "not_a_record"),
        (b'{"games": [{"title": "Chess"}]}', "not_a_record"),
        (b'{"format": 2, "games": [{"format": 1, "new": true}]}', "newer_format"),
        (b'{"format": 1, "games": [{"format": 2}]}', "newer_format"),
        (b'{"format": 2, "games": {"by id": {}}}', "newer_format"),
        (b'{"format": 1, "games": null}', "missing_field"),
        (b'{"format": 1, "games": {}}', "not_a_list"),
        (file_of(settings={"theme": "pink"}), "not_a_choice"),
        (file_of(colour="pink"), "unknown_field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, code):
    assert refusal(reading.read, data, "phone").code == code


def test_an_illegal_move_is_named_with_its_game():
    data = file_of(PLAYING, FINISHED).replace(b'"points": 18', b'"points": 4')
    error = refusal(reading.read, data, "phone")
    assert (error.code, error.game, error.move) == ("impossible_points", 1, 1)


def test_a_slip_after_the_games_is_named_with_its_own_line_and_column():
    data = file_of(FINISHED, settings="?").replace(b'"?"', b"?").replace(b"[{", b"[\n{", 1)
    column = data.split(b"\n")[1].index(b"?") + 1
    assert refusal(reading.read, data, "phone").facts == {"line": 2, "column": column}


@pytest.mark.parametrize(
    ("limit", "code"), [("BACKUP_BYTES", "too_large"), ("BACKUP_GAMES", "too_many_games")]
)
def test_a_file_past_a_limit_is_refused(monkeypatch, limit, code):
    monkeypatch.setattr(limits, limit, 2)
    assert refusal(reading.read, file_of(*GAMES), "phone").code == code


def test_merged_names_past_the_limit_do_not_fail_an_import(store, monkeypatch):
    monkeypatch.setattr(limits, "ALIASES", 1)
    profile.update(store, "phone", lambda _: Profile(aliases={"mum": "Ada"}))
    data = file_of(FINISHED, settings={"aliases": {"dad": "Bledar"}})
    assert imported(store, data) == Imported(added=1)
    assert profile.load(store, "phone").aliases == {"mum": "Ada"}


def test_a_file_is_divided_at_exactly_the_limit_in_bytes(store, monkeypatch):
    profile.update(store, "phone", lambda _: Profile(aliases={"mum": "Dritë"}))
    imported(store, file_of(*GAMES, dated(table("classic", 1), 4)))
    whole = exported(store)
    monkeypatch.setattr(limits, "BACKUP_BYTES", len(whole))
    assert files(store) == [whole]
    monkeypatch.setattr(limits, "BACKUP_BYTES", len(whole) - 1)
    assert [imported(store, file, "new").added for file in files(store)] == [3, 1]


def test_a_file_at_the_limits_is_exported_again_after_ids_have_grown_it(store, monkeypatch):
    data = file_of(*(under_way({"Ada": points}) for points in range(5, 25)))
    monkeypatch.setattr(limits, "BACKUP_BYTES", len(data))
    monkeypatch.setattr(limits, "BACKUP_GAMES", 20)
    imported(store, data)
    counts = [imported(store, file, "new").added for file in files(store)]
    assert (len(counts), sum(counts)) == (2, 20)


def test_planning_reads_no_moves(store, monkeypatch):
    imported(store, file_of(*GAMES))
    monkeypatch.setattr(limits, "BACKUP_BYTES", len(exported(store)) - 1)
    monkeypatch.delattr(SqlRows, "moves")
    planned = [[row.id for row in part.games] for part in writing.plan(store, "phone")]
    assert planned == [[FINISHED.id, PLAYING.id], [ABANDONED.id]]


def test_a_game_deleted_during_an_export_is_left_out_and_not_emptied(store):
    imported(store, file_of(*GAMES))
    [part] = writing.plan(store, "phone")
    devices.delete_game(Games(store), FINISHED.id, "phone")
    written = json.loads("".join(writing.write(store, part)))
    assert written["games"] == [*map(record.write, GAMES[1:])]


@pytest.mark.parametrize(
    "move",
    [
        {"type": "rename", "player": 99, "name": "\x1c" * 60},
        {"type": "rename", "player": 99, "name": " " * 9000 + "🎲" * 60},
        {"type": "reorder", "order": list(range(100))},
    ],
)
def test_no_stored_game_can_outgrow_a_backup(move):
    stamps = {"id": "🎲" * 64, "time": "2030-01-31T19:30:00.123456+01:02:03.456789", "by": 99}
    data = {"format": 1, "rules": "advanced", "players": [{"name": ""}] * 100}
    data |= {"moves": [{**move, **stamps}]}
    [packed] = reading.read(json.dumps(data).encode(), "phone").games
    assert len(packed.moves[0].encode()) < limits.STORED_MOVE_BYTES
    longest = limits.MOVES * limits.STORED_MOVE_BYTES + 100 * limits.STORED_MOVE_BYTES
    assert longest < limits.STORED_RECORD_BYTES < limits.BACKUP_BYTES


LONG = further(PLAYING, *(Rename(ADA, f"Ada {n}") for n in range(300)))


def test_a_record_that_grew_past_the_limit_of_the_api_imports(store, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    assert imported(store, record.dumps(LONG).encode()) == Imported(added=1)
    assert listed(store) == [record.write(LONG)]


def test_a_game_stored_under_a_bad_id_no_longer_spoils_the_export(store):
    receive(Games(store), read_with_ids(record.write(under_way({"Ada": 9})), "x"), "phone")
    assert imported(store, exported(store), "new") == Imported(added=1)
    assert imported(store, exported(store), "new") == Imported(known=1)


def test_a_record_without_an_id_keeps_the_id_that_it_always_got():
    start = '{"format":1,"rules":"classic","players":[{"name":"Ada"}],"first":0,"virtual_dice":'
    moves = ',"moves":[{"type":"configure","virtual_dice":true}]}'
    [packed] = reading.read(f"{start}false{moves}".encode(), "phone").games
    assert packed.row.id == ids.derived("phone", f"{start}true{moves}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("indent", [None, 1])
def test_any_layout_reads_the_same_and_names_a_slips_place(encoding, indent):
    aliases = {f"🎲 {number}": "Dritë" * 10 for number in range(999)}
    whole = json.loads(file_of(*GAMES * 20, settings={"aliases": aliases}))
    text = json.dumps(whole, indent=indent, ensure_ascii=False)
    checked = reading.read(text.encode(encoding), "phone")
    assert checked.games == reading.read(file_of(*GAMES), "phone").games * 20
    assert checked.settings.aliases == aliases
    for name in ('"type"', '"rules"', '"🎲 998"'):
        before, _, after = text.rpartition(name)
        place = {"line": before.count("\n") + 1, "column": len(before) - before.rfind("\n")}
        assert refusal(reading.read, f"{before}?{after}".encode(encoding), "phone").facts == place


def test_deleting_the_last_games_line_by_hand_leaves_a_file_that_imports(store):
    imported(store, file_of(*GAMES))
    lines = exported(store).splitlines()
    del lines[-2]
    assert imported(store, b"\n".join(lines), "new") == Imported(added=2)


def test_a_slip_in_one_games_line_is_named_with_its_place_in_the_file(store):
    imported(store, file_of(*GAMES))
    lines = exported(store).decode().splitlines()
    lines[2] = lines[2].replace('"rules"', "?")
    error = refusal(reading.read, "\r\n".join(lines), "phone")
    assert error.facts == {"line": 3, "column": lines[2].index("?") + 1}


def test_a_long_list_is_wiped_whole(store):
    imported(store, file_of(*(dated(under_way({"Ada": 5})) for _ in range(120))))
    imported(store, file_of(FINISHED), "other")
    devices.wipe(Games(store), "phone")
    with store.reading() as rows:
        assert (rows.versions("phone"), rows.device("phone").revision) == ([], 0)
    assert len(listed(store, "other")) == 1
