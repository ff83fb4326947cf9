"""Moving to a new phone, and wiping a device."""

import pytest

from tests.support.scorebook import dated, over, receive, under_way
from tests.support.stories import BLEDAR, refusal
from yahtzee.store import codes, devices, profile
from yahtzee.store.games import Games
from yahtzee.store.profile import Profile

FINISHED, PLAYING = over({"Ada": 20}), dated(under_way({"Ada": 9, "Bledar": 5}), 2)


@pytest.fixture
def games(store):
    games = Games(store)
    for game in (FINISHED, PLAYING):
        receive(games, game, "old")
    return games


def listed(store, device):
    with store.reading() as rows:
        return {entry.game for entry, _ in rows.versions(device) if not entry.removed}


def test_the_new_phone_gets_the_games_beside_its_own_and_the_old_one_keeps_them(store, games):
    own = receive(games, over({"Chiara": 5}), "new")
    assert devices.transfer(store, "old", "new") == 2
    assert listed(store, "new") == {FINISHED.id, PLAYING.id, own.id}
    assert listed(store, "old") == {FINISHED.id, PLAYING.id}


def test_a_deleted_game_does_not_move(store, games):
    devices.delete_game(games, FINISHED.id, "old")
    assert devices.transfer(store, "old", "new") == 1
    assert listed(store, "new") == {PLAYING.id}


def test_the_seat_and_the_settings_move(store, games):
    devices.take_seat(games, PLAYING.id, "old", BLEDAR)
    profile.update(store, "old", lambda _: Profile(language="sq"))
    devices.transfer(store, "old", "new")
    assert [games.open(PLAYING.id, phone).own_seat for phone in ("old", "new")] == [None, BLEDAR]
    assert profile.load(store, "new").language == "sq"


def test_moving_uses_the_code_up(store):
    code = codes.issue(store, codes.DEVICE, "old")
    devices.transfer(store, "old", "new")
    assert refusal(codes.look_up, store, code.code).code == "unknown_code"


def test_wiping_the_old_phone_takes_nothing_from_the_new(store, games):
    devices.transfer(store, "old", "new")
    devices.wipe(games, "old")
    assert (listed(store, "old"), listed(store, "new")) == (set(), {FINISHED.id, PLAYING.id})
    assert games.get(FINISHED.id).totals == [20]


def test_wiping_deletes_games_settings_and_codes_but_not_a_game_that_others_joined(store, games):
    devices.take_seat(games, PLAYING.id, "guest", BLEDAR)
    profile.update(store, "old", lambda _: Profile(aliases={"mum": "Ada"}))
    code = codes.issue(store, codes.DEVICE, "old")
    devices.wipe(games, "old")
    assert refusal(games.get, FINISHED.id).code == "deleted_game"
    assert refusal(codes.look_up, store, code.code).code == "unknown_code"
    assert profile.load(store, "old") == Profile()
    assert games.open(PLAYING.id, "guest").own_seat == BLEDAR
