"""The server's side of syncing."""

import gzip
import json

import pytest

from tests.support.scorebook import dated, under_way
from yahtzee import Score, limits, record
from yahtzee.record import read_with_ids


@pytest.fixture
def game(client):
    game = dated(under_way({"Ada": 20, "Ben": 10}))
    push(client, game, new=1)
    return game


def push(client, game, **query):
    return client.put("/sync/games", json=record.write(game), query_string=query).json


def plus(game, *scores):
    for seat, box, points in scores:
        game = game.play(Score(seat, box, "main", points, id=f"{seat} {box} {points}"))
    return game


def totals(client, game):
    return client.get(f"/api/games/{game.id}").json["totals"]


def test_pending_moves_are_stored_once_and_in_order(client, game):
    longer = plus(game, (0, "ones", 3), (1, "twos", 4), (0, "sixes", 18))
    first, again = push(client, longer, unsent=3), push(client, longer, unsent=3)
    assert first == again
    assert first["refused"] == []
    assert [json.loads(move)["id"] for move in first["copy"]["moves"]] == [
        move.id for move in longer.moves
    ]
    assert client.get("/sync").json["games"][game.id][:4] == [5, "0 sixes 18", None, True]


def test_a_clash_holds_back_its_box_and_offers_to_write_it(client, game):
    push(client, plus(game, (0, "sixes", 12)))
    answer = push(client, plus(game, (0, "sixes", 18), (1, "twos", 4), (0, "ones", 3)))
    (refusal,) = answer["refused"]
    assert (refusal["text"], refusal["reason"]) == ("Ada: Sixes 18", "Sixes is already filled.")
    assert totals(client, game) == [35, 14]
    assert 'data-points="18"' in client.get(refusal["again"]).text
    assert "Change 12 to 18" in client.get(refusal["offer"]).text

    correction = {"type": "correct", "player": 0, "box": "sixes", "points": 18}
    client.post(f"/api/games/{game.id}/moves", json=correction)
    assert client.get(refusal["offer"]).status_code == 204


def test_the_offer_follows_the_game(client, game):
    client.post(f"/api/games/{game.id}/moves", json={"type": "abandon"})
    (refusal,) = push(client, plus(game, (0, "ones", 3)))["refused"]
    assert "Resume the game" in client.get(refusal["offer"]).text
    client.post(f"/api/games/{game.id}/moves", json={"type": "resume"})
    assert "Write 3" in client.get(refusal["offer"]).text


def test_a_stale_tap_from_the_outbox_is_described_in_a_header(client, game):
    tap = {"seat": 0, "after": "older", "place": "main.threes", "points": 9}
    answer = client.post(f"/games/{game.id}/score", data=tap, headers={"Yahtzee-Outbox": "1"})
    refusal = json.loads(answer.headers["Yahtzee-Refusal"])
    assert (answer.status_code, refusal["text"]) == (409, "Ada: Threes 9")
    assert "Write 9" in client.get(refusal["offer"]).text


def test_a_tap_for_a_score_that_another_phone_has_written_is_that_score(client, game):
    tap = {"seat": 0, "after": "older", "place": "main.chance", "points": 20}
    assert client.post(f"/games/{game.id}/score", data=tap).status_code == 303
    assert totals(client, game) == [20, 10]


def test_another_game_under_the_same_id_moves_to_an_id_of_its_own(client, game):
    other = read_with_ids({**record.write(under_way({"Ada": 7, "Ben": 8}, "yatzy")), "id": game.id})
    for _ in range(2):
        answer = push(client, other, new=1)
        assert (answer["copy"]["id"], answer["refused"]) == (game.id, [])
        assert client.get(f"/api/games/{answer['moved']['id']}").json["totals"] == [7, 8]
    assert totals(client, game) == [20, 10]
    assert len(client.get("/sync").json["games"]) == 2


def test_a_phone_whose_cookie_was_cleared_becomes_its_old_device_and_can_delete_all(
    app, client, game
):
    former = client.put("/sync/device").json["device"]
    cleared, newer = app.test_client(), dated(under_way({"Ada": 5}))
    push(cleared, newer, new=1)
    assert cleared.put("/sync/device", data=former).json["device"] == former
    assert cleared.get("/sync").json["games"].keys() == {game.id, newer.id}
    cleared.post("/data/delete")
    assert [client.get(f"/api/games/{each.id}").status_code for each in (game, newer)] == [410, 410]


