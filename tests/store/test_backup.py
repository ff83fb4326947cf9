"""Exporting a device's games, and importing them again."""

import json
from contextlib import closing

import pytest

from tests.library.stories import ADA, refusal, write
from tests.scorebook import dated, over, under_way
from yahtzee import limits, record
from yahtzee.moves import Abandon, Correct
from yahtzee.store import backup, profile
from yahtzee.store.backup import Imported
from yahtzee.store.games import Games
from yahtzee.store.merging import admit
from yahtzee.store.profile import Profile
from yahtzee.store.sql.store import open_store

FINISHED = over({"Dritë": 20, "李": 18}, 1)
PLAYING = dated(under_way({"O'Neil": 9, '"games": [': 5}, "advanced"), 2)
ABANDONED = dated(under_way({"🎲": 9}).play(Abandon()), 3)
GAMES = (FINISHED, PLAYING, ABANDONED)


def file_of(*games, **fields):
    return json.dumps({"format": 1, "games": [*map(record.write, games)], **fields}).encode()


def imported(store, data, device="phone"):
    return backup.restore(store, Games(store), backup.read(data, device), device)


def exported(store, device="phone"):
    return "".join(backup.export(store, device)).encode()


def listed(store, device="phone"):
    return json.loads(exported(store, device))["games"]


def test_an_export_holds_the_records_of_this_device_alone_oldest_first(store):
    games, deleted = Games(store), over({"Ada": 5})
    for game in (deleted, *reversed(GAMES)):
        games.merge(game, "phone")
    games.merge(over({"Stranger": 5}), "other")
    games.delete(deleted.id, "phone")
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
    return admit({**record.write(game), "moves": [*map(record.write_move, (*game.moves, *moves))]})


def test_a_newer_backup_adds_its_moves_and_an_older_one_takes_none_away(store):
    corrected = further(FINISHED, Correct(ADA, "chance", 25))
    imported(store, file_of(FINISHED))
    assert imported(store, file_of(corrected)) == Imported(added=1)
    assert imported(store, file_of(FINISHED)) == Imported(known=1)
    assert Games(store).get(FINISHED.id).totals == [25, 18]


def test_moves_that_contradict_the_stored_ones_are_left_out(store):
    ours, theirs = (write(PLAYING, ADA, "free", ones=points).moves[-1] for points in (1, 2))
    imported(store, file_of(further(PLAYING, ours)))
    assert imported(store, file_of(further(PLAYING, theirs))) == Imported(clashing=1)
    assert Games(store).get(PLAYING.id).totals == [10, 5]


def test_a_backup_brings_a_deleted_game_back(store):
    imported(store, file_of(FINISHED))
    Games(store).delete(FINISHED.id, "phone")
    assert imported(store, file_of(FINISHED)) == Imported(added=1)
    assert listed(store) == [record.write(FINISHED)]


def test_settings_travel_unless_the_device_has_its_own_and_merged_names_always_do(store):
    profile.save(store, "phone", Profile(theme="dark", aliases={"mum": "Ada"}))
    profile.save(store, "used", Profile(theme="light"))
    for device, theme in (("new", "dark"), ("used", "light")):
        imported(store, exported(store), device)
        adopted = profile.load(store, device)
        assert (adopted.theme, adopted.aliases) == (theme, {"mum": "Ada"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_on_windows_reads_the_same(encoding):
    pretty = json.dumps(json.loads(file_of(*GAMES)), indent=2, sort_keys=True, ensure_ascii=False)
    data = pretty.replace("\n", "\r\n").encode(encoding)
    assert backup.read(data, "phone") == backup.read(file_of(*GAMES), "phone")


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
    assert refusal(backup.read, data, "phone").code == code


def test_an_illegal_move_is_named_with_its_game():
    data = file_of(PLAYING, FINISHED).replace(b'"points": 18', b'"points": 4')
    error = refusal(backup.read, data, "phone")
    assert (error.code, error.game, error.move) == ("impossible_points", 1, 1)


def test_a_slip_after_the_games_is_named_with_its_own_line_and_column():
    data = file_of(FINISHED, settings="?").replace(b'"?"', b"?").replace(b"[{", b"[\n{", 1)
    column = data.split(b"\n")[1].index(b"?") + 1
    assert refusal(backup.read, data, "phone").facts == {"line": 2, "column": column}


@pytest.mark.parametrize(
    ("limit", "code"), [("BACKUP_BYTES", "too_large"), ("BACKUP_GAMES", "too_many_games")]
)
def test_a_file_past_a_limit_is_refused(monkeypatch, limit, code):
    monkeypatch.setattr(limits, limit, 2)
    assert refusal(backup.read, file_of(*GAMES), "phone").code == code


def test_merged_names_past_the_limit_do_not_fail_an_import(store, monkeypatch):
    monkeypatch.setattr(limits, "ALIASES", 1)
    profile.save(store, "phone", Profile(aliases={"mum": "Ada"}))
    data = file_of(FINISHED, settings={"aliases": {"dad": "Bledar"}})
    assert imported(store, data) == Imported(added=1)
    assert profile.load(store, "phone").aliases == {"mum": "Ada"}
