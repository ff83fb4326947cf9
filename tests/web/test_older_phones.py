"""An older phone's moves are taken, and it is sent nothing that it cannot read."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from tests.support.cards import house, serbian
from tests.support.scorebook import after, dated
from tests.support.stories import ADA, BLEDAR, roll, table, write
from yahtzee import Adjust, Score, Total, moves, record, rules
from yahtzee.record import move_types, protocols
from yahtzee.store import profile

RELEASES = {1: {}, 3: {"Yahtzee-Sync": "3"}, 4: {"Yahtzee-Sync": str(protocols.CURRENT)}}
START = dated(write(table(players=2), fives=15))
WITH_A_COMPUTER = record.write(table("advanced")) | {"players": [{"name": "R", "computer": "easy"}]}
NEEDS = {
    "plain": (1, START),
    "a removal": (3, after(START, moves.Remove(BLEDAR))),
    "extra points": (3, after(START, Adjust(ADA, 5))),
    "rolls used": (3, after(START, Score(ADA, "ones", points=3, rolls=2))),
    "cleared dice": (4, after(START, roll("12345"), moves.Clear(ADA))),
    "a card set aside": (4, after(START, Total(ADA, 99, aside=True))),
    "a later preset": (3, dated(table("yamb"))),
    "a house card": (3, dated(table(house(name="Ours")))),
    "points by the roll": (4, dated(table(serbian()))),
    "a computer on Advanced": (3, dated(record.read(WITH_A_COMPUTER))),
}


def push(client, game, protocol):
    return client.put("/sync/games", json=record.write(game), headers=RELEASES[protocol]).json


@pytest.mark.parametrize(("needed", "game"), NEEDS.values(), ids=NEEDS)
def test_a_game_goes_whole_or_not_at_all(client, needed, game):
    push(client, game, 4)
    for protocol, headers in RELEASES.items():
        copy = client.get(f"/sync/games?id={game.id}", headers=headers).json[game.id]
        page = client.get(f"/games/{game.id}", headers={**headers, "Yahtzee-Copies": "1"})
        assert bool(copy) == ("Yahtzee-Game" in page.headers) == (protocol >= needed)
        if copy:
            assert [*map(json.loads, copy["moves"])] == record.write(game)["moves"]
            assert bool(copy["result"]) == (protocol > 1)


@pytest.mark.parametrize("protocol", [1, 3])
def test_its_pending_moves_are_taken_and_it_keeps_its_own_record(client, protocol):
    push(client, NEEDS["cleared dice"][1], 4)
    own = after(START, Score(BLEDAR, "twos", points=4))
    answer = push(client, own, protocol)
    assert (answer["refused"], answer["copy"]["unsent"], answer["copy"]["result"]) == ([], 0, None)
    assert [*map(json.loads, answer["copy"]["moves"])] == record.write(own)["moves"]
    assert client.get(f"/api/games/{START.id}").json["totals"] == [15, 4]


def test_it_can_neither_read_nor_lose_the_newer_settings(client):
    client.put("/sync/profile", json={"speak": True}, headers=RELEASES[4])
    assert "speak" not in client.put("/sync/profile", json={"theme": "dark"}).json["profile"]
    kept = json.loads(client.get("/sync", headers=RELEASES[3]).json["profile"])
    assert (kept["speak"], kept["theme"]) == (True, "dark")


def test_it_neither_gets_nor_wipes_the_choice_of_a_roll_off(client):
    client.put("/sync/profile", json={"starter": "roll"}, headers=RELEASES[4])
    assert "starter" not in client.put("/sync/profile", json={}, headers=RELEASES[3]).text
    assert "starter" in client.get("/sync", headers=RELEASES[4]).text


@pytest.mark.parametrize(
    ("kept", "plain", "newer"),
    [
        ("cards", house("generala"), serbian()),
        ("seasons", {"name": "Old"}, {"name": "New", "counts": "total"}),
        ("seasons", {"name": "Old"}, {"name": "New", "points": [1.5, 1]}),
        ("seasons", {"name": "Old"}, {"name": "New", "points": [2, -1]}),
    ],
)
def test_it_neither_gets_nor_wipes_a_newer_card_or_season(client, kept, plain, newer):
    items = [
        {"id": name, "changed": "2020-01-01T00:00:00+00:00", "content": json.dumps(content)}
        for name, content in (("plain", plain), ("newer", newer))
    ]
    client.put("/sync/profile", json={kept: items}, headers=RELEASES[4])
    sent = client.get("/sync", headers=RELEASES[3]).json["profile"]
    answer = client.put("/sync/profile", data=sent, headers=RELEASES[3]).json["profile"]
    whole = client.get("/sync", headers=RELEASES[4]).json["profile"]
    held = [{item["id"] for item in json.loads(each)[kept]} for each in (sent, answer, whole)]
    assert held == [{"plain"}, {"plain"}, {"plain", "newer"}]


def test_it_neither_gets_nor_wipes_a_cards_earlier_versions(client):
    for year, name in ((2020, "Ours"), (2021, "Renamed")):
        card = {"id": "a", "changed": f"{year}-01-01T00:00:00+00:00"}
        card["content"] = json.dumps(house(name=name))
        client.put("/sync/profile", json={"cards": [card]}, headers=RELEASES[4])
    sent = client.get("/sync", headers=RELEASES[3]).json["profile"]
    answer = client.put("/sync/profile", data=sent, headers=RELEASES[3]).text
    assert ("Renamed" in sent, "card_versions" in sent + answer) == (True, False)
    assert "Ours" in client.get("/sync", headers=RELEASES[4]).text


def test_nothing_can_be_added_without_its_protocol():
    assert {each.name for each in fields(profile.Profile)} == profile.PROTOCOLS.keys()
    kinds = {kind for kind in vars(moves).values() if isinstance(kind, type)}
    abstract = {moves.Move, moves.SeatMove, moves.CardMove}
    assert {k for k in kinds if issubclass(k, moves.Move)} - abstract == move_types.SHAPES.keys()
    for preset in rules.RULES:
        assert protocols.of_start(record.write_start(table(preset))) <= protocols.CURRENT
    assert protocols.of_definition(dict.fromkeys(read_fields(rules.definition), 1)) >= 3
    start = dict.fromkeys(set(read_fields(record.format)) - {"moves", "type"}, 1)
    assert protocols.of_start(start | {"rules": "basic"}) >= 3


def read_fields(module):
    return re.findall(r'\.(?:optional|required)\("(\w+)"', Path(module.__file__).read_text("utf-8"))


def test_the_first_protocol_is_what_version_1_0_had():
    released = json.loads((Path(__file__).parents[1] / "formats/interface-1.json").read_bytes())
    first = {
        kind: {field for field in brought if brought[field] == 1} - {"type", "id", "time", "by"}
        for kind, brought in move_types.PROTOCOLS.items()
        if brought["type"] == 1
    }
    assert first == {kind: set(names) for kind, names in released["moves"].items()}
