"""Games and merging, on each database."""

import pytest

from tests.support.scorebook import receive
from yahtzee import ids, record
from yahtzee.errors import Illegal
from yahtzee.moves import Abandon, Resume, Score, Undo
from yahtzee.record import read_with_ids, summary
from yahtzee.store import devices
from yahtzee.store.games import Games
from yahtzee.store.protocol import Deleted, Missing

GAME = "a-game-with-a-long-enough-id"


@pytest.fixture
def games(store):
    games = Games(store)
    receive(games, sheet(), "phone")
    return games


def sheet(*moves, rules="classic"):
    players = [{"name": "Ada"}, {"name": "Dritë"}]
    start = {"format": 1, "id": GAME, "date": "2030-01-31T19:30:00+01:00", "rules": rules}
    return read_with_ids({**start, "players": players, "moves": list(moves)})


def score(move_id, player, box, points):
    return {"type": "score", "id": move_id, "player": player, "box": box, "points": points}


def play(games, move, move_id=None, device="phone"):
    return games.append(GAME, move_id, lambda _: move, device).game


def test_a_game_replays_the_same_in_a_process_that_never_saw_it(games, store):
    play(games, Score(0, "chance", points=20))
    play(games, Score(1, "sixes", points=18))
    played = play(games, Undo(1))
    assert record.write(Games(store).get(GAME)) == record.write(played)
    assert played.totals == [20, 0]
    assert all(move.id and move.time for move in played.moves)


def test_a_move_sent_twice_is_played_once(games):
    for _ in range(2):
        game = play(games, Score(0, "chance", points=20), "tap")
    assert [move.id for move in game.moves] == ["tap"]


def test_an_illegal_move_stores_nothing(games, store):
    with pytest.raises(Illegal):
        play(games, Score(0, "twos", points=7), device="guest")
    opened = Games(store).open(GAME, "guest")
    assert (len(opened.game.moves), opened.entry) == (0, None)


def test_a_cached_game_catches_up_with_another_process(games, store):
    play(games, Score(0, "chance", points=20))
    play(Games(store), Score(1, "chance", points=21))
    with pytest.raises(Illegal, match="already filled"):
        play(games, Score(1, "chance", points=5))
    assert games.get(GAME).totals == [20, 21]


def test_a_cached_game_is_dropped_when_another_takes_its_id(games, store):
    play(games, Score(0, "chance", points=20))
    other = Games(store)
    devices.delete_game(other, GAME, "phone")
    receive(other, sheet(score("a", 0, "ones", 1), score("b", 1, "ones", 2)), "phone", revive=True)
    assert games.get(GAME).totals == [1, 2]


@pytest.mark.parametrize("game_id", [ids.derived("absent"), "short", "nul\0" * 8])
def test_an_unknown_game_is_missing(games, game_id):
    with pytest.raises(Missing):
        games.get(game_id)


def test_the_watch_id_shows_the_game_and_is_not_its_id(games):
    assert games.watched(ids.watch(GAME)).id == GAME
    with pytest.raises(Missing):
        games.watched(GAME)
    with pytest.raises(Missing):
        games.get(ids.watch(GAME))


def test_lists_follow_the_state_of_a_game_for_everyone_who_scored_in_it(games, store):
    def in_play():
        with store.reading() as rows:
            return [len(rows.playing(device)) for device in ("phone", "guest")]

    play(games, Score(1, "chance", points=21), device="guest")
    assert in_play() == [1, 1]
    play(games, Abandon())
    assert in_play() == [0, 0]
    play(games, Resume())
    assert in_play() == [1, 1]
    with store.reading() as rows:
        assert summary.loads(rows.recent("guest", 1)[0]).lines[1][:2] == ("Dritë", 21)


def test_a_seat_moves_to_the_phone_that_takes_it(games):
    devices.take_seat(games, GAME, "phone", 1)
    devices.take_seat(games, GAME, "spare", 1)
    assert [games.open(GAME, device).own_seat for device in ("phone", "spare")] == [None, 1]
    assert play(games, Score(0, "chance", points=20), device="spare").moves[0].by == 1


def test_a_game_is_buried_only_when_its_last_holder_deletes_it(games):
    devices.take_seat(games, GAME, "guest", None)
    devices.delete_game(games, GAME, "phone")
    assert games.open(GAME, "phone").entry.removed
    devices.delete_game(games, GAME, "guest")
    with pytest.raises(Deleted):
        games.get(GAME)
    with pytest.raises(Deleted):
        receive(games, sheet(), "phone")


def test_a_record_without_move_ids_can_be_merged_twice(games):
    moves = [score(None, 0, "chance", 20), score(None, 1, "chance", 21)]
    assert [receive(games, sheet(*moves), "phone").new_moves for _ in range(2)] == [2, 0]
    assert games.get(GAME).totals == [20, 21]


def test_two_phones_writing_their_own_cards_never_clash(games):
    receive(games, sheet(score("a", 0, "chance", 20)), "phone")
    merged = receive(games, sheet(score("b", 1, "chance", 21)), "guest")
    assert (games.get(GAME).totals, merged.clashes) == ([20, 21], [])


CLASHING = [score("x", 0, "chance", 5), score("y", 1, "ones", 3), score("z", 0, "twos", 4)]


def test_a_clash_stores_none_of_the_record(games, store):
    play(games, Score(0, "chance", points=20))
    with pytest.raises(Illegal, match="already filled"):
        games.save(sheet(*CLASHING), "guest")
    assert games.get(GAME).totals == Games(store).get(GAME).totals == [20, 0]


def test_saving_refuses_a_move_that_was_made_on_an_older_card(games):
    play(games, Score(0, "chance", points=20))
    with pytest.raises(Illegal, match="changed in the meantime"):
        games.save(sheet(score("x", 0, "ones", 3)), "guest")


def test_another_game_cannot_be_merged_under_the_same_id(games):
    with pytest.raises(Illegal, match="different game"):
        games.save(sheet(rules="yatzy"), "phone")