def test_a_device_that_the_server_does_not_know_is_not_taken_on(client):
    assert client.put("/sync/device", data="x" * 22).json["device"] != "x" * 22


def test_the_first_release_is_sent_no_separated_names_and_cannot_lose_them(client):
    today = {"Yahtzee-Sync": "3"}
    client.put("/sync/profile", json={"separated": ["mum"]}, headers=today)
    assert "separated" not in client.put("/sync/profile", json={"theme": "dark"}).json["profile"]
    assert "separated" not in client.get("/sync").json["profile"]
    assert json.loads(client.get("/sync", headers=today).json["profile"])["separated"] == ["mum"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (gzip.compress(b"{}"), 200),
        (b"{}", 400),
        (gzip.compress(b" " * (limits.STORED_RECORD_BYTES + 1)), 413),
    ],
    ids=["packed", "not packed", "too large once unpacked"],
)
def test_a_body_may_come_compressed(client, body, status):
    answer = client.put("/sync/profile", data=body, headers={"Content-Encoding": "gzip"})
    assert answer.status_code == status


def test_a_piece_of_a_backup_is_stored_unless_it_is_only_checked(client):
    piece = {"format": 1, "games": [record.write(dated(under_way({"Ada": 5})))]}
    assert client.post("/sync/backup?check", json=piece).status_code == 200
    assert client.post("/sync/backup", json=piece).json["added"] == 1


def test_the_pieces_of_a_backup_together_keep_to_the_limit_of_games(client):
    piece = {"format": 1, "games": [record.write(dated(under_way({"Ada": 5})))]}
    assert (
        client.post(f"/sync/backup?check={limits.BACKUP_GAMES - 1}", json=piece).json["games"] == 1
    )
    assert client.post(f"/sync/backup?check={limits.BACKUP_GAMES}", json=piece).status_code == 413


def test_a_deleted_game_refuses_pending_moves_unless_it_is_brought_back(client, game):
    client.delete(f"/sync/games/{game.id}")
    longer = plus(game, (0, "ones", 3))
    answer = push(client, longer, unsent=1)
    assert answer["copy"]["start"] is None
    assert [(each["id"], each["again"]) for each in answer["refused"]] == [
        (f"{game.id} 0 ones 3", False)
    ]
    assert push(client, longer, new=1)["copy"]["listed"]
    assert totals(client, game) == [23, 10]


def test_pulling_a_game_does_not_put_it_on_the_list(app, game):
    other = app.test_client()
    copies = other.get("/sync/games", query_string={"id": [game.id, "x" * 22, "no id"]}).json
    assert copies.keys() == {game.id, "x" * 22}
    assert (copies[game.id]["listed"], copies["x" * 22]) == (False, None)
    assert other.get("/sync").json["games"] == {}


def test_a_card_names_its_last_move_only_to_a_phone_that_keeps_copies(client, game):
    assert "Yahtzee-Game" not in client.get(f"/games/{game.id}").headers
    answer = client.get(f"/games/{game.id}", headers={"Yahtzee-Copies": "1"})
    mark = json.loads(answer.headers["Yahtzee-Game"])
    assert [mark["previous"], mark["move"]["id"]] == [move.id for move in game.moves]


def test_settings_are_kept(client):
    client.put("/sync/profile", json={"theme": "dark"})
    assert json.loads(client.get("/sync").json["profile"])["theme"] == "dark"


@pytest.mark.parametrize("path", ["/sync/games", "/sync/profile"])
@pytest.mark.parametrize("body", ["", "[]", '{"theme": 1}'])
def test_malformed_input_gets_an_error_body(client, path, body):
    answer = client.put(path, data=body)
    assert answer.status_code == 400
    assert answer.json["error"]["message"]


def test_a_game_that_is_offered_back_brings_its_seat_but_takes_none_from_another(client):
    game = dated(under_way({"Ada": 20, "Ben": 10}))
    assert push(client, game, seat=1)["copy"]["seat"] == 1
    client.application.test_client().post(f"/games/{game.id}/join", data={"seat": 1})
    assert push(client, game, seat=1)["copy"]["seat"] is None
